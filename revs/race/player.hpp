// One seat, and the person in it.
#pragma once

#include <optional>
#include <utility>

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

  void arrive() override;

  Seat& seat() { return seat_; }
  const Seat& seat() const { return seat_; }
  LapRecorder& laps() { return laps_; }
  const LapRecorder& laps() const { return laps_; }
  Motors motors() const { return seat_.game().is_driving() ? rumble_.motors() : Motors{}; }
  /// The worst since the last call. It is taken at the end of every frame, so no state holds it.
  std::optional<Jolt> take_jolt() { return std::exchange(jolt_, std::nullopt); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(seat_, driver_, rumble_, laps_);
  }

 private:
  void sit_down() override;
  void begin_tick(const CarState& car) override { rumble_.feel_road(car); }
  void steer(const CarState& car, const SeatSettings& settings, Command& command) override;
  void drive(const CarState& car, const SeatSettings& settings, Command& command) override;
  void feel(const Jolt& jolt) override;
  void cross_line(Hundredths since_last, const DriverName& name) override;
  void move(Milepost milepost, u8 assists, const Motion& motion) override;
  void abandon_lap() override { laps_.abandon_lap(); }

  Seat seat_;
  Driver driver_;
  Rumble rumble_;
  LapRecorder laps_;
  std::optional<Jolt> jolt_;
};

}  // namespace revs
