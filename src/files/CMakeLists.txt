find_package(Iconv REQUIRED)

vantage_module(files FLOOR 4
    HEADERS code_page.hpp files.hpp search_path.hpp
    INTERNAL_HEADERS outputs.hpp
    SOURCES code_page.cpp files.cpp outputs.cpp search_path.cpp
    USES core
    LIBRARIES Iconv::Iconv)
