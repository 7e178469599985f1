# The tests of the fog's kernels, for a cross build, which has no GoogleTest but the one that it makes.
set(CMAKE_CXX_FLAGS_RELEASE "-O0 -Wno-psabi")
set(INSTALL_GTEST OFF)
add_subdirectory(${VANTAGE_GOOGLETEST_SOURCE} googletest EXCLUDE_FROM_ALL SYSTEM)

add_executable(test_kernels ../../fog/kernel_test.cpp ../../support/allocations.cpp)
vantage_compile_options(test_kernels)
set_target_properties(test_kernels PROPERTIES UNITY_BUILD OFF)
target_compile_options(test_kernels PRIVATE -O1)
target_include_directories(test_kernels PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_kernels PRIVATE fmt::fmt gmock gtest_main vantage::fog)
