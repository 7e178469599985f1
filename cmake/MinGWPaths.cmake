# Our paths are UTF-8. The std::filesystem::path of MinGW's GCC 12.2 writes UTF-8 but reads one character a byte, and so
# spoils every name that is not ASCII. Where the header has that fault, we compile with a copy that reads UTF-8.
block()
    foreach(folder IN LISTS CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES)
        if(NOT EXISTS ${folder}/bits/fs_path.h)
            continue()
        endif()
        file(READ ${folder}/bits/fs_path.h header)
        string(REPLACE "_UCvt : std::codecvt<wchar_t, char, std::mbstate_t>" "_UCvt : std::codecvt_utf8_utf16<wchar_t>"
               mended "${header}")
        if(NOT mended STREQUAL header)
            message(STATUS "Mending std::filesystem::path to read UTF-8")
            file(CONFIGURE OUTPUT ${PROJECT_BINARY_DIR}/mended/bits/fs_path.h CONTENT "@mended@" @ONLY)
            include_directories(BEFORE SYSTEM ${PROJECT_BINARY_DIR}/mended)
        endif()
    endforeach()
endblock()
