// One seat, and the person in it.
#pragma once

#include <optional>
#include <utility>

#include "revs/drive/adviser.hpp"
#include "revs/drive/copilot.hpp"
#include "revs/drive/driver.hpp"
#include "revs/drive/rumble.hpp"
#include "revs/game/seat.hpp"
#include "revs/race/lap_recorder.hpp"

namespace revs {

class Player final : public Occupant {
 public:
  explicit Player(AcornRoms roms = {}) : seat_(std::move(roms)) {}

  /// Once a frame, before the seat runs.
  void take_input(const Pad& pad, const MenuInput& menu, const SeatSettings& settings);

  /// The aids see these for as long as the seat is running, and nothing between times.
  void look_at(const Situation* world) { world_ = world; }

  void arrive() override;

  Seat& seat() { return seat_; }
  const Seat& seat() const { return seat_; }
  LapRecorder& laps() { return laps_; }
  const LapRecorder& laps() const { return laps_; }
  Motors motors() const { return seat_.game().is_driving() ? rumble_.motors() : Motors{}; }
  AidActivity aid_activity() const { return copilot_.aid_activity(); }
  Advice advice() const { return seat_.game().is_driving() ? adviser_.advice() : Advice::kNone; }
  /// The worst since the last call. It is taken at the end of every frame, so no state holds it.
  std::optional<Jolt> take_jolt() { return std::exchange(jolt_, std::nullopt); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(seat_, driver_, rumble_, laps_);
    archive.since(2, copilot_);
    archive.since(2, adviser_);
  }

 private:
  /// A session's first tick has no other to go by.
  bool can_see() const { return world_ && seat_.game().on_track(); }

  void sit_down() override;
  void begin_tick(const CarState& car) override { rumble_.feel_road(car); }
  void steer(const CarState& car, const SeatSettings& settings, Command& command) override;
  void drive(const CarState& car, const SeatSettings& settings, Command& command) override;
  void feel(const Jolt& jolt) override;
  void cross_line(Hundredths since_last, const DriverName& name) override;
  void move(LapDistance lap_distance, u8 assists, const Motion& motion) override;
  void abandon_lap() override { laps_.abandon_lap(); }

  Seat seat_;
  Driver driver_;
  Copilot copilot_;
  Adviser adviser_;
  Rumble rumble_;
  LapRecorder laps_;
  std::optional<Jolt> jolt_;
  const Situation* world_ = nullptr;
};

}  // namespace revs
