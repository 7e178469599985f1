if(VANTAGE_FORMAT_WARCRAFT3)
    vantage_tests(warcraft3_rules
        SOURCES data_test.cpp match_test.cpp pictures_test.cpp sight_test.cpp
        USES games_warcraft3 sandbox)
endif()
