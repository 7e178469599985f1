# ENet comes with no CMake package.
find_path(ENET_INCLUDE_DIR enet/enet.h)
find_library(ENET_LIBRARY enet)
include(FindPackageHandleStandardArgs)
find_package_handle_standard_args(ENet REQUIRED_VARS ENET_LIBRARY ENET_INCLUDE_DIR)

if(ENet_FOUND AND NOT TARGET vantage_enet)
    add_library(vantage_enet UNKNOWN IMPORTED GLOBAL)
    set_target_properties(vantage_enet PROPERTIES
        IMPORTED_LOCATION ${ENET_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${ENET_INCLUDE_DIR})
endif()
