vantage_tests(fog SOURCES kernel_test.cpp USES fog LIBRARIES allocation_counter)
