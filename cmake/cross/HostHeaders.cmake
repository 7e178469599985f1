# Gives a cross build the host's header-only libraries, and nothing else of the host's.
set(vantage_lender /usr)
include(${CMAKE_CURRENT_LIST_DIR}/LendHeaders.cmake)

list(APPEND CMAKE_FIND_ROOT_PATH ${vantage_lent})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
