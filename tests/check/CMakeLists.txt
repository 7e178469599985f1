vantage_tests(check
    SOURCES
        inspect_test.cpp
    USES files
    LIBRARIES vantage_check)
