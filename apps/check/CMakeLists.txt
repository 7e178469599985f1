# The rules of `vantage check`, and the means to run them over many maps.
add_library(vantage_check STATIC
    acceptance.cpp
    alike.cpp
    data_faults.cpp
    in_order.cpp
    inspect.cpp
    targets.cpp
    verdict.cpp
)
vantage_compile_options(vantage_check)
target_link_libraries(vantage_check PUBLIC vantage_app_base)
add_subdirectory(ground)
if(VANTAGE_FORMAT_GENERALS)
    add_subdirectory(generals)
endif()
add_subdirectory(markup)
add_subdirectory(warcraft3)

find_package(Threads REQUIRED)
target_link_libraries(vantage_check PRIVATE Threads::Threads)
