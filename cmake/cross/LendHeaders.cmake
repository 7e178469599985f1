# Lends a build the header-only libraries of the prefix `vantage_lender`, through a folder of links named in
# `vantage_lent`. The prefix's own include folder must stay off the path, since it holds other libraries too.
set(vantage_lent ${CMAKE_BINARY_DIR}/lent)
file(MAKE_DIRECTORY ${vantage_lent}/include ${vantage_lent}/share/cmake/fmt)
foreach(vantage_part include/CLI include/fmt include/nlohmann include/stb include/tl
                     share/cmake/CLI11 share/cmake/nlohmann_json share/cmake/tl-expected)
    if(EXISTS ${vantage_lender}/${vantage_part})
        file(CREATE_LINK ${vantage_lender}/${vantage_part} ${vantage_lent}/${vantage_part} SYMBOLIC)
    endif()
endforeach()

# The prefix's package for fmt names a library that was compiled for another target, so only its version is borrowed.
file(GLOB vantage_fmt_version
     ${vantage_lender}/lib/cmake/fmt/fmt-config-version.cmake ${vantage_lender}/lib/*/cmake/fmt/fmt-config-version.cmake)
file(COPY ${vantage_fmt_version} ${CMAKE_CURRENT_LIST_DIR}/fmt-config.cmake DESTINATION ${vantage_lent}/share/cmake/fmt)
