vantage_tests(world
    SOURCES
        control_test.cpp gameplay_test.cpp ground_facts_test.cpp heights_test.cpp host_test.cpp leaks_test.cpp
        marks_test.cpp memory_test.cpp model_test.cpp modifier_test.cpp
        ping_test.cpp replication_test.cpp renumbering_test.cpp save_test.cpp secrecy_test.cpp sight_test.cpp
        twin_calls.cpp twin_gameplay.cpp twin_worlds.cpp volumes_test.cpp work_test.cpp ${world_model_sources}
    USES wire world
    LIBRARIES allocation_counter)
