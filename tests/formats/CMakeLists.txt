vantage_tests(formats SOURCES markup_file_test.cpp USES formats_markup)

if(VANTAGE_FORMAT_QUAKE)
    target_sources(test_formats PRIVATE floor_plan_test.cpp quake_test.cpp)
    target_link_libraries(test_formats PRIVATE vantage::formats_quake vantage::games_common)
endif()
