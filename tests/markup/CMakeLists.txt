vantage_tests(markup
    SOURCES markup_test.cpp measures_test.cpp property_test.cpp volume_test.cpp
    USES map markup
    LIBRARIES allocation_counter)
