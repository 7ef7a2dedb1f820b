#include "tests/fuzz/line_targets.hpp"

#include <algorithm>

#include "tools/circuit/clean/lap.hpp"

namespace fuzz {
namespace {

std::vector<Data> seeds_of(std::initializer_list<std::string_view> texts) {
  std::vector<Data> seeds;
  for (const std::string_view text : texts) seeds.emplace_back(text.begin(), text.end());
  return seeds;
}

}  // namespace

bool run_line(emu::Bytes input) {
  try {
    const std::string text(input.begin(), input.end());
    const circuit::Lap lap = circuit::find_lap(circuit::read_drawing(text, ""));
    const auto finite = [](double height) { return std::isfinite(height); };
    if (!std::isnormal(circuit::perimeter(lap.centre)) || lap.heights.size() != lap.centre.size() ||
        !std::all_of(lap.heights.begin(), lap.heights.end(), finite))
      throw std::logic_error("it is not true that a lap has a length, and a height at each point");
    return true;
  } catch (const circuit::Refusal&) {
    return false;
  }
}

std::vector<Data> csv_seeds() {
  return seeds_of({"# x_m,y_m,w_right,w_left\n0,0,5,6\n900.5,0,5,6\n800,500,5,6\n-10,4e2,5,6\n",
                   "\xEF\xBB\xBFLap\r\nlat;lon;\"alt (ft)\"\r\n52;-1;1.200,5\r\n52,01;-1;3\r\n"
                   "52,01;-1,01;\r\n52;-1;9\r\nend\r\n"});
}

std::vector<Data> geojson_seeds() {
  return seeds_of(
      {R"({"type":"FeatureCollection","features":[{"type":"Feature","properties":
    {"name":"A\"1"},"geometry":{"type":"MultiLineString","coordinates":
    [[[9.0000,45.0000,100],[9.0100,45.0000],[9.0100,45.0100]],[[9.0000,45.0000],[9.0100,45.0100]]]}}]})",
       R"({"type":"Polygon","coordinates":[[[0.0001,0.0001],[0.0100,0.0002],[0.0100,0.0100]]]})"});
}

std::vector<Data> gpx_seeds() {
  return seeds_of(
      {R"(<gpx><wpt lat="1" lon="2"><name>Start</name></wpt><trk><name>A circuit</name><trkseg>
    <trkpt lat="1" lon="2"><ele>5</ele></trkpt><trkpt lat="1.01" lon="2"/><trkpt lat="1.01" lon="2.01"/>
    <trkpt lat="1" lon="2"/><trkpt lat="1.01" lon="2"/><trkpt lat="1.01" lon="2.01"/></trkseg></trk></gpx>)"});
}

std::vector<Data> svg_seeds() {
  return seeds_of({R"svg(<svg><g transform="rotate(9 1 2)scale(2,3)skewX(4)"><path id="a"
    d="m0 0h90a20 30 5 0120 40C90 60 80 90 60 70s-20 0-30 9Q0 80 0 50t-5-20z"/></g>
    <use href="#a" x="300"/><rect width="9" height="8" rx="2"/><polygon points="0,0 1,0 1,1"/></svg>)svg"});
}

}  // namespace fuzz
