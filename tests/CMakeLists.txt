find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_library(RAPIDCHECK_LIBRARY rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(programs)

# add_test_program(name SOURCES files... LIBRARIES targets...)
# Tests spend their time in the optimised libraries, so their own code is built for compile speed:
# unoptimised, and in batches that parse GoogleTest once. Each test is labelled with `name`.
function(add_test_program name)
  cmake_parse_arguments(ARG "" "" "SOURCES;LIBRARIES" ${ARGN})
  add_executable(${name}_tests ${ARG_SOURCES})
  target_link_libraries(${name}_tests PRIVATE ${ARG_LIBRARIES} GTest::gmock GTest::gtest_main
                        ${RAPIDCHECK_LIBRARY})
  # GCC takes the sources in a batch for headers, and so objects to their file-local types.
  target_compile_options(${name}_tests PRIVATE -O0 $<$<CXX_COMPILER_ID:GNU>:-Wno-subobject-linkage>)
  if(REVS_SANITIZE)
    # These check every use of a member, which doubles the time to compile; ASan still sees the
    # tests' own bad pointers.
    target_compile_options(${name}_tests PRIVATE
                           -fno-sanitize=null,alignment,pointer-overflow,object-size)
  endif()
  set_target_properties(${name}_tests PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 16)
  gtest_discover_tests(${name}_tests DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name})
endfunction()

add_subdirectory(headless)
add_subdirectory(circuit)
add_subdirectory(fuzz)
add_subdirectory(portable)
add_subdirectory(retroarch)
add_subdirectory(accuracy)
add_subdirectory(baselines)
add_subdirectory(stand_in)

# One test program for each layer, from every *_test.cpp below its folder.
function(add_layer_tests layer)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*_test.cpp)
  add_test_program(${layer} SOURCES ${sources} LIBRARIES ${ARGN})
endfunction()

add_layer_tests(emu revs_engine test_programs nlohmann_json::nlohmann_json)
add_layer_tests(revs revs_engine revs_frontend)
target_compile_definitions(revs_tests PRIVATE SOURCE_ROOT="${PROJECT_SOURCE_DIR}")

# These play the built core through the real ABI, on the stand-in and on any real discs.
add_layer_tests(play stand_in_fixtures)
add_dependencies(play_tests revs_libretro revs-headless)
target_compile_definitions(play_tests PRIVATE
                           REVS_CORE="$<TARGET_FILE:revs_libretro>"
                           REVS_HEADLESS="$<TARGET_FILE:revs-headless>"
                           REVS_INFO_FILE="${PROJECT_SOURCE_DIR}/info/revs_libretro.info"
                           REVS_VERSION="${PROJECT_VERSION}")
set_target_properties(play_tests PROPERTIES UNITY_BUILD_BATCH_SIZE 9)
