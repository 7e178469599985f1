vantage_module(minimap FLOOR 3
    HEADERS draw_list.hpp minimap.hpp
    SOURCES
        contacts.cpp
        fog_layer.cpp
        minimap.cpp
        projection.cpp
        rasterize.cpp
        relief.cpp
        shade_levels.cpp
        shade_terrain.cpp
    USES core map view)
