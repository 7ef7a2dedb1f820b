#include "revs/render/ui/hud.hpp"

#include "revs/render/livery.hpp"

namespace revs::ui {
namespace {

// These are in units. Everything but the dials lies in the top third of the picture, above the
// horizon.
constexpr int kInset = 7;  // from the picture's edges
constexpr int kLabel = 7;  // the size of ordinary text
constexpr int kRow = 11;   // the height of a row of that text
constexpr int kLampsTop = 62;
constexpr int kMessageTop = 64;

/// Draws text on a slanted box that fits it, centred across the picture. `top` and `height` are in
/// units.
void draw_banner(const Graphics& gfx, int top, int height, std::string_view text,
                 const TextStyle& text_style, Rgb background) {
  if (text.empty()) return;
  const int width = gfx.text_width(text, text_style) + gfx.px(height);
  const Rect rect = {(gfx.width() - width) / 2, gfx.px(top), width, gfx.px(height)};
  gfx.slanted_box(rect, background);
  gfx.write(rect, text, text_style);
}

/// Draws the place, the lap and what is left to go, at the top left. Returns the y below them.
int draw_standing(const Graphics& gfx, const Readout& readout) {
  const int row = gfx.px(kRow + 1);
  const int left = gfx.px(kInset);
  const Rect place = {left, gfx.px(kInset), gfx.px(38), 2 * row + gfx.px(1)};
  const bool placed = !readout.place.empty();
  if (placed) {
    gfx.slanted_box(place, ink::kNavy);
    gfx.write(place, readout.place, {16, ink::kWhite, Align::kCentre});
  }
  const Rect lower = {placed ? place.right() + gfx.px(2) : left, place.bottom() - row, gfx.px(68),
                      row};
  const Rect upper = {lower.x + (row + gfx.px(1)) / kLean, place.y, lower.width, row};
  gfx.slanted_box(upper, ink::kYellow);
  gfx.write(upper, readout.heading, {kLabel, ink::kNavy, Align::kCentre});
  if (readout.to_go.empty() && !placed) return upper.bottom() + gfx.px(2);
  if (!readout.to_go.empty()) {
    gfx.slanted_box(lower, readout.ending ? ink::kRed : ink::kNavy);
    gfx.write(lower, readout.to_go, {kLabel, ink::kWhite, Align::kCentre});
  }
  return place.bottom() + gfx.px(2);
}

/// Draws the gaps to the cars ahead and behind, or to the ghost, and the best possible lap.
void draw_gaps(const Graphics& gfx, const Readout& readout, const Liveries& liveries, int top) {
  Rect rect = {gfx.px(kInset), top, gfx.px(120), gfx.px(kRow)};
  for (const Readout::Gap* gap : {&readout.ahead, &readout.behind}) {
    if (!gap->driver) continue;
    const Rect chip = {rect.x, rect.y, gfx.px(11), rect.height};
    const Rgb body = kLiveries[liveries[*gap->driver]].body;
    gfx.slanted_box(rect, ink::kNavy);
    gfx.slanted_box(chip, body);
    const bool light = (body >> 8 & 0xFF) > 0xA0;  // judged by its green
    gfx.chevron(chip, {0, gap == &readout.ahead ? -1 : 1}, 5, light ? ink::kNavy : ink::kWhite);
    const Rect words = {chip.right() + gfx.px(3), rect.y, rect.width - gfx.px(17), rect.height};
    gfx.write(words, gap->name, {kLabel, ink::kWhite});
    gfx.write(words, gap->seconds, {kLabel, ink::kYellow, Align::kRight});
    rect.y += rect.height + gfx.px(1);
  }
  rect.width = gfx.px(72);
  const auto add_row = [&](std::string_view label, const Text& value, Rgb colour) {
    if (value.empty()) return;
    gfx.slanted_box(rect, ink::kNavy);
    gfx.write(rect.inset(gfx.px(3)), label, {kLabel, ink::kPale});
    gfx.write(rect.inset(gfx.px(3)), value, {kLabel, colour, Align::kRight});
    rect.y += rect.height + gfx.px(1);
  };
  const bool losing = readout.ghost.seconds.view().substr(0, 1) == "+";
  add_row(readout.ghost.name, readout.ghost.seconds, losing ? 0xFF6858 : ink::kGreen);
  add_row("IDEAL", readout.best_possible, ink::kPurple);
}

/// A car that is alongside has a red arrow to its side. One that is behind has an arrow of its own
/// colour, at the foot of the picture and across from the player by as much as the car is.
void draw_nearby_cars(const Graphics& gfx, const Readout& readout) {
  constexpr int kSize = 14;
  constexpr int kToTheSide = 84;
  constexpr int kRoadWidth = 150;  // as it is spread along the foot of the picture
  for (const Readout::Nearby& car : readout.nearby) {
    const int side = car.rightwards < 0 ? -1 : 1;
    const int across = car.is_alongside ? side * kToTheSide
                                        : std::clamp(car.rightwards, -45, 45) * kRoadWidth / 100;
    const Rect rect = {gfx.width() / 2 + gfx.px(across - kSize / 2),
                       gfx.height() - gfx.px(car.is_alongside ? 4 * kSize : kSize + 2),
                       gfx.px(kSize), gfx.px(kSize)};
    gfx.slanted_box(rect, car.is_alongside ? ink::kRed : ink::kWhite);
    gfx.chevron(rect, car.is_alongside ? Graphics::Point{side, 0} : Graphics::Point{0, 1}, 9,
                car.is_alongside ? ink::kWhite : tone(kLiveries[car.livery].body, 75));
  }
}

void draw_sectors(const Graphics& gfx, const Readout& readout, const Rect& row) {
  // These are indexed by Verdict.
  constexpr std::array<Rgb, 4> kBackgrounds = {ink::kNavy, ink::kYellow, ink::kGreen, ink::kPurple};
  for (int number = 0; number < kSectors; ++number) {
    const Readout::Sector& sector = readout.sectors[number];
    const Rect rect = {row.x + number * gfx.px(30) - gfx.px(7), row.y, gfx.px(29), row.height};
    const bool driven = sector.verdict != Readout::Sector::Verdict::kToCome;
    gfx.slanted_box(rect, kBackgrounds[static_cast<int>(sector.verdict)]);
    gfx.write(rect, sector.seconds, {kLabel, driven ? ink::kNavy : ink::kDim, Align::kCentre});
  }
}

/// Draws the lap's time, its sectors, and the last and best laps, centred on the column `middle`.
/// Returns the y below them.
int draw_times(const Graphics& gfx, const Readout& readout, int middle) {
  Rect rect = {middle - gfx.px(38), gfx.px(kInset), gfx.px(76), gfx.px(17)};
  if (!readout.lap_time.empty()) {
    gfx.slanted_box(rect, ink::kNavy);
    gfx.write(rect, readout.lap_time, {11, ink::kWhite, Align::kCentre});
    rect.y += rect.height + gfx.px(1);
  }
  rect.height = gfx.px(kRow);
  if (!readout.sectors[0].seconds.empty()) {
    draw_sectors(gfx, readout, rect);
    rect.y += rect.height + gfx.px(1);
  }
  const auto add_row = [&](std::string_view label, const Text& time, Rgb colour) {
    if (time.empty()) return;
    gfx.slanted_box(rect, ink::kNavy);
    gfx.write(rect.inset(gfx.px(4)), label, {kLabel, ink::kPale});
    gfx.write(rect.inset(gfx.px(4)), time, {kLabel, colour, Align::kRight});
    rect.y += rect.height + gfx.px(1);
  };
  add_row("LAST", readout.last_lap, ink::kWhite);
  add_row("BEST", readout.best_lap, ink::kYellow);
  add_row("POLE", readout.pole, ink::kPurple);
  return rect.y;
}

void draw_lights(const Graphics& gfx, Timing::Lights lights, int middle, int top) {
  if (lights == Timing::Lights::kNone) return;
  const Rect rect = {middle - gfx.px(38), top, gfx.px(76), gfx.px(22)};
  const Rgb lamp = lights == Timing::Lights::kGo     ? ink::kGreen
                   : lights == Timing::Lights::kStop ? ink::kRed
                                                     : ink::kSlate;
  gfx.slanted_box(rect, ink::kNavy);
  for (int i = -1; i <= 1; ++i) {
    const Graphics::Point centre = {(middle + gfx.px(2) + i * gfx.px(22)) * kSubpixels,
                                    top * kSubpixels + rect.height * kSubpixels / 2};
    gfx.disc(centre, gfx.px(8 * kSubpixels), lamp);
    // A small highlight makes the lamp look round.
    gfx.disc({centre.x - gfx.px(3 * kSubpixels), centre.y - gfx.px(3 * kSubpixels)},
             gfx.px(2 * kSubpixels),
             mix(lamp, ink::kWhite, Fraction{lamp == ink::kSlate ? 30 : 130}));
  }
}

void draw_dials(const Graphics& gfx, const Readout& readout) {
  constexpr int kBars = 16;
  constexpr int kFirstRedBar = 13;
  constexpr int kRevsInABar = 8;
  const int height = gfx.px(26);
  const int pitch = gfx.px(7) - gfx.px(1) / 2;
  const Rect whole = {gfx.width() - gfx.px(kInset + 5) - kBars * pitch,
                      gfx.height() - gfx.px(kInset) - height, kBars * pitch, height};
  const Rect gear = {whole.right() - gfx.px(25), whole.y, gfx.px(25), height};
  const Rect speed = {whole.x, whole.y, gear.x - gfx.px(2) - whole.x, height};
  gfx.slanted_box(speed, ink::kNavy);
  gfx.write({speed.x, speed.y, speed.width - gfx.px(32), height}, readout.speed,
            {14, ink::kWhite, Align::kRight});
  gfx.write({speed.right() - gfx.px(28), speed.y + gfx.px(11), gfx.px(24), gfx.px(kRow)},
            readout.speed_unit, {kLabel, ink::kPale});
  gfx.slanted_box(gear, ink::kYellow);
  gfx.write(gear, readout.gear, {16, ink::kNavy, Align::kCentre});
  for (int bar = 0; bar < kBars; ++bar) {
    const Rgb lit = bar < kFirstRedBar ? ink::kWhite : ink::kRed;
    gfx.slanted_box(
        {whole.x + gfx.px(5) + bar * pitch, whole.y - gfx.px(7), pitch - gfx.px(1), gfx.px(5)},
        bar * kRevsInABar < readout.revs.count ? lit : ink::kNavy);
  }
}

}  // namespace

void Hud::draw(const Graphics& gfx, const Scene& scene, const Readout& readout,
               CameraMount camera) {
  draw_gaps(gfx, readout, scene.liveries, draw_standing(gfx, readout));
  // On the narrowest pictures the gaps reach almost to the middle, so the times move to the right.
  const int middle = std::max(gfx.width() / 2, gfx.px(172));
  draw_lights(gfx, readout.lights, middle, draw_times(gfx, readout, middle));
  map_.draw(gfx, scene, {gfx.width() - gfx.px(kInset), gfx.px(kInset - 2)}, gfx.px(68));
  draw_aid_lamps(gfx, scene.aid_activity);
  if (camera != CameraMount::kCockpit) draw_dials(gfx, readout);
  if (camera == CameraMount::kChase || camera == CameraMount::kNose) draw_nearby_cars(gfx, readout);
  const int size = readout.message.view().size() > 16 ? kLabel : 11;
  draw_banner(gfx, kMessageTop, size + 6, readout.message, {size, ink::kNavy, Align::kCentre},
              ink::kYellow);
}

void draw_aid_lamps(const Graphics& gfx, const AidActivity& aid_activity) {
  constexpr std::array<const char*, 3> kNames = {"GRIP", "BRAKE", "STEER"};
  const std::array<bool, 3> acting = {aid_activity.steadies, aid_activity.brakes,
                                      aid_activity.steers};
  Rect rect = {gfx.px(kInset), gfx.px(kLampsTop), gfx.px(40), gfx.px(kRow)};
  for (int aid = 0; aid < static_cast<int>(aid_activity.aids); ++aid) {
    gfx.slanted_box(rect, acting[aid] ? ink::kGreen : ink::kNavy);
    gfx.write(rect, kNames[aid], {kLabel, acting[aid] ? ink::kNavy : ink::kDim, Align::kCentre});
    rect.y += rect.height + gfx.px(1);
  }
}

void draw_caption(const Graphics& gfx, std::string_view text) {
  draw_banner(gfx, kMessageTop + 18, kRow + 2, text,
              {kLabel, ink::kWhite, Align::kCentre, TextStyle::Case::kMixed}, ink::kNavy);
}

}  // namespace revs::ui
