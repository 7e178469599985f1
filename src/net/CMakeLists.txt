# ENet comes with no CMake package.
find_path(ENET_INCLUDE_DIR enet/enet.h REQUIRED)
find_library(ENET_LIBRARY enet REQUIRED)
add_library(vantage_enet INTERFACE IMPORTED GLOBAL)
target_include_directories(vantage_enet INTERFACE ${ENET_INCLUDE_DIR})
target_link_libraries(vantage_enet INTERFACE ${ENET_LIBRARY})

vantage_module(net FLOOR 4
    HEADERS net.hpp
    SOURCES address.cpp client.cpp endpoint.cpp messages.cpp screen.cpp server.cpp session.cpp strangers.cpp token.cpp
    USES wire
    LIBRARIES vantage_enet)
