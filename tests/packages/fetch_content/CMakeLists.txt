cmake_minimum_required(VERSION 3.25)
project(game LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(vantage GIT_REPOSITORY ${VANTAGE_URL} GIT_TAG main)
FetchContent_MakeAvailable(vantage)

add_executable(own_fog own_fog.cpp)
target_link_libraries(own_fog PRIVATE vantage::fog)
