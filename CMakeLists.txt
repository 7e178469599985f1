cmake_minimum_required(VERSION 3.25)
project(vantage VERSION 0.1.0 DESCRIPTION "The world layer of a real-time strategy game" LANGUAGES CXX)

option(VANTAGE_BUILD_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(VANTAGE_BUILD_BENCHMARKS "Build vantage-bench" ${PROJECT_IS_TOP_LEVEL})
option(VANTAGE_FORMAT_GENERALS "Read and play the maps of Generals and the later SAGE games" ON)
option(VANTAGE_FORMAT_WARCRAFT3 "Read and play the maps of Warcraft III" ON)
option(VANTAGE_WARNINGS_AS_ERRORS "Stop at any compiler warning" OFF)

set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Modules.cmake)

find_package(fmt 9 REQUIRED)
find_package(tl-expected REQUIRED)

# From the ground floor up: see docs/architecture.md.
foreach(module core fog map view minimap wire world files images games/common games/generic)
    add_subdirectory(src/${module})
endforeach()
if(VANTAGE_FORMAT_GENERALS)
    add_subdirectory(src/formats/generals)
    add_subdirectory(src/games/generals)
endif()
if(VANTAGE_FORMAT_WARCRAFT3)
    add_subdirectory(src/formats/warcraft3)
    add_subdirectory(src/games/warcraft3)
endif()
add_subdirectory(src/sandbox)
add_subdirectory(apps/cli)

if(VANTAGE_BUILD_BENCHMARKS)
    add_subdirectory(bench)
endif()

if(VANTAGE_BUILD_TESTS)
    enable_testing()
    add_subdirectory(examples)
    add_subdirectory(tests)
endif()
