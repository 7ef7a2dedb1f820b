find_package(ZLIB REQUIRED)

add_library(fuzz_targets STATIC targets.cpp line_targets.cpp
            ${PROJECT_SOURCE_DIR}/libretro/playlist.cpp)
target_link_libraries(fuzz_targets PUBLIC revs_circuit_tool revs_engine revs_frontend GTest::gtest)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_test_program(fuzz SOURCES ${test_sources} LIBRARIES fuzz_targets ZLIB::ZLIB)
target_compile_definitions(fuzz_tests PRIVATE
                           FIXTURES="${PROJECT_SOURCE_DIR}/tests/stand_in/fixtures")

# Compiled in every build, so that it is checked; linked only where there is a libFuzzer.
add_library(fuzz_main OBJECT main.cpp)
if(REVS_FUZZ)
  execute_process(COMMAND ${CMAKE_CXX_COMPILER}
                  -print-file-name=libclang_rt.fuzzer_no_main-${CMAKE_SYSTEM_PROCESSOR}.a
                  OUTPUT_VARIABLE libfuzzer OUTPUT_STRIP_TRAILING_WHITESPACE)
  add_executable(revs-fuzz)
  target_link_libraries(revs-fuzz PRIVATE fuzz_main fuzz_targets ${libfuzzer})
  set_target_properties(revs-fuzz PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
endif()
