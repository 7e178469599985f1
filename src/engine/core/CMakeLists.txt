vantage_module(core
    HEADERS
        features.hpp geometry.hpp grid.hpp image.hpp passability.hpp properties.hpp result.hpp skew.hpp threads.hpp
        volume.hpp zeroed_array.hpp
    INTERNAL_HEADERS
        archive.hpp attributes.hpp byte_reader.hpp cells.hpp direction.hpp errors.hpp grid_checks.hpp inlining.hpp
        map_limits.hpp overdraw.hpp prefetch.hpp property_pool.hpp random.hpp cell_region.hpp shapes.hpp spread.hpp text.hpp
    SOURCES
        archive.cpp attributes.cpp bit_plane.cpp brush.cpp direction.cpp geometry.cpp measures.cpp properties.cpp
        cell_region.cpp result.cpp text.cpp volume.cpp zeroed_array.cpp)
target_link_libraries(vantage_core PUBLIC tl::expected)
