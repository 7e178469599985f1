find_package(JPEG REQUIRED)
find_package(PNG REQUIRED)

vantage_module(images FLOOR 4
    HEADERS decode_image.hpp png.hpp
    SOURCES blp.cpp decode_image.cpp jpeg.cpp png.cpp tga.cpp
    USES core
    LIBRARIES JPEG::JPEG PNG::PNG)
