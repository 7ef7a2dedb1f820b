# What a released core did, which every later one must still do. baselines/ is from 1.0.0.
add_executable(ram-hashes ram_hashes.cpp)
target_link_libraries(ram-hashes PRIVATE revs_frontend)

# scripts/matrix runs this with a core from the history.
add_library(lockstep STATIC exceptions.cpp lockstep.cpp)
target_link_libraries(lockstep PUBLIC revs_frontend)
batch_by_folder(lockstep)
add_executable(compare-release compare.cpp)
target_link_libraries(compare-release PRIVATE lockstep)

add_test_program(released SOURCES lockstep_test.cpp LIBRARIES lockstep)
add_dependencies(released_tests fake_core)
target_compile_definitions(released_tests PRIVATE FAKE_CORE="$<TARGET_FILE:fake_core>")

file(GLOB cases CONFIGURE_DEPENDS baselines/*.txt)
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  add_test(NAME Baseline.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/baseline.sh check ${PROJECT_BINARY_DIR} ${name})
  set_tests_properties(Baseline.${name} PROPERTIES LABELS released SKIP_RETURN_CODE 77)
endforeach()
