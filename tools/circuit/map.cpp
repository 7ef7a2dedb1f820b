#include "tools/circuit/map.hpp"

#include <png.h>

#include <algorithm>
#include <array>

#include "revs/render/stroke_font.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

using Rgb = std::array<revs::u8, 3>;

constexpr Rgb kPaper = {250, 249, 244};
constexpr Rgb kInk = {30, 34, 42};
constexpr Rgb kTarmac = {150, 158, 170};
constexpr Rgb kSourceRed = {215, 25, 35};
constexpr Rgb kCornerBlue = {20, 80, 170};

// Sizes are in pixels.
constexpr int kMapSize = 1400;  // of the circuit's longer side
constexpr int kLeastSheetWidth = 1100;
constexpr int kMargin = 70;
constexpr int kHeading = 110;

/// A picture, in which x runs right and y runs down.
class Sheet {
 public:
  Sheet(int width, int height) : width_(width), height_(height), pixels_(width * height, kPaper) {}

  void line(Point from, Point to, double thickness, Rgb colour) {
    const Bounds box({from, to});
    const auto within = [](double at, int size) {
      return static_cast<int>(std::clamp<double>(at, 0, size));
    };
    const double reach = thickness / 2 + 2;
    for (int y = within(box.low.imag() - reach, height_);
         y < within(box.high.imag() + reach, height_); ++y) {
      for (int x = within(box.low.real() - reach, width_);
           x < within(box.high.real() + reach, width_); ++x) {
        const double away = length(nearest_on_segment(from, to, Point(x, y)) - Point(x, y));
        const double cover = std::clamp(thickness / 2 + 0.5 - away, 0.0, 1.0);
        Rgb& pixel = pixels_[y * width_ + x];
        for (int i = 0; i < 3; ++i)
          pixel[i] = static_cast<revs::u8>(std::lround(pixel[i] + cover * (colour[i] - pixel[i])));
      }
    }
  }

  /// `size` is the step of the font's grid.
  void text(const std::string& words, Point top_left, double size, Rgb colour) {
    revs::for_each_stroke(words, [&](const revs::Stroke& stroke) {
      line(top_left + size * Point(stroke.from_x, stroke.from_y),
           top_left + size * Point(stroke.to_x, stroke.to_y), 0.75 * size, colour);
    });
  }

  std::vector<revs::u8> png() const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    image.width = width_;
    image.height = height_;
    image.format = PNG_FORMAT_RGB;
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    std::vector<revs::u8> file(size);
    if (!png_image_write_to_memory(&image, file.data(), &size, 0, pixels_.data(), 0, nullptr))
      throw Refusal(std::string("cannot make the picture: ") + image.message);
    file.resize(size);
    return file;
  }

 private:
  int width_;
  int height_;
  std::vector<Rgb> pixels_;
};

void draw_loop(Sheet& sheet, const Loop& loop, double thickness, Rgb colour) {
  for (std::size_t i = 0; i < loop.size(); ++i)
    sheet.line(loop[i], loop[(i + 1) % loop.size()], thickness, colour);
}

void draw_start(Sheet& sheet, const Loop& road, double thickness) {
  const Point way = direction_at(road, 0, 2);
  const Point side = left_of(way) * (thickness / 2 + 6);
  sheet.line(road[0] - side, road[0] + side, 4, kInk);
  const Point tail = road[0] + side + 10.0 * unit(side);
  const Point tip = tail + 44.0 * way;
  sheet.line(tail, tip, 2.5, kInk);
  for (const double barb : {-7.0, 7.0}) sheet.line(tip, tip + way * Point(-12, barb), 2.5, kInk);
}

Point mean_of(const Loop& points) {
  Point sum;
  for (const Point point : points) sum += point;
  return sum / static_cast<double>(points.size());
}

}  // namespace

Loop laid_over(const Loop& line, const Loop& road) {
  constexpr int kRounds = 12;
  constexpr double kProbes = 400;
  Loop moved = line;
  const auto move = [&moved](Point from, Point to, double scale) {
    for (Point& point : moved) point = to + scale * (point - from);
  };
  const Bounds from(line);
  const Bounds to(road);
  move(from.centre(), to.centre(), length(to.size()) / length(from.size()));
  for (int round = 0; round < kRounds; ++round) {
    const Loop probes = resample(moved, perimeter(moved) / kProbes);
    Loop feet;
    for (const Point probe : probes) feet.push_back(nearest_on_loop(road, probe));
    const Point probe_mean = mean_of(probes);
    const Point foot_mean = mean_of(feet);
    double together = 0;
    double spread = 0;
    for (std::size_t i = 0; i < probes.size(); ++i) {
      together += dot(probes[i] - probe_mean, feet[i] - foot_mean);
      spread += std::norm(probes[i] - probe_mean);
    }
    move(probe_mean, foot_mean, std::clamp(together / spread, 0.9, 1.1));
  }
  return moved;
}

std::vector<revs::u8> draw_map(const Road& road, const Loop& source) {
  const Bounds bounds(road.centre);
  const double zoom = kMapSize / std::max(bounds.size().real(), bounds.size().imag());
  const int width =
      std::max(kLeastSheetWidth, static_cast<int>(zoom * bounds.size().real()) + 2 * kMargin);
  const int height = static_cast<int>(zoom * bounds.size().imag()) + 2 * kMargin + kHeading;
  const auto on_sheet = [&](Loop loop) {
    for (Point& point : loop)
      point = Point(width, height + kHeading) / 2.0 + zoom * std::conj(point - bounds.centre());
    return loop;
  };

  Sheet sheet(width, height);
  const Loop centre = on_sheet(road.centre);
  const double thickness = std::clamp(zoom * road.width, 4.0, 60.0);
  draw_loop(sheet, centre, thickness, kTarmac);
  draw_loop(sheet, on_sheet(source), 1.2, kSourceRed);
  draw_start(sheet, centre, thickness);
  int number = 0;
  for (const Corner& corner : road.corners()) {
    constexpr double kSize = 2.5;
    const std::string label = std::to_string(++number);
    // The sheet's y runs down, which swaps left and right.
    const Point outside = std::copysign(thickness / 2 + 20, corner.degrees) *
                          left_of(direction_at(centre, corner.apex));
    const Point half = kSize / 2 * Point(revs::text_width(label), revs::kGlyphHeight);
    sheet.text(label, centre[corner.apex] + outside - half, kSize, kCornerBlue);
  }

  constexpr double kBarMetres = 200;
  sheet.text(road.name, {30, 24}, 5, kInk);
  sheet.text(road.summary(), {30, 70}, 2, kInk);
  if (!source.empty()) sheet.text("The line that it came from", {30, 94}, 2, kSourceRed);
  const Point bar(30, height - 20);
  sheet.line(bar, bar + zoom * kBarMetres, 3, kInk);
  sheet.text(decimal(kBarMetres) + " m", bar + Point(zoom * kBarMetres + 12, -6), 2, kInk);
  return sheet.png();
}

}  // namespace circuit
