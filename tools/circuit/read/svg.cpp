// Reads the outlines of an SVG's visible shapes, through any groups, transforms and <use> elements.
#include <algorithm>
#include <cstdlib>
#include <map>

#include "tools/circuit/read/drawing.hpp"
#include "tools/circuit/read/svg_path.hpp"
#include "tools/circuit/read/xml.hpp"

namespace circuit {
namespace {

constexpr int kDeepestSvg = 100;
/// <use> elements can multiply a small file without end, so the work is counted too.
constexpr std::size_t kMostSvgWork = 2 * kMostFileBytes;

/// Any unit after the number is ignored, because only the shape matters.
double svg_length(pugi::xml_node node, const char* key, double otherwise = 0) {
  return node.attribute(key).as_double(otherwise);
}

bool is_hidden(pugi::xml_node node) {
  std::string style = node.attribute("style").value();
  style.erase(std::remove(style.begin(), style.end(), ' '), style.end());
  return style.find("display:none") != std::string::npos ||
         std::string_view(node.attribute("display").value()) == "none";
}

/// Path data for a rectangle whose corners are quarters of an ellipse with these radii.
std::string rounded_box(Point corner, Point size, Point radii) {
  const auto pair = [](double x, double y) { return decimal(x, 9) + ' ' + decimal(y, 9); };
  const double x = std::min(radii.real(), size.real() / 2);
  const double y = std::min(radii.imag(), size.imag() / 2);
  const double across = size.real() - 2 * x;
  const double down = size.imag() - 2 * y;
  const std::string arc = 'a' + pair(x, y) + " 0 0 1 ";
  return 'M' + pair(corner.real() + size.real() / 2, corner.imag()) + 'l' + pair(across / 2, 0) +
         arc + pair(x, y) + 'l' + pair(0, down) + arc + pair(-x, y) + 'l' + pair(-across, 0) + arc +
         pair(-x, -y) + 'l' + pair(0, -down) + arc + pair(x, -y) + 'z';
}

/// Any shape as path data. It is empty for an element that is not a shape.
std::string path_data(pugi::xml_node node) {
  const std::string_view tag = tag_of(node);
  const auto get = [&](const char* key) { return svg_length(node, key); };
  const std::string points = node.attribute("points").value();
  if (tag == "path") return node.attribute("d").value();
  if (tag == "polyline" && !points.empty()) return 'M' + points;
  if (tag == "polygon" && !points.empty()) return 'M' + points + 'z';
  const Point radii(svg_length(node, "rx", get("ry") + get("r")),
                    svg_length(node, "ry", get("rx") + get("r")));
  if (tag == "rect") return rounded_box({get("x"), get("y")}, {get("width"), get("height")}, radii);
  if (tag == "circle" || tag == "ellipse")
    return rounded_box(Point(get("cx"), get("cy")) - radii, 2.0 * radii, radii);
  return {};
}

class SvgReader {
 public:
  explicit SvgReader(std::string_view text) : xml_(text, "svg") {}

  Drawing read() {
    drawing_.units = Drawing::Units::kNone;
    drawing_.name = child_text(xml_.root(), "title");
    xml_.root().find_node([this](pugi::xml_node node) {
      if (const pugi::xml_attribute id = node.attribute("id")) by_id_.emplace(id.value(), node);
      return false;
    });
    visit(xml_.root(), {{1, 0}, {0, -1}, {}}, 0);  // An SVG's y runs down the page.
    if (drawing_.lines.empty()) xml_.refuse(xml_.root(), "it has no visible path or shape");
    return std::move(drawing_);
  }

 private:
  void visit(pugi::xml_node node, const Transform& outer, int depth) {
    constexpr std::size_t kWorkForElement = 100;
    work_ += kWorkForElement;
    for (const pugi::xml_attribute attribute : node.attributes())
      work_ += 1 + std::string_view(attribute.value()).size();
    if (depth > kDeepestSvg || work_ > kMostSvgWork)
      xml_.refuse(node, "the groups are too many, or nested too deeply");
    if (node.type() != pugi::node_element || is_hidden(node)) return;

    const Transform transform =
        outer * parse(node, "transform", parse_transform, node.attribute("transform").value());
    const std::string_view tag = tag_of(node);
    if (tag == "use") {
      visit_used(node, transform, depth);
    } else if (tag == "svg" || tag == "g" || tag == "a" || tag == "switch") {
      for (const pugi::xml_node child : node) visit(child, transform, depth + 1);
    } else {
      add_shape(node, transform);
    }
  }

  void visit_used(pugi::xml_node use, const Transform& transform, int depth) {
    const std::string_view link =
        use.attribute("href").as_string(use.attribute("xlink:href").value());
    const auto found = by_id_.find(link.substr(link.find('#') + 1));
    if (found == by_id_.end()) return;
    const Transform moved =
        transform * Transform{{1, 0}, {0, 1}, {svg_length(use, "x"), svg_length(use, "y")}};
    if (tag_of(found->second) == "symbol") {
      for (const pugi::xml_node child : found->second) visit(child, moved, depth + 1);
    } else {
      visit(found->second, moved, depth + 1);
    }
  }

  void add_shape(pugi::xml_node node, const Transform& transform) {
    const std::string name =
        node.attribute("inkscape:label").as_string(node.attribute("id").value());
    const std::string_view tag = tag_of(node);
    DrawnLine::Kind kind = DrawnLine::Kind::kLine;
    if (tag == "rect" || tag == "circle" || tag == "ellipse") kind = DrawnLine::Kind::kArea;
    if (tag == "rect" && svg_length(node, "rx") + svg_length(node, "ry") == 0)
      kind = DrawnLine::Kind::kFrame;
    for (const std::vector<Point>& points : parse(node, "path", flatten_path, path_data(node))) {
      if (names_start_line(name)) drawing_.start = transform(points[0]);
      drawing_.begin_line(name, kind);
      for (const Point point : points) {
        if (const auto fault = drawing_.add({transform(point), {}, {}})) xml_.refuse(node, *fault);
      }
    }
  }

  /// Runs a parser, and adds the element's line to any message from it.
  template <class Result>
  Result parse(pugi::xml_node node, const std::string& what, Result (*parser)(std::string_view),
               std::string_view text) const {
    try {
      return parser(text);
    } catch (const Refusal& refusal) {
      xml_.refuse(node, "in the " + what + ", " + refusal.what());
    }
  }

  Xml xml_;
  std::map<std::string_view, pugi::xml_node> by_id_;
  std::size_t work_ = 0;
  Drawing drawing_;
};

}  // namespace

Drawing read_svg(std::string_view text) { return SvgReader(text).read(); }

}  // namespace circuit
