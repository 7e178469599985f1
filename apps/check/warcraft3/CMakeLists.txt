if(VANTAGE_FORMAT_WARCRAFT3)
    target_sources(vantage_check PRIVATE
        icons.cpp pictures.cpp placements.cpp strings.cpp types.cpp warcraft3_rules.cpp)
endif()
