find_package(PNG REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# A libretro frontend as a library, shared by revs-headless and the tests of the core.
file(GLOB frontend_sources CONFIGURE_DEPENDS headless/frontend/*.cpp headless/script/*.cpp)
add_library(revs_frontend STATIC ${frontend_sources})
target_include_directories(revs_frontend SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
target_link_libraries(revs_frontend PRIVATE PNG::PNG ${CMAKE_DL_LIBS})
batch_by_folder(revs_frontend)

find_package(CLI11 REQUIRED)
file(GLOB cli_sources CONFIGURE_DEPENDS headless/cli/*.cpp)
add_library(revs_headless_cli STATIC ${cli_sources})
target_link_libraries(revs_headless_cli PUBLIC revs_frontend PRIVATE CLI11::CLI11)
# Parsing arguments takes no time, but optimising CLI11 does.
set_source_files_properties(headless/cli/command_line.cpp PROPERTIES COMPILE_OPTIONS -O0
                            SKIP_UNITY_BUILD_INCLUSION ON)
batch_by_folder(revs_headless_cli)

add_executable(revs-headless headless/main.cpp)
target_link_libraries(revs-headless PRIVATE revs_headless_cli)
install(TARGETS revs-headless)

add_executable(revs-drive drive/main.cpp)
target_link_libraries(revs-drive PRIVATE revs_frontend revs_engine)

add_executable(revs-trial drive/trial_main.cpp)
target_link_libraries(revs-trial PRIVATE revs_frontend revs_engine)

add_subdirectory(circuit)

add_executable(revs-options-table manual/main.cpp)
target_link_libraries(revs-options-table PRIVATE revs_engine)

set_target_properties(revs-headless revs-drive revs-trial PROPERTIES
                      RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
