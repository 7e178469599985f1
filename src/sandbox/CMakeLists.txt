vantage_module(sandbox FLOOR 8
    HEADERS sandbox.hpp
    SOURCES built_in_map.cpp landscape.cpp path_finder.cpp scouts.cpp
    USES games_common games_generic)
