add_executable(vantage
    analyze.cpp
    analyze_report.cpp
    area.cpp
    info.cpp
    info_json.cpp
    info_text.cpp
    main.cpp
    open_map.cpp
    overlays.cpp
    play.cpp
    preview.cpp
    run.cpp
    sight.cpp
)
vantage_compile_options(vantage)
target_compile_definitions(vantage PRIVATE VANTAGE_VERSION="${PROJECT_VERSION}")

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
add_subdirectory(script)
target_link_libraries(vantage PRIVATE
    vantage_script
    CLI11::CLI11
    fmt::fmt
    nlohmann_json::nlohmann_json
    vantage::charts
    vantage::files
    vantage::formats_markup
    vantage::games_common
    vantage::images
    vantage::markup
    vantage::sandbox
)

if(VANTAGE_FORMAT_GENERALS)
    target_compile_definitions(vantage PRIVATE VANTAGE_FORMAT_GENERALS)
    target_sources(vantage PRIVATE open_generals.cpp)
    target_link_libraries(vantage PRIVATE vantage::games_generals)
endif()
if(VANTAGE_FORMAT_QUAKE)
    target_compile_definitions(vantage PRIVATE VANTAGE_FORMAT_QUAKE)
    target_sources(vantage PRIVATE open_quake.cpp)
    target_link_libraries(vantage PRIVATE vantage::formats_quake)
endif()
if(VANTAGE_FORMAT_WARCRAFT3)
    target_compile_definitions(vantage PRIVATE VANTAGE_FORMAT_WARCRAFT3)
    target_sources(vantage PRIVATE open_warcraft3.cpp)
    target_link_libraries(vantage PRIVATE vantage::games_warcraft3)
endif()
if(VANTAGE_FORMAT_TILED)
    target_compile_definitions(vantage PRIVATE VANTAGE_FORMAT_TILED)
    target_sources(vantage PRIVATE open_tiled.cpp)
    target_link_libraries(vantage PRIVATE vantage::games_tiled)
endif()

if(VANTAGE_NET)
    target_compile_definitions(vantage PRIVATE VANTAGE_NET)
    target_sources(vantage PRIVATE interruption.cpp serve.cpp watch.cpp watch_report.cpp)
    target_link_libraries(vantage PRIVATE vantage::net)
endif()

# Parsing a command line takes no time, but optimising the parser does.
if(NOT MSVC)
    set_source_files_properties(main.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
