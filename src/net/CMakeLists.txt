find_package(ENet REQUIRED)

vantage_module(net FLOOR 4
    HEADERS net.hpp
    SOURCES
        address.cpp client.cpp endpoint.cpp entropy.cpp messages.cpp screen.cpp server.cpp session.cpp strangers.cpp
        token.cpp
    USES wire
    LIBRARIES vantage_enet)
if(WIN32)
    target_link_libraries(vantage_net PRIVATE bcrypt winmm ws2_32)
endif()
