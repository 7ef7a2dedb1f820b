#include "revs/render/ui/hud.hpp"

#include "revs/render/livery.hpp"
#include "revs/render/ui/page_parts.hpp"

namespace revs::ui {
namespace {

// These are in units. Everything but the dials lies in the top third of the picture, above the
// horizon.
constexpr int kInset = 6;  // from the picture's edges
constexpr int kLabel = 7;  // the size of ordinary text
constexpr int kRow = 10;   // the height of a row of that text
constexpr int kLampsTop = 54;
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
  const int row = gfx.px(kRow - 1);
  const int left = gfx.px(kInset);
  const Rect place = {left, gfx.px(kInset), gfx.px(27), 2 * row + gfx.px(1)};
  const bool placed = !readout.place.empty();
  if (placed) {
    gfx.slanted_box(place, ink::kNavy);
    gfx.write(place, readout.place, {14, ink::kWhite, Align::kCentre});
  }
  const int x = placed ? place.right() + gfx.px(2) : left;
  const bool is_last_lap = readout.ending && readout.to_go.empty();
  const Rect upper = draw_label(gfx, {x + (row + gfx.px(1)) / kLean, place.y, 0, row},
                                readout.heading, {kLabel, is_last_lap ? ink::kWhite : ink::kNavy},
                                is_last_lap ? ink::kRed : ink::kYellow);
  if (readout.to_go.empty() && !placed) return upper.bottom() + gfx.px(2);
  if (!readout.to_go.empty()) {
    draw_label(gfx, {x, place.bottom() - row, 0, row}, readout.to_go, {kLabel, ink::kWhite},
               readout.ending ? ink::kRed : ink::kNavy);
  }
  return place.bottom() + gfx.px(2);
}

/// Draws a label and its value on one row, and moves `rect` down to the next. An empty value is
/// left out.
void draw_figure_row(const Graphics& gfx, Rect& rect, std::string_view label, const Text& value,
                     Rgb colour) {
  if (value.empty()) return;
  gfx.slanted_box(rect, ink::kNavy);
  gfx.write(rect.inset(gfx.px(2)), label, {kLabel, ink::kPale});
  gfx.write(rect.inset(gfx.px(2)), value, {kLabel, colour, Align::kRight});
  rect.y += rect.height + gfx.px(1);
}

/// Shortens a long name to its last word.
std::string_view short_name(std::string_view name) {
  constexpr std::size_t kRoom = 8;
  return name.size() > kRoom ? name.substr(name.rfind(' ') + 1) : name;
}

/// Draws the gaps to the cars ahead and behind, or to the ghost, and the best possible lap.
void draw_gaps(const Graphics& gfx, const Readout& readout, const Liveries& liveries, int top) {
  Rect rect = {gfx.px(kInset), top, gfx.px(84), gfx.px(kRow - 1)};
  for (const Readout::Gap* gap : {&readout.ahead, &readout.behind}) {
    if (!gap->driver) continue;
    const Rect chip = {rect.x, rect.y, gfx.px(8), rect.height};
    const Rgb body = kLiveries[liveries[*gap->driver]].body;
    gfx.slanted_box(rect, ink::kNavy);
    gfx.slanted_box(chip, body);
    const bool light = (body >> 8 & 0xFF) > 0xA0;  // judged by its green
    gfx.chevron(chip, {0, gap == &readout.ahead ? -1 : 1}, 5, light ? ink::kNavy : ink::kWhite);
    const Rect words = {chip.right() + gfx.px(1), rect.y, rect.width - gfx.px(10), rect.height};
    const int room = words.width - gfx.text_width(gap->seconds, {kLabel, 0}) - gfx.px(2);
    gfx.write(words, clipped(gfx, short_name(gap->name), room), {kLabel, ink::kWhite});
    gfx.write(words, gap->seconds, {kLabel, ink::kYellow, Align::kRight});
    rect.y += rect.height + gfx.px(1);
  }

  rect.width = gfx.px(72);
  const bool losing = readout.ghost.seconds.view().substr(0, 1) == "+";
  draw_figure_row(gfx, rect, readout.ghost.name, readout.ghost.seconds,
                  losing ? meaning::kLoss : meaning::kGain);
  draw_figure_row(gfx, rect, "IDEAL", readout.best_possible, ink::kPurple);
}

/// A car that is alongside has a red arrow to its side. One that is behind has an arrow of its own
/// colour, at the foot of the picture and across from the player by as much as the car is.
void draw_nearby_cars(const Graphics& gfx, const Readout& readout) {
  constexpr int kSize = 12;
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

/// Draws the sectors that have been driven, and returns whether there are any. Their signs tell a
/// gain from a loss, and the best ever is the only one with white figures.
bool draw_sectors(const Graphics& gfx, const Readout& readout, const Rect& row) {
  using Verdict = Readout::Sector::Verdict;
  // These are indexed by Verdict.
  constexpr std::array<Rgb, 4> kBackgrounds = {0, meaning::kLoss, meaning::kGain,
                                               meaning::kBestEver};
  for (int number = 0; number < kSectors; ++number) {
    const Readout::Sector& sector = readout.sectors[number];
    if (sector.verdict == Verdict::kToCome) return number > 0;
    const Rect rect = {row.x + row.width / 2 + gfx.px(27 * number - 40), row.y, gfx.px(26),
                       row.height};
    gfx.slanted_box(rect, kBackgrounds[static_cast<int>(sector.verdict)]);
    gfx.write(
        rect, sector.seconds,
        {kLabel, sector.verdict == Verdict::kBestEver ? ink::kWhite : ink::kNavy, Align::kCentre});
  }
  return true;
}

/// Draws the lap's time, its sectors, and the last lap or the best, centred on the column `middle`.
void draw_times(const Graphics& gfx, const Readout& readout, int middle) {
  Rect rect = {middle - gfx.px(32), gfx.px(kInset), gfx.px(64), gfx.px(11)};
  if (!readout.lap_time.empty()) {
    gfx.slanted_box(rect, ink::kNavy);
    gfx.write(rect, readout.lap_time, {9, ink::kWhite, Align::kCentre});
    rect.y += rect.height + gfx.px(1);
  }
  rect.height = gfx.px(kRow - 1);
  if (draw_sectors(gfx, readout, rect)) rect.y += rect.height + gfx.px(1);
  if (readout.is_new_lap) {
    draw_figure_row(gfx, rect, "LAST", readout.last_lap, ink::kWhite);
  } else {
    draw_figure_row(gfx, rect, "BEST", readout.best_lap, ink::kYellow);
  }
  if (readout.pole.view() != readout.best_lap.view())
    draw_figure_row(gfx, rect, "POLE", readout.pole, ink::kPurple);
}

/// The red lamps come on one by one. At the start they give way to a word.
void draw_lights(const Graphics& gfx, const Readout& readout) {
  constexpr int kTop = 40;
  constexpr int kHeight = 22;
  constexpr int kGoShownFor = 150;  // in hundredths of a second
  if (readout.lights == Timing::Lights::kGo && readout.clock.count < kGoShownFor)
    draw_banner(gfx, kTop, kHeight, "GO!", {16, ink::kNavy, Align::kCentre}, meaning::kGo);
  if (readout.red_lights == 0) return;
  const int middle = gfx.width() / 2;
  const Rect rect = {middle - gfx.px(38), gfx.px(kTop), gfx.px(76), gfx.px(kHeight)};
  gfx.slanted_box(rect, ink::kNavy);
  for (int lamp = 0; lamp < Timing::kRedLights; ++lamp) {
    const bool is_lit = lamp < readout.red_lights;
    const Graphics::Point centre = {(middle + gfx.px(2) + (lamp - 1) * gfx.px(22)) * kSubpixels,
                                    rect.y * kSubpixels + rect.height * kSubpixels / 2};
    gfx.disc(centre, gfx.px((is_lit ? 9 : 5) * kSubpixels), is_lit ? meaning::kStop : ink::kSlate);
    // A small highlight makes a lit lamp look round.
    if (is_lit)
      gfx.disc({centre.x - gfx.px(3 * kSubpixels), centre.y - gfx.px(3 * kSubpixels)},
               gfx.px(2 * kSubpixels), mix(meaning::kStop, ink::kWhite, Fraction{180}));
  }
}

void draw_dials(const Graphics& gfx, const Readout& readout) {
  constexpr int kBars = 16;
  constexpr int kFirstRedBar = 13;
  constexpr int kRevsInABar = 8;
  const int height = gfx.px(15);
  const int pitch = gfx.px(5) - gfx.px(1) / 2;
  const Rect whole = {gfx.width() - gfx.px(kInset + 4) - kBars * pitch,
                      gfx.height() - gfx.px(kInset) - height, kBars * pitch, height};
  const Rect gear = {whole.right() - gfx.px(16), whole.y, gfx.px(16), height};
  const Rect speed = {whole.x, whole.y, gear.x - gfx.px(1) - whole.x, height};
  const int unit_width = gfx.text_width(readout.speed_unit, {kLabel, 0}) + gfx.px(2);
  gfx.slanted_box(speed, ink::kNavy);
  gfx.write({speed.x, speed.y, speed.width - unit_width - gfx.px(2), height}, readout.speed,
            {11, ink::kWhite, Align::kRight});
  gfx.write({speed.right() - unit_width, speed.y + gfx.px(4), 0, gfx.px(kRow)}, readout.speed_unit,
            {kLabel, ink::kPale});
  gfx.slanted_box(gear, ink::kYellow);
  gfx.write(gear, readout.gear, {13, ink::kNavy, Align::kCentre});
  // The bars at the red line are taller, too.
  for (int bar = 0; bar < kBars; ++bar) {
    const bool is_red = bar >= kFirstRedBar;
    const int tall = gfx.px(is_red ? 5 : 3);
    gfx.slanted_box(
        {whole.x + gfx.px(3) + bar * pitch, whole.y - gfx.px(1) - tall, pitch - gfx.px(1), tall},
        bar * kRevsInABar >= readout.revs.count ? ink::kNavy
        : is_red                                ? ink::kRed
                                                : ink::kWhite);
  }
}

/// Draws the title of a race or of its finish, at the top left, like a television caption.
void draw_card(const Graphics& gfx, const Readout::Card& card, const Liveries& liveries) {
  const int left = gfx.px(2 * kInset);
  const int size = card.title.view().size() > 8 ? 14 : 22;
  Rect rect = draw_label(gfx, {left, gfx.px(2 * kInset), 0, gfx.px(size + 10)}, card.title,
                         {size, ink::kWhite}, ink::kRed);
  draw_chequers(gfx, rect.right() + gfx.px(2), rect.y, rect.height);
  rect = draw_label(gfx, {left, rect.bottom() + gfx.px(2), 0, gfx.px(kTextRow)}, card.subtitle,
                    {kLabel, ink::kNavy}, ink::kWhite);
  for (int place = 0; place < card.drivers.size(); ++place) {
    rect = {left, rect.bottom() + gfx.px(1), gfx.px(104), rect.height};
    Page::Row row = {Text() << place + 1, card.drivers[place].name};
    row.driver = liveries[*card.drivers[place].driver];
    draw_table_row(gfx, row, rect);
  }
}

}  // namespace

void Hud::draw(const Graphics& gfx, const Scene& scene, const Readout& readout, CameraMount camera,
               HudShown shown) {
  if (shown == HudShown::kOff) return;
  const int size = readout.message.view().size() > 16 ? kLabel : 11;
  draw_banner(gfx, kMessageTop, size + 6, readout.message, {size, ink::kNavy, Align::kCentre},
              ink::kYellow);
  if (readout.card) return draw_card(gfx, *readout.card, scene.liveries);

  const int below = draw_standing(gfx, readout);
  draw_lights(gfx, readout);
  if (camera != CameraMount::kCockpit) draw_dials(gfx, readout);
  if (shown == HudShown::kMinimal) return;
  draw_gaps(gfx, readout, scene.liveries, below);
  draw_times(gfx, readout, gfx.width() / 2);
  map_.draw(gfx, scene, {gfx.width() - gfx.px(kInset), gfx.px(kInset - 2)}, gfx.px(46));
  draw_aid_lamps(gfx, scene.aid_activity);
  if (camera == CameraMount::kChase || camera == CameraMount::kNose) draw_nearby_cars(gfx, readout);
}

// Each lamp has a place of its own, so that none jumps about as the others come and go.
void draw_aid_lamps(const Graphics& gfx, const AidActivity& aid_activity) {
  constexpr std::array<const char*, 3> kNames = {"GRIP", "BRAKE", "STEER"};
  const std::array<bool, 3> acting = {aid_activity.steadies, aid_activity.brakes,
                                      aid_activity.steers};
  for (int aid = 0; aid < static_cast<int>(aid_activity.aids); ++aid) {
    if (acting[aid])
      draw_label(gfx, {gfx.px(kInset), gfx.px(kLampsTop + aid * kRow), 0, gfx.px(kRow - 1)},
                 kNames[aid], {kLabel, ink::kNavy}, ink::kGreen);
  }
}

void draw_caption(const Graphics& gfx, std::string_view text) {
  draw_banner(gfx, kMessageTop + 18, kRow + 2, text,
              {kLabel, ink::kWhite, Align::kCentre, TextStyle::Case::kMixed}, ink::kNavy);
}

}  // namespace revs::ui
