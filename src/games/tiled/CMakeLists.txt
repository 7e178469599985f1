add_subdirectory(format)

vantage_module(games_tiled
    HEADERS games/tiled.hpp
    SOURCES
        map_format.cpp rules/draw_artwork.cpp rules/ground.cpp rules/looks.cpp rules/obstacles.cpp rules/rules.cpp rules/start_game.cpp
        rules/undergrowth.cpp lint/lint.cpp
    USES formats_tiled map_file markup)

# Its files are small and share heavy headers.
set_target_properties(vantage_games_tiled PROPERTIES UNITY_BUILD ON)
