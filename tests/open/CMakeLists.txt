if(VANTAGE_FORMAT_TILED)
    vantage_tests(open SOURCES map_file_test.cpp USES open)
    target_compile_definitions(test_open PRIVATE VANTAGE_EXAMPLES="${PROJECT_SOURCE_DIR}/examples")
endif()
