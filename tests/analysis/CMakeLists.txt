find_package(PNG REQUIRED)

vantage_tests(analysis
    SOURCES brute_force_test.cpp charts_test.cpp regions_test.cpp sight_test.cpp
    USES analysis charts
    LIBRARIES PNG::PNG)
