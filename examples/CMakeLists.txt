add_executable(first_view first_view.cpp)
vantage_compile_options(first_view)
target_link_libraries(first_view PRIVATE vantage::world)

add_test(NAME Examples.FirstViewSeesTheTowerAndThenRemembersIt COMMAND first_view)
set_tests_properties(Examples.FirstViewSeesTheTowerAndThenRemembersIt PROPERTIES
    PASS_REGULAR_EXPRESSION "100:\nFrom x = 900: sees the tower\nFrom x = 1700: remembers the tower\n")

add_executable(replicate replicate.cpp)
vantage_compile_options(replicate)
target_link_libraries(replicate PRIVATE vantage::wire vantage::world)
add_test(NAME Examples.ReplicateLeavesTheClientWithTheServersView COMMAND replicate)

add_executable(markup markup.cpp)
vantage_compile_options(markup)
target_link_libraries(markup PRIVATE vantage::markup)
add_test(NAME Examples.MarkupSpeaksOnlyWhenTheAreaChanges COMMAND markup)
set_tests_properties(Examples.MarkupSpeaksOnlyWhenTheAreaChanges PROPERTIES PASS_REGULAR_EXPRESSION
    "^100: reverb hall\n360: reverb hall, wet\n650: reverb hall\n900: reverb none\n$")

add_executable(own_entities own_entities.cpp)
vantage_compile_options(own_entities)
target_link_libraries(own_entities PRIVATE vantage::minimap)
add_test(NAME Examples.OwnEntitiesAreDrawnAndClickedWithNoWorld COMMAND own_entities)
set_tests_properties(Examples.OwnEntitiesAreDrawnAndClickedWithNoWorld PROPERTIES
    PASS_REGULAR_EXPRESSION "drawn in 240 50 45\nA right click there orders to 200,150\n")
