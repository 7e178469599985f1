target_sources(vantage_check PRIVATE
    areas.cpp chunks.cpp game_data.cpp keys.cpp known_keys.cpp names.cpp objects.cpp owners.cpp rule_set.cpp tally.cpp
    waypoints.cpp)
