vantage_tests(world
    SOURCES
        host_test.cpp marks_test.cpp memory_test.cpp model.cpp model_marks.cpp model_test.cpp model_volumes.cpp
        modifier_test.cpp ping_test.cpp random_marks.cpp random_play.cpp random_volumes.cpp replication_test.cpp
        save_test.cpp secrecy_test.cpp sight_test.cpp twin_worlds.cpp volumes_test.cpp work_test.cpp
    USES wire world
    LIBRARIES allocation_counter)
