find_package(PNG REQUIRED)

# The probe has the core's file name, by which RetroArch finds the core's info file.
file(GLOB probe_sources CONFIGURE_DEPENDS probe/*.cpp)
add_library(retroarch_probe MODULE ${probe_sources})
batch_by_folder(retroarch_probe)
target_link_libraries(retroarch_probe PRIVATE revs_frontend revs_engine)
target_compile_definitions(retroarch_probe PRIVATE REVS_CORE="$<TARGET_FILE:revs_libretro>")
set_target_properties(retroarch_probe PROPERTIES PREFIX "" OUTPUT_NAME revs_libretro
                      LIBRARY_OUTPUT_DIRECTORY probe)

add_executable(retroarch_relay relay/main.cpp)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_test_program(retroarch SOURCES ${sources} LIBRARIES stand_in PNG::PNG)
add_dependencies(retroarch_tests revs_libretro retroarch_probe retroarch_relay)
target_compile_definitions(retroarch_tests PRIVATE REVS_CORE="$<TARGET_FILE:revs_libretro>"
                           REVS_PROBE="$<TARGET_FILE:retroarch_probe>"
                           REVS_RELAY="$<TARGET_FILE:retroarch_relay>"
                           REVS_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
