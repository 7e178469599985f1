vantage_tests(check
    SOURCES
        inspect_test.cpp
    USES files
    LIBRARIES vantage_check)
if(VANTAGE_FORMAT_GENERALS)
    target_sources(test_check PRIVATE generals_data_test.cpp generals_map_test.cpp)
endif()
