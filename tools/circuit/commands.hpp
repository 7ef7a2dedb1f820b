// The four commands of revs-circuit. Each reads its files, writes one, and reports on `out`. On
// failure it throws Refusal, and has written nothing.
#pragma once

#include <cstdint>
#include <ostream>
#include <string>

#include "tools/circuit/compiler.hpp"

namespace circuit {

/// What the command line asks for. Each command uses only some of it.
struct Request {
  std::string line;   ///< The path of a GeoJSON, GPX, CSV or SVG file.
  std::string pick;   ///< The name or number of a line in that file.
  std::string track;  ///< The path of a track file to read.
  std::string disc;
  std::string replace;  ///< The name of a track on the disc.
  std::string scenery;  ///< Empty to leave it to chance.
  std::string output;
  std::uint32_t number = 0;
  CompileOptions options;
};

void run_compile(const Request& request, std::ostream& out);
void run_random(const Request& request, std::ostream& out);
void run_map(const Request& request, std::ostream& out);
void run_disc(const Request& request, std::ostream& out);

}  // namespace circuit
