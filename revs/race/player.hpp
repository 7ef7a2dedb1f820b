// One player in a Race: their emulated machine (a Seat), and everything that the core does on their
// behalf. When the running game calls for the controls, a Player reads the pad and applies the
// driving aids. It also works the rumble, records the laps, and drives the modern rivals on
// this machine.
#pragma once

#include <optional>
#include <utility>

#include "revs/drive/adviser.hpp"
#include "revs/drive/driver.hpp"
#include "revs/drive/driving_aids.hpp"
#include "revs/drive/racecraft.hpp"
#include "revs/drive/rumble.hpp"
#include "revs/game/seat.hpp"
#include "revs/race/lap_recorder.hpp"

namespace revs {

class Player final : public SeatClient {
 public:
  explicit Player(AcornRoms roms = {}) : seat_(std::move(roms)) {}

  /// Called once a frame, before the seat runs.
  void take_input(const Pad& pad, const MenuInput& menu, const SeatSettings& settings);

  /// Gives the aids their view of the road. The Race sets this while the seat runs, and clears it
  /// afterwards.
  void set_world_view(const WorldView* world) { world_ = world; }

  void begin_game() override;

  Seat& seat() { return seat_; }
  const Seat& seat() const { return seat_; }
  LapRecorder& laps() { return laps_; }
  const LapRecorder& laps() const { return laps_; }
  Motors motors() const { return seat_.game().is_driving() ? rumble_.motors() : Motors{}; }
  AidActivity aid_activity() const { return aids_.aid_activity(); }
  Advice advice() const { return seat_.game().is_driving() ? adviser_.advice() : Advice::kNone; }
  /// Returns the worst jolt since the last call. It is taken at the end of every frame, so no save
  /// state needs to hold it.
  std::optional<Jolt> take_jolt() { return std::exchange(jolt_, std::nullopt); }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(seat_, driver_, rumble_, laps_);
    archive.since(2, aids_);
    archive.since(2, adviser_);
    archive.since(3, racecraft_);
  }

 private:
  /// The aids cannot act on a session's first tick, because no tick has been recorded for them to
  /// go by.
  bool can_see() const { return world_ && seat_.game().on_track(); }

  void begin_session() override;
  void begin_tick(const CarState& car) override { rumble_.feel_road(car); }
  void steer(const CarState& car, const SeatSettings& settings, Command& command) override;
  void drive(const CarState& car, const SeatSettings& settings, Command& command) override;
  bool drive_rivals(RaceCars& field, const Tick* tick) override;
  Hundredths ideal_lap(Cycles tick) const override {
    return world_ ? world_->line.ideal_lap(tick) : Hundredths{};
  }
  void feel(const Jolt& jolt) override;
  void cross_line(Hundredths since_last, const DriverName& name) override;
  void move(LapDistance lap_distance, u8 assists, const Motion& motion) override;
  void abandon_lap() override { laps_.abandon_lap(); }

  Seat seat_;
  Driver driver_;
  DrivingAids aids_;
  Adviser adviser_;
  Racecraft racecraft_;
  Rumble rumble_;
  LapRecorder laps_;
  std::optional<Jolt> jolt_;
  const WorldView* world_ = nullptr;
};

}  // namespace revs
