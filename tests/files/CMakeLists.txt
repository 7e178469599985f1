vantage_tests(files SOURCES code_page_test.cpp files_test.cpp search_path_test.cpp USES files)
