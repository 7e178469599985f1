find_package(PNG REQUIRED)

vantage_module(images FLOOR 4 HEADERS png.hpp SOURCES png.cpp USES core LIBRARIES PNG::PNG)
