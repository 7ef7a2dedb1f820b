// Reads GPX: each track and route is a line. A file that has neither is read as a line of
// waypoints.
#include <algorithm>

#include "tools/circuit/read/drawing.hpp"
#include "tools/circuit/read/xml.hpp"

namespace circuit {
namespace {

/// Some loggers write numbers with the decimal comma of their owner's language.
std::optional<double> gpx_number(std::string_view text) {
  std::string number(text);
  std::replace(number.begin(), number.end(), ',', '.');
  return to_number(number);
}

Point gpx_position(const Xml& xml, pugi::xml_node point) {
  const auto degrees = [&](const std::string& key) {
    const char* const text = point.attribute(key.c_str()).value();
    const std::optional<double> number = gpx_number(text);
    if (!number) xml.refuse(point, "the point's " + key + " is not a number: " + in_quotes(text));
    return *number;
  };
  return {degrees("lon"), degrees("lat")};
}

void add_gpx_points(const Xml& xml, pugi::xml_node parent, std::string_view tag, Drawing& drawing) {
  for (const pugi::xml_node point : parent) {
    if (tag_of(point) != tag) continue;
    const Point at = gpx_position(xml, point);
    if (at == Point()) continue;  // A receiver reports 0, 0 until it has a fix.
    if (const auto fault = drawing.add({at, gpx_number(child_text(point, "ele")), {}}))
      xml.refuse(point, *fault);
  }
}

}  // namespace

Drawing read_gpx(std::string_view text) {
  const Xml xml(text, "gpx");
  Drawing drawing;
  drawing.units = Drawing::Units::kDegrees;
  for (const pugi::xml_node node : xml.root()) {
    const std::string_view tag = tag_of(node);
    const std::string name(child_text(node, "name"));
    if (tag == "metadata") drawing.name = name;
    if (tag == "wpt" && names_start_line(name)) drawing.start = gpx_position(xml, node);
    if (tag != "trk" && tag != "rte") continue;
    drawing.begin_line(name);
    add_gpx_points(xml, node, "rtept", drawing);
    // A track's segments are one journey, broken where the signal was lost or a lap ended.
    for (const pugi::xml_node segment : node) add_gpx_points(xml, segment, "trkpt", drawing);
  }
  if (drawing.point_count == 0) {
    drawing.begin_line("");
    add_gpx_points(xml, xml.root(), "wpt", drawing);
  }
  if (drawing.point_count == 0) throw Refusal("it has no track, route or waypoints");
  return drawing;
}

}  // namespace circuit
