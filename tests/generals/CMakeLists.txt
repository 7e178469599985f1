if(NOT VANTAGE_FORMAT_GENERALS)
    return()
endif()

find_package(ZLIB REQUIRED)

vantage_tests(generals
    SOURCES damage_test.cpp game_data_test.cpp ini_test.cpp read_map_test.cpp refpack_test.cpp terrain_test.cpp
    USES formats_generals
    LIBRARIES ZLIB::ZLIB)
