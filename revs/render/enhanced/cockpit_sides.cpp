#include "revs/render/enhanced/cockpit_sides.hpp"

namespace revs {
namespace {

/// An ellipse's centre and radii, in half columns and half rows, so that the centre can fall on a
/// pixel or between two.
struct Ellipse {
  int out;
  int row;
  int half_width;
  int half_height;

  constexpr bool contains(int x, int y) const {
    const i64 across = i64{2 * x + 1 - out} * half_height;
    const i64 down = i64{2 * y + 1 - row} * half_width;
    const i64 whole = i64{half_width} * half_height;
    return across * across + down * down <= whole * whole;
  }

  /// Whether the ellipse contains the pixel, or any pixel further out in the same row.
  constexpr bool reaches(int x, int y) const { return contains(2 * x < out ? out / 2 : x, y); }
};

constexpr Ellipse kGlass = {0, 333, 28, 27};
constexpr Ellipse kGlassRim = {0, 333, 30, 29};
constexpr Ellipse kHousing = {0, 330, 35, 32};
constexpr Ellipse kTyreShoulder = {22, 330, 26, 64};
constexpr Ellipse kFlank = {-10, 440, 84, 112};

/// How far a pixel is outside the cockpit's white rim; negative on the rim. The rim leaves the
/// screen at row 191, and slopes four columns out for every five rows down.
int past_rim(int out, int row) { return 5 * out + 4 * (191 - row); }

std::optional<Pixel> mirror(int out, int row) {
  if (kGlass.contains(out, row)) return colour::kWhite;
  if (kGlassRim.contains(out, row)) return colour::kBlack;
  if (kHousing.contains(out, row)) return colour::kRed;
  return std::nullopt;
}

std::optional<Pixel> flank(int out, int row) {
  if (!kFlank.contains(out, row)) return std::nullopt;
  if (past_rim(out, row) < 0) return colour::kWhite;
  const bool outline = !kFlank.contains(out + 1, row) || !kFlank.contains(out, row - 1);
  const bool shadow = past_rim(out, row) < 48 || kHousing.contains(out - 1, row - 2);
  return outline || shadow ? colour::kBlack : colour::kRed;
}

/// The highlights on the tread repeat the curve of the tyre's shoulder, every four columns.
std::optional<Pixel> tyre(int out, int row, bool turned) {
  const auto on_curve = [row](int x) {
    return kTyreShoulder.reaches(x, row) &&
           !(kTyreShoulder.reaches(x + 1, row) && kTyreShoulder.reaches(x, row - 1));
  };
  if (!kTyreShoulder.reaches(out, row)) return std::nullopt;
  if (row == kSideFirstRow) return (out % 2 == 0) == turned ? colour::kWhite : colour::kBlack;
  if (on_curve(out)) return colour::kWhite;
  for (int groove = 4; groove <= 20; groove += 4) {
    const bool lit = row < 139 + (groove / 4 % 2 == turned ? 6 : 0);
    if (lit && on_curve(out + groove)) return colour::kWhite;
  }
  return colour::kBlack;
}

}  // namespace

std::optional<Pixel> cockpit_side(int out, int row, bool tread_turned) {
  if (const auto pixel = mirror(out, row)) return pixel;
  if (const auto pixel = flank(out, row)) return pixel;
  return tyre(out, row, tread_turned);
}

}  // namespace revs
