target_sources(vantage_check PRIVATE attributes.cpp conflicts.cpp markup_rules.cpp solids.cpp)
