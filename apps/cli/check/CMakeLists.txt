target_sources(vantage PRIVATE command.cpp json.cpp plate.cpp report.cpp text.cpp)
target_link_libraries(vantage PRIVATE vantage_check)

# The report's files become strings. Its security policy names the style and the script by their hashes.
foreach(part html css js)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS page/report.${part})
    file(READ page/report.${part} ${part})
    string(SHA256 hash "${${part}}")
    string(REGEX REPLACE "(..)" "0x\\1," ${part}_hash ${hash})
endforeach()
configure_file(page/files.inc.in generated/report_files.inc @ONLY)
target_include_directories(vantage SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/generated)
