# Opens a map of any format that the build has, for every program of ours.
add_library(vantage_open STATIC open_map.cpp overlays.cpp)
vantage_compile_options(vantage_open)
target_include_directories(vantage_open PUBLIC ${PROJECT_SOURCE_DIR}/apps)
target_link_libraries(vantage_open PUBLIC fmt::fmt vantage::files vantage::formats_markup vantage::sandbox)

foreach(format generals quake tiled warcraft3)
    string(TOUPPER VANTAGE_FORMAT_${format} option)
    if(${option})
        target_compile_definitions(vantage_open PUBLIC ${option})
        target_sources(vantage_open PRIVATE open_${format}.cpp)
        target_link_libraries(vantage_open PUBLIC vantage::formats_${format} $<TARGET_NAME_IF_EXISTS:vantage::games_${format}>)
    endif()
endforeach()
