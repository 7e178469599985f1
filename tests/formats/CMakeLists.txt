vantage_tests(formats SOURCES markup_file_test.cpp USES formats_markup)
