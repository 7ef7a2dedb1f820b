# What a released core did, which every later one must still do. baselines/ is from 1.0.0.
add_executable(ram-hashes ram_hashes.cpp)
target_link_libraries(ram-hashes PRIVATE revs_frontend)

file(GLOB cases CONFIGURE_DEPENDS baselines/*.txt)
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  add_test(NAME Baseline.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/baseline.sh check ${PROJECT_BINARY_DIR} ${name})
  set_tests_properties(Baseline.${name} PROPERTIES LABELS released SKIP_RETURN_CODE 77)
endforeach()
