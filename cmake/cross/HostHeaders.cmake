# Lends a cross build the host's header-only libraries through a folder of links. /usr/include itself must stay off the
# path, since it holds the host's C library.
set(vantage_lent ${CMAKE_BINARY_DIR}/host-headers)
file(MAKE_DIRECTORY ${vantage_lent}/include ${vantage_lent}/share/cmake/fmt)
foreach(vantage_part include/CLI include/fmt include/nlohmann include/stb include/tl
                     share/cmake/CLI11 share/cmake/nlohmann_json share/cmake/tl-expected)
    file(CREATE_LINK /usr/${vantage_part} ${vantage_lent}/${vantage_part} SYMBOLIC)
endforeach()

# The host's package for fmt names the host's compiled library, so only its version is borrowed.
file(GLOB vantage_fmt_version /usr/lib/*/cmake/fmt/fmt-config-version.cmake)
file(COPY ${vantage_fmt_version} ${CMAKE_CURRENT_LIST_DIR}/fmt-config.cmake DESTINATION ${vantage_lent}/share/cmake/fmt)

list(APPEND CMAKE_FIND_ROOT_PATH ${vantage_lent})
set(CMAKE_FIND_ROOT_PATH_MODE_PROGRAM NEVER)
set(CMAKE_FIND_ROOT_PATH_MODE_INCLUDE ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_LIBRARY ONLY)
set(CMAKE_FIND_ROOT_PATH_MODE_PACKAGE ONLY)
