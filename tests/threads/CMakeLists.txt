# A program of its own, since it is the one that `make sanitize` also builds under ThreadSanitizer.
find_package(Threads REQUIRED)
list(TRANSFORM world_model_sources PREPEND ../world/ OUTPUT_VARIABLE model)
vantage_tests(threads SOURCES threads_test.cpp ${model} USES wire world LIBRARIES allocation_counter Threads::Threads)
if(VANTAGE_NET)
    target_sources(test_threads PRIVATE server_test.cpp)
    target_link_libraries(test_threads PRIVATE vantage::net)
endif()
