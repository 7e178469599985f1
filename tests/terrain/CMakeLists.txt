vantage_tests(terrain
    SOURCES height_grid_test.cpp passability_test.cpp sight_levels_test.cpp water_test.cpp
    USES map)
