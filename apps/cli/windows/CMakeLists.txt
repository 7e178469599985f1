# A unit of its own, so that the macros of windows.h reach no other file.
target_sources(vantage PRIVATE process.cpp)
set_source_files_properties(process.cpp TARGET_DIRECTORY vantage PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The stack is as large as on Linux, where the limits on nesting are tested.
if(MSVC)
    target_sources(vantage PRIVATE vantage.manifest)
    target_link_options(vantage PRIVATE /STACK:8388608)
    set_target_properties(vantage PROPERTIES PDB_NAME vantage-program)  # vantage.pdb is the library's.
else()
    target_sources(vantage PRIVATE vantage.rc)
    set_source_files_properties(vantage.rc TARGET_DIRECTORY vantage
                                PROPERTIES OBJECT_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/vantage.manifest)
    target_link_options(vantage PRIVATE LINKER:--stack,8388608)
endif()
