find_package(Eigen3 REQUIRED NO_MODULE)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(Iconv REQUIRED)

# All of revs-circuit but its command line, which the tests link.
file(GLOB_RECURSE circuit_sources CONFIGURE_DEPENDS *.cpp)
list(FILTER circuit_sources EXCLUDE REGEX "/main.cpp$")
add_library(revs_circuit_tool STATIC ${circuit_sources})
target_link_libraries(revs_circuit_tool PUBLIC revs_engine PRIVATE
                      Eigen3::Eigen Iconv::Iconv nlohmann_json::nlohmann_json PNG::PNG pugixml::pugixml)
batch_by_folder(revs_circuit_tool)

add_executable(revs-circuit main.cpp)
target_link_libraries(revs-circuit PRIVATE revs_circuit_tool CLI11::CLI11)
target_compile_definitions(revs-circuit PRIVATE REVS_VERSION="${PROJECT_VERSION}")
# Parsing arguments takes no time, but optimising CLI11 does.
target_compile_options(revs-circuit PRIVATE -O0)
set_target_properties(revs-circuit PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
install(TARGETS revs-circuit)
