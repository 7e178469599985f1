# What each release promised: see docs/compatibility.md. scripts/check-packages runs game.py, which needs the package.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)

# A frozen source cannot be mended, so a later compiler's warning or a deprecation must not stop its build.
function(frozen_program target source)
    add_executable(${target} ${source})
    target_link_libraries(${target} PRIVATE ${ARGN})
    set_target_properties(${target} PROPERTIES
        COMPILE_WARNING_AS_ERROR OFF UNITY_BUILD OFF C_STANDARD 99 C_EXTENSIONS OFF
        RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests/bin)
endfunction()

set(folder ${CMAKE_CURRENT_SOURCE_DIR}/0.1.0)

add_test(NAME Release010.ChecksumsHold COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_sums.py ${folder})

frozen_program(release_010_game 0.1.0/game.cpp vantage::minimap vantage::wire vantage::world)
add_test(NAME Release010.CppGameHolds COMMAND release_010_game)

frozen_program(release_010_stored 0.1.0/stored.cpp vantage::formats_markup vantage::minimap vantage::wire vantage::world)
add_test(NAME Release010.StoredFilesHold COMMAND release_010_stored WORKING_DIRECTORY ${folder})

if(VANTAGE_C_API)
    frozen_program(release_010_game_c 0.1.0/game.c vantage::c)
    add_test(NAME Release010.CGameHolds COMMAND release_010_game_c)
endif()

# The save holds the map's hash, so a reader that makes anything else of the map must migrate it.
if(VANTAGE_C_API AND VANTAGE_FORMAT_TILED)
    frozen_program(release_010_restore 0.1.0/restore.c vantage::c)
    add_test(NAME Release010.SaveOfAMapHolds COMMAND release_010_restore WORKING_DIRECTORY ${folder})
endif()

if(VANTAGE_FORMAT_TILED)
    add_test(NAME Release010.AcceptedFindingsHold COMMAND vantage check gorge.tmx WORKING_DIRECTORY ${folder})
    set_tests_properties(Release010.AcceptedFindingsHold PROPERTIES PASS_REGULAR_EXPRESSION "\\(3 accepted\\)")
endif()

add_test(NAME Release010.ScriptHolds WORKING_DIRECTORY ${folder} COMMAND
    Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/check_answers.py $<TARGET_FILE:vantage> game.jsonl answers.jsonl)
