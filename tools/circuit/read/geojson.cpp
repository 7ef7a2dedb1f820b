// Reads GeoJSON (RFC 7946): every line and outline of a polygon, at any depth of collections.
#include <nlohmann/json.hpp>

#include "tools/circuit/read/drawing.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

using Json = nlohmann::json;

constexpr int kDeepestJson = 64;

/// Returns null if `object` is not an object or lacks the member.
const Json& member(const Json& object, const char* key) {
  static const Json kNull;
  const auto found = object.find(key);
  return found == object.end() ? kNull : *found;
}

std::string text_member(const Json& object, const char* key) {
  const Json& value = member(object, key);
  return value.is_string() ? value.get<std::string>() : "";
}

std::string feature_name(const Json& feature) {
  for (const char* key : {"name", "Name", "NAME", "title"}) {
    std::string name = text_member(member(feature, "properties"), key);
    if (!name.empty()) return name;
  }
  return {};
}

std::optional<double> coordinate(const Json& position, std::size_t index) {
  if (!position.is_array() || index >= position.size()) return std::nullopt;
  const Json& value = position[index];
  if (value.is_string()) return to_number(value.get_ref<const std::string&>());
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

class GeoJsonReader {
 public:
  Drawing read(const Json& root) {
    drawing_.units = Drawing::Units::kDegrees;
    drawing_.name = text_member(root, "name");
    visit(root, "");
    // Some GPS programs write each fix as a feature of its own.
    if (drawing_.lines.empty() && markers_.size() > 2) {
      drawing_.begin_line("");
      for (const Json* marker : markers_) add_point(*marker);
    }
    if (drawing_.lines.empty()) throw Refusal("it has no LineString or Polygon");
    return std::move(drawing_);
  }

 private:
  void visit(const Json& object, const std::string& name) {
    if (object.is_array()) {
      for (const Json& each : object) visit(each, name);
      return;
    }
    const std::string type = lower_case(trimmed(text_member(object, "type")));
    if (type == "featurecollection") {
      visit(member(object, "features"), name);
    } else if (type == "geometrycollection") {
      visit(member(object, "geometries"), name);
    } else if (type == "feature") {
      ++features_;
      visit(member(object, "geometry"), feature_name(object));
    } else {
      add_geometry(type, member(object, "coordinates"), name);
    }
  }

  void add_geometry(const std::string& type, const Json& coordinates, const std::string& name) {
    if (!coordinates.is_array() || coordinates.empty()) return;
    if (type == "point") {
      markers_.push_back(&coordinates);
      const std::optional<double> east = coordinate(coordinates, 0);
      const std::optional<double> north = coordinate(coordinates, 1);
      if (east && north && names_start_line(name)) drawing_.start = Point(*east, *north);
    } else if (type == "linestring") {
      add_line(coordinates, name, DrawnLine::Kind::kLine);
    } else if (type == "polygon") {
      add_line(coordinates[0], name, DrawnLine::Kind::kArea);  // The other rings are holes.
    } else if (type.rfind("multi", 0) == 0) {
      for (const Json& part : coordinates) add_geometry(type.substr(5), part, name);
    }
  }

  void add_line(const Json& positions, const std::string& name, DrawnLine::Kind kind) {
    drawing_.begin_line(name, kind);
    for (const Json& position : positions) add_point(position);
    if (kind == DrawnLine::Kind::kArea && !positions.empty()) add_point(positions.front());
  }

  void add_point(const Json& position) {
    const std::optional<double> east = coordinate(position, 0);
    const std::optional<double> north = coordinate(position, 1);
    const std::optional<std::string> fault =
        east && north ? drawing_.add({{*east, *north}, coordinate(position, 2), {}})
                      : "a position must be [longitude, latitude]";
    if (!fault) return;
    throw Refusal((features_ > 0 ? "feature " + std::to_string(features_) + ", " : "") + "point " +
                  std::to_string(drawing_.lines.back().points.size() + 1) + ": " + *fault);
  }

  Drawing drawing_;
  std::vector<const Json*> markers_;
  int features_ = 0;
};

/// Refuses text that would take too long to parse, or too much stack to walk.
void check_json_size(std::string_view text) {
  constexpr std::size_t kMostArrays = 2 * kMostPoints;
  int depth = 0;
  std::size_t arrays = 0;
  bool in_string = false;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '\\') ++at;
    if (letter == '"') in_string = !in_string;
    if (in_string) continue;
    if (letter == ']' || letter == '}') --depth;
    if (letter != '[' && letter != '{') continue;
    if (++depth > kDeepestJson) throw Refusal(line_at(text, at) + ": it is nested too deeply");
    if (++arrays > kMostArrays)
      throw Refusal("it has more than " + std::to_string(kMostPoints) + " points, the limit");
  }
}

}  // namespace

Drawing read_geojson(std::string_view text) {
  check_json_size(text);
  try {
    return GeoJsonReader().read(Json::parse(text, nullptr, true, /*ignore_comments=*/true));
  } catch (const Json::exception& error) {
    // The library's message is "[its code] what and where; the bytes that it last read".
    std::string_view message = error.what();
    message.remove_prefix(message.find(' ') + 1);
    constexpr std::size_t kLongestMessage = 160;
    message = message.substr(0, std::min(message.find("; last read"), kLongestMessage));
    throw Refusal("it is not valid JSON: " + std::string(message));
  }
}

}  // namespace circuit
