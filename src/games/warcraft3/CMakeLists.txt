vantage_module(games_warcraft3 FLOOR 7
    HEADERS games/warcraft3.hpp
    SOURCES corners.cpp entities.cpp looks.cpp melee.cpp players.cpp rules.cpp start_match.cpp
    USES formats_warcraft3 games_common)
