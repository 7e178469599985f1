if(VANTAGE_C_API)
    vantage_tests(c SOURCES calls_test.cpp minimap_test.cpp world_test.cpp USES c minimap wire world)
endif()
