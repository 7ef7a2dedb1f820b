#include "revs/render/classic/wide_view.hpp"

#include <cstdio>
#include <cstdlib>

#include "revs/race/ghost.hpp"

namespace revs {
namespace {

/// No rival has these colours.
constexpr std::array<Pixel, kPlayers> kPlayerColours = {colour::kYellow, colour::kMagenta};

constexpr i32 kSteepestClimb = 200 * kUnit;

Pose pose_of(const Seat& seat, bool smooth) {
  const Motion& motion = seat.game().motion();
  return smooth ? motion.at(seat.machine().now()) : motion.latest();
}

/// The car that has a driver's eye at `eye`. `climb` is over 120 units.
Car car_round(const Vector& eye, int yaw, i32 climb, Pixel body) {
  const Vector heading = Vector{sine(yaw), 0, cosine(yaw)}.scaled(120 * kUnit, kSineBits);
  return {eye - Vector{0, 172 * kUnit, 0}, {heading.x, climb, heading.z}, body};
}

void draw_time_lost(int hundredths, const Layout& layout, const Picture& picture) {
  const int size = std::min(std::abs(hundredths), 9999);
  std::array<char, 16> text{};
  std::snprintf(text.data(), text.size(), "%c%d.%02d", hundredths < 0 ? '-' : '+', size / 100,
                size % 100);
  // A canvas that begins just under the game's own text.
  const int top = 21 * layout.pixel_height;
  const Canvas canvas({picture.row(top), picture.width, picture.height - top, picture.pitch},
                      Canvas::Top{layout.pixel_height});
  canvas.fill(Canvas::kSize / 2 - 28, 0, 56, 12, colour::kBlack);
  canvas.centred_text(2, text.data(), hundredths > 0 ? colour::kRed : colour::kGreen);
}

}  // namespace

void WideView::prepare(const Seat& seat, Seat& spare) {
  if (!seat.game().has_unpacked() || surveyed_track_ == seat.game().track_checksum()) return;
  surveyed_track_ = seat.game().track_checksum();
  shapes_ = read_shapes(seat.memory());
  spare = seat;
  circuit_.survey(spare.machine());
}

void WideView::draw(const Subject& subject, const Layout& layout, const Picture& picture) {
  const Seat& seat = subject.session.seat(subject.player);
  const Backdrop& backdrop = seat.game().motion().backdrop();
  const Pose pose = pose_of(seat, subject.smooth);

  car_count_ = 0;
  if (backdrop.has_rivals) add_rivals(subject, pose);
  if (subject.session.machines() > 1) add_other_player(subject);
  const std::optional<int> lost =
      backdrop.has_rivals ? std::nullopt : add_ghost(subject, pose.camera);
  scene_.draw({circuit_, shapes_, pose.camera, backdrop, {cars_.data(), car_count_}}, layout,
              picture);
  if (lost) draw_time_lost(*lost, layout, picture);
}

void WideView::add_rivals(const Subject& subject, const Pose& pose) {
  const int own = subject.session.seat(subject.player).game().motion().backdrop().player;
  const int rivals = subject.session.machines() > 1 ? kDrivers - kPlayers : kDrivers;
  for (int driver = 0; driver < rivals; ++driver) {
    if (driver == own) continue;
    const CarPlace& place = pose.cars[driver];
    cars_[car_count_++] = {circuit_.position(place), circuit_.direction(place),
                           kTrackPalette[driver % 4]};
  }
}

// From their own camera, so that their spins and their trips over the grass show.
void WideView::add_other_player(const Subject& subject) {
  const int other = 1 - subject.player;
  const Seat& seat = subject.session.seat(other);
  if (!seat.game().on_track() || subject.session.link().presence(other) == Link::Presence::kDone)
    return;
  const Camera camera = pose_of(seat, subject.smooth).camera;
  const i32 climb = camera.pitch * 120 * kUnit / (32 * kLine);
  cars_[car_count_++] = car_round(camera.position, camera.yaw, climb, kPlayerColours[other]);
}

std::optional<int> WideView::add_ghost(const Subject& subject, const Camera& camera) {
  const Seat& seat = subject.session.seat(subject.player);
  const LapRecorder::Progress* const lap = seat.game().laps().progress();
  if (!subject.ghost || !lap) return std::nullopt;
  const Ghost ghost(*subject.ghost, *lap);

  // The camera reaches a tick's record one tick later.
  const int time =
      subject.smooth ? seat.game().motion().ticks_since(lap->time, seat.machine().now()) - 256 : 0;
  const Path::Point point = ghost.at(time);
  const Vector step = (ghost.at(time + 256).position - point.position).wrapped();
  const i32 climb = static_cast<i32>(i64{step.y} * 120 * kUnit /
                                     std::max(to_polar(step.x, step.z).distance, 30 * kUnit));
  const Vector gap = (point.position - camera.position).wrapped();
  constexpr i32 kInTheCockpit = 45 * kUnit;  // where it would only block the view
  if (to_polar(gap.x, gap.z).distance > kInTheCockpit) {
    Car& car = cars_[car_count_++] =
        car_round(point.position, point.yaw, std::clamp(climb, -kSteepestClimb, kSteepestClimb),
                  colour::kCyan);
    car.ghost = true;
  }
  return static_cast<int>(ghost.time_lost() * Pace::true_tick(seat.memory()) * 100 /
                          (256 * emu::kCyclesPerSecond));
}

}  // namespace revs
