#include "revs/render/ui/hud.hpp"

#include "revs/render/livery.hpp"

namespace revs::ui {
namespace {

// In units. All but the dials lies in the top third of the picture, above the horizon.
constexpr int kInset = 7;
constexpr int kLabel = 7;
constexpr int kRow = 11;
constexpr int kLampsTop = 62;
constexpr int kMessageTop = 64;

/// A slab that is as wide as its text, in the middle of the picture.
void draw_banner(const Easel& u, int top, int height, std::string_view text,
                 const Lettering& lettering, Rgb paper) {
  if (text.empty()) return;
  const int width = u.text_width(text, lettering) + u(height);
  const Plate plate = {(u.width() - width) / 2, u(top), width, u(height)};
  u.slab(plate, paper);
  u.write(plate, text, lettering);
}

/// Returns the row below.
int draw_standing(const Easel& u, const Readout& readout) {
  const int row = u(kRow + 1);
  const int left = u(kInset);
  const Plate place = {left, u(kInset), u(38), 2 * row + u(1)};
  const bool placed = !readout.place.empty();
  if (placed) {
    u.slab(place, ink::kNavy);
    u.write(place, readout.place, {16, ink::kWhite, Align::kCentre});
  }
  const Plate lower = {placed ? place.right() + u(2) : left, place.bottom() - row, u(68), row};
  const Plate upper = {lower.x + (row + u(1)) / 6, place.y, lower.width, row};
  u.slab(upper, ink::kYellow);
  u.write(upper, readout.heading, {kLabel, ink::kNavy, Align::kCentre});
  if (readout.to_go.empty() && !placed) return upper.bottom() + u(2);
  if (!readout.to_go.empty()) {
    u.slab(lower, readout.ending ? ink::kRed : ink::kNavy);
    u.write(lower, readout.to_go, {kLabel, ink::kWhite, Align::kCentre});
  }
  return place.bottom() + u(2);
}

void draw_gaps(const Easel& u, const Readout& readout, int top) {
  Plate plate = {u(kInset), top, u(120), u(kRow)};
  for (const Readout::Gap* gap : {&readout.ahead, &readout.behind}) {
    if (!gap->driver) continue;
    const Plate chip = {plate.x, plate.y, u(11), plate.height};
    const Rgb body = kLiveries[*gap->driver].body;
    u.slab(plate, ink::kNavy);
    u.slab(chip, body);
    const bool light = (body >> 8 & 0xFF) > 0xA0;
    u.chevron(chip, {0, gap == &readout.ahead ? -1 : 1}, 5, light ? ink::kNavy : ink::kWhite);
    const Plate words = {chip.right() + u(3), plate.y, plate.width - u(17), plate.height};
    u.write(words, gap->name, {kLabel, ink::kWhite});
    u.write(words, gap->seconds, {kLabel, ink::kYellow, Align::kRight});
    plate.y += plate.height + u(1);
  }
  plate.width = u(72);
  const auto add_row = [&](std::string_view label, const Text& value, Rgb colour) {
    if (value.empty()) return;
    u.slab(plate, ink::kNavy);
    u.write(plate.inset(u(3)), label, {kLabel, ink::kPale});
    u.write(plate.inset(u(3)), value, {kLabel, colour, Align::kRight});
    plate.y += plate.height + u(1);
  };
  const bool losing = readout.ghost.seconds.view().substr(0, 1) == "+";
  add_row(readout.ghost.name, readout.ghost.seconds, losing ? 0xFF6858 : ink::kGreen);
  add_row("IDEAL", readout.best_possible, ink::kPurple);
}

void draw_sectors(const Easel& u, const Readout& readout, const Plate& row) {
  constexpr std::array<Rgb, 4> kPapers = {ink::kNavy, ink::kYellow, ink::kGreen, ink::kPurple};
  for (int number = 0; number < kSectors; ++number) {
    const Readout::Sector& sector = readout.sectors[number];
    const Plate plate = {row.x + number * u(30) - u(7), row.y, u(29), row.height};
    const bool driven = sector.verdict != Readout::Sector::Verdict::kToCome;
    u.slab(plate, kPapers[static_cast<int>(sector.verdict)]);
    u.write(plate, sector.seconds, {kLabel, driven ? ink::kNavy : ink::kDim, Align::kCentre});
  }
}

/// Returns the row below.
int draw_times(const Easel& u, const Readout& readout, int middle) {
  Plate plate = {middle - u(38), u(kInset), u(76), u(17)};
  if (!readout.lap_time.empty()) {
    u.slab(plate, ink::kNavy);
    u.write(plate, readout.lap_time, {11, ink::kWhite, Align::kCentre});
    plate.y += plate.height + u(1);
  }
  plate.height = u(kRow);
  if (!readout.sectors[0].seconds.empty()) {
    draw_sectors(u, readout, plate);
    plate.y += plate.height + u(1);
  }
  for (const Text* time : {&readout.last_lap, &readout.best_lap}) {
    if (time->empty()) continue;
    const bool best = time == &readout.best_lap;
    u.slab(plate, ink::kNavy);
    u.write(plate.inset(u(4)), best ? "BEST" : "LAST", {kLabel, ink::kPale});
    u.write(plate.inset(u(4)), *time, {kLabel, best ? ink::kYellow : ink::kWhite, Align::kRight});
    plate.y += plate.height + u(1);
  }
  return plate.y;
}

void draw_lights(const Easel& u, Timing::Lights lights, int middle, int top) {
  if (lights == Timing::Lights::kNone) return;
  const Plate plate = {middle - u(38), top, u(76), u(22)};
  const Rgb lamp = lights == Timing::Lights::kGo     ? ink::kGreen
                   : lights == Timing::Lights::kStop ? ink::kRed
                                                     : ink::kSlate;
  u.slab(plate, ink::kNavy);
  for (int i = -1; i <= 1; ++i) {
    const Easel::Point centre = {(middle + u(2) + i * u(22)) * kFine,
                                 top * kFine + plate.height * kFine / 2};
    u.disc(centre, u(8 * kFine), lamp);
    u.disc({centre.x - u(3 * kFine), centre.y - u(3 * kFine)}, u(2 * kFine),
           mix(lamp, ink::kWhite, lamp == ink::kSlate ? 30 : 130));
  }
}

void draw_dials(const Easel& u, const Readout& readout) {
  constexpr int kBars = 16;
  constexpr int kFirstRedBar = 13;
  constexpr int kRevsInABar = 8;
  const int height = u(26);
  const int pitch = u(7) - u(1) / 2;
  const Plate whole = {u.width() - u(kInset + 5) - kBars * pitch, u.height() - u(kInset) - height,
                       kBars * pitch, height};
  const Plate gear = {whole.right() - u(25), whole.y, u(25), height};
  const Plate speed = {whole.x, whole.y, gear.x - u(2) - whole.x, height};
  u.slab(speed, ink::kNavy);
  u.write({speed.x, speed.y, speed.width - u(32), height}, readout.speed,
          {14, ink::kWhite, Align::kRight});
  u.write({speed.right() - u(28), speed.y + u(11), u(24), u(kRow)}, readout.speed_unit,
          {kLabel, ink::kPale});
  u.slab(gear, ink::kYellow);
  u.write(gear, readout.gear, {16, ink::kNavy, Align::kCentre});
  for (int bar = 0; bar < kBars; ++bar) {
    const Rgb lit = bar < kFirstRedBar ? ink::kWhite : ink::kRed;
    u.slab({whole.x + u(5) + bar * pitch, whole.y - u(7), pitch - u(1), u(5)},
           bar * kRevsInABar < readout.revs.count ? lit : ink::kNavy);
  }
}

}  // namespace

void Hud::draw(const Easel& easel, const Scene& scene, const Readout& readout, CameraMount camera) {
  draw_gaps(easel, readout, draw_standing(easel, readout));
  // On the narrowest pictures the gaps reach almost to the middle.
  const int middle = std::max(easel.width() / 2, easel(172));
  draw_lights(easel, readout.lights, middle, draw_times(easel, readout, middle));
  map_.draw(easel, scene, {easel.width() - easel(kInset), easel(kInset - 2)}, easel(68));
  draw_aid_lamps(easel, scene.aid_activity);
  if (camera != CameraMount::kCockpit) draw_dials(easel, readout);
  const int size = readout.message.view().size() > 16 ? kLabel : 11;
  draw_banner(easel, kMessageTop, size + 6, readout.message, {size, ink::kNavy, Align::kCentre},
              ink::kYellow);
}

void draw_aid_lamps(const Easel& easel, const AidActivity& aid_activity) {
  const Easel& u = easel;
  constexpr std::array<const char*, 3> kNames = {"GRIP", "BRAKE", "STEER"};
  const std::array<bool, 3> acting = {aid_activity.steadies, aid_activity.brakes,
                                      aid_activity.steers};
  Plate plate = {u(kInset), u(kLampsTop), u(40), u(kRow)};
  for (int aid = 0; aid < static_cast<int>(aid_activity.aids); ++aid) {
    u.slab(plate, acting[aid] ? ink::kGreen : ink::kNavy);
    u.write(plate, kNames[aid], {kLabel, acting[aid] ? ink::kNavy : ink::kDim, Align::kCentre});
    plate.y += plate.height + u(1);
  }
}

void draw_caption(const Easel& easel, std::string_view text) {
  draw_banner(easel, kMessageTop + 18, kRow + 2, text,
              {kLabel, ink::kWhite, Align::kCentre, Lettering::Case::kMixed}, ink::kNavy);
}

}  // namespace revs::ui
