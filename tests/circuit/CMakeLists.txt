find_package(PNG REQUIRED)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_test_program(circuit SOURCES ${test_sources} LIBRARIES revs_circuit_tool PNG::PNG)
add_dependencies(circuit_tests revs-circuit revs-headless revs_libretro)
target_compile_definitions(circuit_tests PRIVATE
                           REVS_CIRCUIT="$<TARGET_FILE:revs-circuit>"
                           REVS_CORE="$<TARGET_FILE:revs_libretro>"
                           REVS_HEADLESS="$<TARGET_FILE:revs-headless>")
