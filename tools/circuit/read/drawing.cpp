#include "tools/circuit/read/drawing.hpp"

#include <algorithm>
#include <utility>

#include "tools/circuit/text.hpp"

namespace circuit {

void Drawing::begin_line(std::string line_name, DrawnLine::Kind kind) {
  if (lines.size() >= kMostLines)
    throw Refusal("it has more than " + std::to_string(kMostLines) + " lines, which is the limit");
  constexpr std::size_t kLongestName = 200;
  line_name.resize(std::min(line_name.size(), kLongestName));
  lines.push_back({{}, std::move(line_name), kind});
}

std::optional<std::string> Drawing::add(const DrawnPoint& point) {
  constexpr double kFarthest = 1e9;
  constexpr double kHighestMetres = 100'000;
  if (++point_count > kMostPoints)
    return "there are more than " + std::to_string(kMostPoints) + " points, which is the limit";
  const double east = std::abs(point.at.real());
  const double north = std::abs(point.at.imag());
  if (units == Units::kDegrees && (east > 360 || north > 90)) {
    return decimal(point.at.real(), 5) + ", " + decimal(point.at.imag(), 5) +
           " is not a longitude and a latitude in degrees (WGS 84)";
  }
  if (std::isnan(east + north) || east + north > kFarthest) return "a coordinate is too large";
  if (std::abs(point.height.value_or(0)) > kHighestMetres) return "the height is too large";
  lines.back().points.push_back(point);
  return std::nullopt;
}

bool names_start_line(std::string_view name) {
  const std::string lower = lower_case(trimmed(name));
  return lower.rfind("start", 0) == 0 || lower.rfind("finish", 0) == 0 || lower == "s/f";
}

Drawing read_drawing(std::string_view bytes, std::string_view file_name) {
  const std::string utf8 = to_utf8(bytes);
  const std::string_view content = trimmed(utf8);
  if (content.empty()) throw Refusal("the file is empty");
  // Space at the start is kept, so that messages give the right line.
  const std::string_view text(utf8.data(), content.data() + content.size() - utf8.data());
  if (content.find('\0') != std::string_view::npos || content.substr(0, 2) == "\x1F\x8B")
    throw Refusal("it is not a text file. Save the line as GeoJSON, GPX, CSV or SVG");

  const std::string extension =
      lower_case(file_name.substr(std::min(file_name.rfind('.'), file_name.size())));
  if (extension == ".geojson" || extension == ".json") return read_geojson(text);
  if (extension == ".gpx") return read_gpx(text);
  if (extension == ".svg") return read_svg(text);
  if (content[0] == '{') return read_geojson(text);
  if (content[0] != '<') return read_csv(text);
  if (content.find("<gpx") != std::string_view::npos) return read_gpx(text);
  if (content.find("<svg") != std::string_view::npos) return read_svg(text);
  throw Refusal("it is XML, but not GPX or SVG. geojson.io can save KML as GeoJSON");
}

}  // namespace circuit
