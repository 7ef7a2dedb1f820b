// Fuzz targets for the files that revs-circuit reads. targets.cpp lists them.
#pragma once

#include "tests/fuzz/targets.hpp"

namespace fuzz {

/// Reads a file of lines in any format, which its first character decides, and finds its lap.
bool run_line(emu::Bytes input);

std::vector<Data> csv_seeds();
std::vector<Data> geojson_seeds();
std::vector<Data> gpx_seeds();
std::vector<Data> svg_seeds();

}  // namespace fuzz
