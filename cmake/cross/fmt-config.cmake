# fmt as headers alone. LendHeaders.cmake puts this in its folder of links.
if(NOT TARGET fmt::fmt)
    cmake_path(SET vantage_fmt_headers NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../../../include)
    add_library(fmt::fmt INTERFACE IMPORTED)
    set_target_properties(fmt::fmt PROPERTIES
        INTERFACE_COMPILE_DEFINITIONS FMT_HEADER_ONLY=1 INTERFACE_INCLUDE_DIRECTORIES ${vantage_fmt_headers})
endif()
