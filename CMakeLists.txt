cmake_minimum_required(VERSION 3.18)
project(revs_libretro VERSION 2.0.0 LANGUAGES CXX)

option(REVS_TESTS "Build the tests" ON)
option(REVS_TOOLS "Build revs-headless and the other tools even without the tests" OFF)
option(REVS_WERROR "Treat warnings as errors" OFF)
option(REVS_BATCHES "Compile each folder as one unit, which is quicker from clean" OFF)
option(REVS_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(REVS_FUZZ "Build revs-fuzz; needs Clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_STANDARD 17)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE -O2)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wold-style-cast -Wcast-qual -Wnon-virtual-dtor -Woverloaded-virtual
                    $<$<BOOL:${REVS_WERROR}>:-Werror>)
include_directories(${PROJECT_SOURCE_DIR})

if(REVS_SANITIZE)
  set(CMAKE_CXX_FLAGS_RELEASE "-O1 -g1")
  # The check of virtual calls needs RTTI, which the core's classes lack.
  add_compile_options(-fsanitize=address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
  # ASan cannot see an index that leaves an array but stays inside its object.
  add_compile_definitions(_GLIBCXX_ASSERTIONS)
  # Instrumented as one function, the 6502 takes many minutes to compile.
  add_compile_definitions(EMU_ALWAYS_INLINE=inline)
endif()
if(REVS_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

find_path(LIBRETRO_INCLUDE_DIR libretro.h HINTS ENV LIBRETRO_INCLUDE_DIR
          PATH_SUFFIXES libretro-common)
if(NOT LIBRETRO_INCLUDE_DIR)
  message(FATAL_ERROR "libretro.h not found: install retroarch-dev or set LIBRETRO_INCLUDE_DIR")
endif()
include_directories(SYSTEM ${LIBRETRO_INCLUDE_DIR})

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS Makefile.common)
file(STRINGS Makefile.common patterns REGEX "^SOURCE_PATTERNS")
string(REGEX MATCHALL "[^ ]+\\.cpp" patterns "${patterns}")
file(GLOB engine_sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
set(libretro_sources ${engine_sources})
list(FILTER engine_sources EXCLUDE REGEX "^libretro/")
list(FILTER libretro_sources INCLUDE REGEX "^libretro/")

# With REVS_BATCHES, each of a target's folders is one translation unit. Clang's analyser looks into
# included sources only if the file that includes them has "UnifiedSource" in its name.
function(batch_by_folder target)
  get_target_property(sources ${target} SOURCES)
  foreach(source IN LISTS sources)
    get_filename_component(source ${source} ABSOLUTE)
    get_filename_component(folder ${source} DIRECTORY)
    file(RELATIVE_PATH folder ${PROJECT_SOURCE_DIR} ${folder})
    string(MAKE_C_IDENTIFIER UnifiedSource_${folder} group)
    set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
  endforeach()
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${REVS_BATCHES} UNITY_BUILD_MODE GROUP)
endfunction()

# emu/ and revs/, which the unit tests link directly.
add_library(revs_engine STATIC ${engine_sources})

add_library(revs_libretro MODULE ${libretro_sources})
target_link_libraries(revs_libretro PRIVATE revs_engine)
set_target_properties(revs_libretro PROPERTIES PREFIX "")
batch_by_folder(revs_engine)
batch_by_folder(revs_libretro)
file(STRINGS Makefile.common common_flags REGEX "^COMMON_CXXFLAGS")
string(REGEX MATCHALL "-fno-[^ ]+" language_flags "${common_flags}")
target_compile_options(revs_engine PRIVATE ${language_flags})
target_compile_options(revs_libretro PRIVATE ${language_flags})
if(NOT APPLE)
  target_link_options(revs_libretro PRIVATE
                      LINKER:--version-script=${PROJECT_SOURCE_DIR}/libretro/link.T)
endif()

include(GNUInstallDirs)
install(TARGETS revs_libretro DESTINATION ${CMAKE_INSTALL_LIBDIR}/libretro)
install(FILES info/revs_libretro.info DESTINATION ${CMAKE_INSTALL_DATADIR}/libretro/info)
install(FILES README.md CHANGELOG.md LICENSE TYPE DOC)
install(DIRECTORY docs TYPE DOC)

if(REVS_TOOLS OR REVS_TESTS)
  add_subdirectory(tools)
endif()
if(REVS_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_test(NAME Docs.ListEveryOption
           COMMAND ${PROJECT_SOURCE_DIR}/scripts/write-docs --check ${PROJECT_BINARY_DIR})
endif()

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
