# The runner's own tests use a fake core, in two forms, so they do not depend on the real one.
find_package(PNG REQUIRED)
add_library(fake_core MODULE fake_core.cpp)
add_library(fake_fullpath_core MODULE fake_core.cpp)
target_compile_definitions(fake_core PRIVATE FAKE_NEED_FULLPATH=false)
target_compile_definitions(fake_fullpath_core PRIVATE FAKE_NEED_FULLPATH=true)

file(GLOB test_sources CONFIGURE_DEPENDS *_test.cpp)
add_test_program(headless SOURCES ${test_sources} LIBRARIES revs_headless_cli PNG::PNG)
add_dependencies(headless_tests fake_core fake_fullpath_core)
target_compile_definitions(headless_tests PRIVATE
                           FAKE_CORE="$<TARGET_FILE:fake_core>"
                           FAKE_FULLPATH_CORE="$<TARGET_FILE:fake_fullpath_core>")

# The real core and the stand-in game in strict mode: few and quick, as they also run under ASan.
file(GLOB strict_sources CONFIGURE_DEPENDS strict/*_test.cpp)
add_test_program(strict SOURCES ${strict_sources} LIBRARIES stand_in)
