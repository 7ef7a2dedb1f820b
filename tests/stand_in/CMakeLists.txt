# The stand-in game, its discs, the rig and the released fixtures: docs/stand-in.md.
find_package(ZLIB REQUIRED)

file(GLOB game_sources CONFIGURE_DEPENDS game/* ../programs/bbc.inc)
function(assemble output source definition)
  add_custom_command(OUTPUT ${output}
                     COMMAND ${TASS_EXECUTABLE} --quiet --nostart --case-sensitive --long-branch
                             -Werror -D ${definition} -o ${output}
                             ${CMAKE_CURRENT_SOURCE_DIR}/game/${source}
                     DEPENDS ${game_sources} VERBATIM)
endfunction()
assemble(acornsoft.bin engine.s SUPERIOR=0)
assemble(superior.bin engine.s SUPERIOR=1)
assemble(oval.bin circuit.s CIRCUIT=0)
assemble(hills.bin circuit.s CIRCUIT=1)
assemble(loop.bin circuit.s CIRCUIT=2)

add_executable(make_stand_in_disc make_disc.cpp)
target_link_libraries(make_stand_in_disc PRIVATE revs_frontend ZLIB::ZLIB GTest::gtest)
target_compile_options(make_stand_in_disc PRIVATE -O0)

# make_disc(disc file crc...): the engine, then the tracks, each with the CRC-32 to pass for.
function(make_disc disc)
  set(files ${ARGN})
  list(FILTER files INCLUDE REGEX "[.]bin$")
  add_custom_command(OUTPUT ${disc} COMMAND make_stand_in_disc ${disc} ${ARGN}
                     DEPENDS make_stand_in_disc ${files} VERBATIM)
endfunction()
make_disc(superior.ssd superior.bin 83E95A44 oval.bin 40EFEA8A hills.bin 43DAF555 loop.bin 0)
make_disc(acornsoft.ssd acornsoft.bin E22A0A93 oval.bin 40EFEA8A)
add_custom_target(stand_in_discs DEPENDS superior.ssd acornsoft.ssd)

# For tests that include tests/stand_in/rig.hpp. The engine is linked for the rig's twin session.
add_library(stand_in STATIC rig.cpp rig_menus.cpp twin.cpp)
set_target_properties(stand_in PROPERTIES UNITY_BUILD ON)
target_compile_options(stand_in PRIVATE -O1)
add_dependencies(stand_in stand_in_discs revs_libretro)
target_link_libraries(stand_in PUBLIC revs_frontend revs_engine)
target_compile_definitions(stand_in PRIVATE STAND_IN_DISCS="${CMAKE_CURRENT_BINARY_DIR}"
                           REVS_CORE="$<TARGET_FILE:revs_libretro>")

add_library(stand_in_fixtures STATIC fixtures.cpp)
target_link_libraries(stand_in_fixtures PUBLIC stand_in ZLIB::ZLIB)
target_compile_definitions(stand_in_fixtures PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
add_executable(record_fixtures record_fixtures.cpp)
target_link_libraries(record_fixtures PRIVATE stand_in_fixtures)
