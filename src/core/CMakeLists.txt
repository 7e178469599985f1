vantage_module(core FLOOR 1
    HEADERS geometry.hpp grid.hpp image.hpp properties.hpp result.hpp
    INTERNAL_HEADERS archive.hpp byte_reader.hpp errors.hpp grid_checks.hpp random.hpp text.hpp
    SOURCES archive.cpp bit_plane.cpp geometry.cpp properties.cpp result.cpp)
target_link_libraries(vantage_core PUBLIC tl::expected)
