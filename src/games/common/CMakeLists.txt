vantage_module(games_common FLOOR 6
    HEADERS games/analysis.hpp games/floor_plan.hpp games/game.hpp games/pictures.hpp
    INTERNAL_HEADERS figure.hpp workload.hpp
    SOURCES battlefield.cpp figure.cpp floor_plan.cpp floors.cpp game.cpp pictures.cpp preview.cpp workload.cpp
    USES analysis map minimap world)
