// What a file of lines holds, whatever its format, and the readers that fill it in. A reader only
// reads: clean/lap.hpp chooses among the lines, and makes a lap of one. Each throws Refusal.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "tools/circuit/point.hpp"

namespace circuit {

constexpr std::size_t kMostFileBytes = 32 << 20;
constexpr std::size_t kMostPoints = 500'000;
constexpr std::size_t kMostLines = 10'000;

struct DrawnPoint {
  Point at;                      ///< In the drawing's units.
  std::optional<double> height;  ///< In metres.
  std::optional<double> width;   ///< Of the whole road, in metres.
};

struct DrawnLine {
  /// How likely it is to be the circuit. A rectangle or an area is often a frame round the circuit.
  enum class Kind { kFrame, kArea, kLine };

  std::vector<DrawnPoint> points;
  std::string name;
  Kind kind = Kind::kLine;
};

struct Drawing {
  enum class Units {
    kMetres,   ///< East and north.
    kDegrees,  ///< Longitude and latitude.
    kNone,     ///< Right and up, at no known scale.
  };

  /// Starts a line, or refuses if there are too many.
  void begin_line(std::string name, DrawnLine::Kind kind = DrawnLine::Kind::kLine);
  /// Adds to the latest line. Returns why the point cannot be used, or nothing if it was added.
  std::optional<std::string> add(const DrawnPoint& point);

  Units units = Units::kMetres;
  std::vector<DrawnLine> lines;
  std::string name;
  std::optional<Point> start;  ///< A marker that is named as the start line.
  std::size_t point_count = 0;
};

/// Whether a marker with this name shows the start line.
bool names_start_line(std::string_view name);

Drawing read_geojson(std::string_view text);
Drawing read_gpx(std::string_view text);
Drawing read_csv(std::string_view text);
Drawing read_svg(std::string_view text);

/// Chooses the reader by the extension of `file_name`, or else by the file's first character.
Drawing read_drawing(std::string_view bytes, std::string_view file_name);

}  // namespace circuit
