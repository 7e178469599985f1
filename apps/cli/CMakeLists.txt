add_executable(vantage
    main.cpp
)
vantage_compile_options(vantage)
target_compile_definitions(vantage PRIVATE VANTAGE_VERSION="${PROJECT_VERSION}")

find_package(CLI11 2.1 REQUIRED)
target_link_libraries(vantage PRIVATE
    CLI11::CLI11
    fmt::fmt
    vantage::games_common
)

# Parsing a command line takes no time, but optimising the parser does.
if(NOT MSVC)
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
