# The rules of `vantage check`, and its report.
add_library(vantage_check STATIC
    inspect.cpp
)
vantage_compile_options(vantage_check)
target_link_libraries(vantage_check PUBLIC vantage_open)
add_subdirectory(ground)
