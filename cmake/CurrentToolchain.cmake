# Clang and libc++ from the folder that scripts/check-toolchain fills, over the host's C library.
cmake_path(SET vantage_tools NORMALIZE ${CMAKE_CURRENT_LIST_DIR}/../build/toolchain)
set(CMAKE_C_COMPILER ${vantage_tools}/bin/clang)
set(CMAKE_CXX_COMPILER ${vantage_tools}/bin/clang++)

# Its own configuration would hide the host's libraries, which the map formats need.
set(vantage_host "--no-default-config --sysroot=/ --target=x86_64-linux-gnu")
set(CMAKE_C_FLAGS_INIT ${vantage_host})

# In MSVC's library the iterators of arrays and string views are classes. These make them so in libc++ too.
set(CMAKE_CXX_FLAGS_INIT "${vantage_host} -stdlib=libc++ \
-D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW")

set(vantage_lender ${vantage_tools})
include(${CMAKE_CURRENT_LIST_DIR}/cross/LendHeaders.cmake)
list(APPEND CMAKE_PREFIX_PATH ${vantage_lent})

# libc++ is lent in the same way, so that the folder's zlib and zstd do not take the place of the host's.
file(MAKE_DIRECTORY ${vantage_lent}/lib)
foreach(vantage_part libc++.so libc++.so.1 libc++abi.so libc++abi.so.1)
    file(CREATE_LINK ${vantage_tools}/lib/${vantage_part} ${vantage_lent}/lib/${vantage_part} SYMBOLIC)
endforeach()
foreach(vantage_kind EXE MODULE SHARED)
    set(CMAKE_${vantage_kind}_LINKER_FLAGS_INIT "-fuse-ld=lld -L${vantage_lent}/lib -Wl,-rpath,${vantage_lent}/lib")
endforeach()
