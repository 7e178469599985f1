target_sources(vantage_check PRIVATE
    bases.cpp
    breaks.cpp
    bridges.cpp
    fairness.cpp
    field.cpp
    narrowest_cut.cpp
    overlooking.cpp
    reach.cpp
    relief.cpp
    survey.cpp
    symmetry.cpp
    walking.cpp
    $<$<BOOL:${VANTAGE_FORMAT_WARCRAFT3}>:${CMAKE_CURRENT_SOURCE_DIR}/warcraft3_objects.cpp>)
