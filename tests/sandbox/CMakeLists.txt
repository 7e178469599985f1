find_package(PNG REQUIRED)

vantage_tests(sandbox
    SOURCES
        built_in_map_test.cpp game_test.cpp generic_test.cpp ground_test.cpp host_test.cpp known_ground_test.cpp
        pictures_test.cpp scouts_test.cpp
    USES sandbox wire
    LIBRARIES PNG::PNG)
