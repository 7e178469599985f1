# scripts/check-packages runs the others, since they need the package installed.
find_package(Python3 3.10 REQUIRED COMPONENTS Interpreter)
add_test(NAME Manual.SnippetsComeFromTheExamples COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/test_snippets.py)
add_test(NAME Manual.TheChartIsOfTheTable COMMAND Python3::Interpreter ${PROJECT_SOURCE_DIR}/bench/chart.py --check)
