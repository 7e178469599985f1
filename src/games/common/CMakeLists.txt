vantage_module(games_common FLOOR 6
    HEADERS games/game.hpp games/pictures.hpp
    SOURCES game.cpp pictures.cpp preview.cpp
    USES map minimap world)
