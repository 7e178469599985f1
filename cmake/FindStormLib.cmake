# Debian's StormLib comes with no CMake package.
find_path(STORMLIB_INCLUDE_DIR StormLib.h)
find_library(STORMLIB_LIBRARY NAMES storm StormLib)  # The second is its name on Windows.
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(StormLib REQUIRED_VARS STORMLIB_LIBRARY STORMLIB_INCLUDE_DIR)

if(StormLib_FOUND AND NOT TARGET StormLib)
    add_library(StormLib UNKNOWN IMPORTED GLOBAL)
    set_target_properties(StormLib PROPERTIES
        IMPORTED_LOCATION ${STORMLIB_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${STORMLIB_INCLUDE_DIR})
endif()
