#include "tools/circuit/read/svg_path.hpp"

#include <algorithm>
#include <charconv>
#include <string>

#include "tools/circuit/read/drawing.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

constexpr double kRadiansInDegree = kPi / 180;
constexpr int kLinesInBezier = 32;
constexpr int kLinesInCircle = 180;

/// Takes numbers and words from text in which they need no separators, as in "M1.5.5-2".
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  /// The next character that is not a separator, or 0 at the end.
  char peek() {
    at_ = std::min(text_.find_first_not_of(" \t\r\n,", at_), text_.size());
    return at_ < text_.size() ? text_[at_] : '\0';
  }
  bool at_letter() { return (peek() | ' ') >= 'a' && (peek() | ' ') <= 'z'; }
  char take() {
    if (peek() == '\0') refuse("more");
    return text_[at_++];
  }

  double number() {
    if (peek() == '+') ++at_;
    double value = 0;
    const auto [end, error] =
        std::from_chars(text_.data() + at_, text_.data() + text_.size(), value);
    if (error != std::errc() || !std::isfinite(value)) refuse("a number");
    at_ = end - text_.data();
    return value;
  }
  Point point() {
    const double x = number();
    return {x, number()};
  }
  bool flag() {
    if (peek() != '0' && peek() != '1') refuse("0 or 1");
    return take() == '1';
  }

  [[noreturn]] void refuse(const std::string& expected) const {
    throw Refusal("expected " + expected + " at character " + std::to_string(at_ + 1) + ", " +
                  (at_ < text_.size() ? "not " + in_quotes(text_.substr(at_, 12)) : "its end"));
  }

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

class PathPen {
 public:
  explicit PathPen(std::string_view data) : in_(data) {}

  std::vector<std::vector<Point>> draw() {
    if (in_.peek() != '\0' && (in_.peek() | ' ') != 'm') in_.refuse("M");
    char command = 'M';
    while (in_.peek() != '\0') {
      const bool known = std::string_view("mlhvcsqtaz").find(static_cast<char>(in_.peek() | ' ')) !=
                         std::string_view::npos;
      if (in_.at_letter() ? !known : (command | ' ') == 'z') in_.refuse("a command");
      if (in_.at_letter()) command = in_.take();
      obey(command);
      // Further points after a move are lines.
      if (command == 'M') command = 'L';
      if (command == 'm') command = 'l';
    }
    return std::move(subpaths_);
  }

 private:
  void obey(char command) {
    const char kind = static_cast<char>(command | ' ');
    const Point base = command == kind ? at_ : Point();
    const auto next = [&] { return base + in_.point(); };
    // A smooth curve mirrors the last control point of a curve of its own degree.
    const bool follows = (kind == 's' && degree_ == 3) || (kind == 't' && degree_ == 2);
    const Point mirrored = follows ? 2.0 * at_ - control_ : at_;
    degree_ = 0;
    switch (kind) {
      case 'm':
        subpaths_.emplace_back();
        line_to(next());
        break;
      case 'l': line_to(next()); break;
      case 'h': line_to({base.real() + in_.number(), at_.imag()}); break;
      case 'v': line_to({at_.real(), base.imag() + in_.number()}); break;
      case 'c': bezier({at_, next(), next(), next()}); break;
      case 's': bezier({at_, mirrored, next(), next()}); break;
      case 'q': bezier({at_, next(), next()}); break;
      case 't': bezier({at_, mirrored, next()}); break;
      case 'a': arc(base); break;
      default: line_to(subpaths_.back().front());
    }
  }

  void line_to(Point to) {
    if (++count_ > kMostPoints)
      throw Refusal("there are more than " + std::to_string(kMostPoints) + " points, the limit");
    subpaths_.back().push_back(at_ = to);
  }

  void bezier(const std::vector<Point>& controls) {
    degree_ = controls.size() - 1;
    control_ = controls[degree_ - 1];
    for (int step = 1; step <= kLinesInBezier; ++step) {
      const double t = static_cast<double>(step) / kLinesInBezier;
      std::vector<Point> mixed = controls;
      for (std::size_t left = degree_; left > 0; --left) {
        for (std::size_t i = 0; i < left; ++i) mixed[i] = (1 - t) * mixed[i] + t * mixed[i + 1];
      }
      line_to(mixed[0]);
    }
  }

  /// Works in the space in which the ellipse is a circle of radius 1, and the pen is at the origin.
  void arc(Point base) {
    const Point radii = in_.point();
    const Point tilt = std::polar(1.0, in_.number() * kRadiansInDegree);
    const bool large = in_.flag();
    const double way = in_.flag() ? 1 : -1;
    const Point end = base + in_.point();
    const Point level = (end - at_) * std::conj(tilt);
    Point chord(level.real() / std::abs(radii.real()), level.imag() / std::abs(radii.imag()));
    if (std::isnormal(length(chord))) {
      const double growth = std::max(1.0, length(chord) / 2);  // if the radii are too small
      chord /= growth;
      const Transform back{tilt * std::abs(radii.real()) * growth,
                           left_of(tilt) * std::abs(radii.imag()) * growth, at_};
      const double half = std::asin(std::min(1.0, length(chord) / 2));
      const double sweep = large ? 2 * (kPi - half) : 2 * half;
      const Point centre = chord / 2.0 + way * std::cos(sweep / 2) * left_of(unit(chord));
      const int steps = 4 + static_cast<int>(sweep / (2 * kPi) * kLinesInCircle);
      for (int step = 1; step < steps; ++step)
        line_to(back(centre - centre * std::polar(1.0, way * sweep * step / steps)));
    }
    line_to(end);
  }

  Scanner in_;
  std::vector<std::vector<Point>> subpaths_;
  std::size_t count_ = 0;
  Point at_;
  Point control_;           ///< The last control point of the latest curve.
  std::size_t degree_ = 0;  ///< Of the latest command, if it was a Bezier curve.
};

Transform named_transform(const std::string& name, std::vector<double> values) {
  const std::size_t count = values.size();
  values.resize(6);
  const Point right(1, 0);
  const Point down(0, 1);
  const double angle = values[0] * kRadiansInDegree;
  if (name == "matrix" && count == 6)
    return {{values[0], values[1]}, {values[2], values[3]}, {values[4], values[5]}};
  if (name == "translate" && count > 0) return {right, down, {values[0], values[1]}};
  if (name == "scale" && count > 0)
    return {values[0] * right, values[count > 1 ? 1 : 0] * down, {}};
  if (name == "skewX" && count > 0) return {right, {std::tan(angle), 1}, {}};
  if (name == "skewY" && count > 0) return {{1, std::tan(angle)}, down, {}};
  if (name != "rotate" || count == 0) throw Refusal(in_quotes(name) + " is unknown or incomplete");
  const Point turn = std::polar(1.0, angle);
  const Point pivot(values[1], values[2]);
  return {turn, left_of(turn), pivot - pivot * turn};
}

}  // namespace

Transform parse_transform(std::string_view text) {
  Transform whole;
  Scanner in(trimmed(text) == "none" ? "" : text);
  while (in.peek() != '\0') {
    std::string name;
    while (in.at_letter()) name += in.take();
    if (in.peek() != '(') in.refuse("(");
    in.take();
    std::vector<double> values;
    while (in.peek() != ')') values.push_back(in.number());
    in.take();
    whole = whole * named_transform(name, std::move(values));
  }
  return whole;
}

std::vector<std::vector<Point>> flatten_path(std::string_view data) { return PathPen(data).draw(); }

}  // namespace circuit
