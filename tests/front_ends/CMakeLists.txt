if(NOT (VANTAGE_C_API AND VANTAGE_FORMAT_GENERALS AND VANTAGE_FORMAT_TILED AND VANTAGE_FORMAT_WARCRAFT3))
    return()
endif()

find_package(nlohmann_json 3.11 REQUIRED)
find_package(PNG REQUIRED)

vantage_tests(front_ends
    SOURCES gameplay_test.cpp same_result_test.cpp
    USES c open sandbox wire
    LIBRARIES nlohmann_json::nlohmann_json PNG::PNG StormLib)
target_include_directories(test_front_ends PRIVATE ${PROJECT_SOURCE_DIR}/apps)
target_compile_definitions(test_front_ends PRIVATE
    VANTAGE_PROGRAM="$<TARGET_FILE:vantage>" VANTAGE_SOURCE="${PROJECT_SOURCE_DIR}")
add_dependencies(test_front_ends vantage)

# tests/python defines VANTAGE_PYTHON for this program, if the package can be loaded.
