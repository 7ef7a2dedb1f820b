# Recorded pictures and sound, which guard against unmeant change. baseline.sh describes the files.
file(GLOB cases CONFIGURE_DEPENDS *.hashes)
foreach(case IN LISTS cases)
  get_filename_component(name ${case} NAME_WE)
  add_test(NAME Baseline.${name}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/baseline.sh check ${PROJECT_BINARY_DIR} ${name})
  set_tests_properties(Baseline.${name} PROPERTIES LABELS baselines SKIP_RETURN_CODE 77)
endforeach()
