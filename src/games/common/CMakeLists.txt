vantage_module(games_common FLOOR 6
    HEADERS games/game.hpp games/pictures.hpp
    INTERNAL_HEADERS figure.hpp
    SOURCES figure.cpp game.cpp pictures.cpp preview.cpp
    USES map minimap world)
