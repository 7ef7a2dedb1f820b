// Runs a model driver through a race or some laps of practice, with no picture, and reports how it
// went. revs-trial and the tests of the driving aids use it.
#pragma once

#include <memory>
#include <vector>

#include "revs/app/session.hpp"
#include "revs/model/trig.hpp"
#include "tools/drive/census.hpp"

namespace support {

struct TrialResult {
  struct Lap {
    int hundredths;
    bool clean;  // never wholly off the road, spun or in the fence
  };

  std::vector<Lap> laps;  // in practice, a crash ends one, with a time of 0
  bool finished = false;
  int place = 0;
  int hundredths = 0;  // from the green light
  int contacts = 0;
  int crashes = 0;
  Census::Counts census;
  int winner = 0;  // the first driver to finish
};

class Trial {
 public:
  Trial(const std::vector<revs::Disc>& discs, const revs::Settings& settings)
      : session_(std::make_unique<revs::Session>(discs, settings)) {}

  revs::Session& session() { return *session_; }
  revs::Profile& profile() { return profile_; }

  /// Runs to the end of the race, or for this many laps of practice. It gives up if a lap takes
  /// too many frames, which by default is five minutes.
  template <class Driver>
  TrialResult run(Driver& driver, std::size_t laps, int most_frames_in_lap = 5 * 60 * 50) {
    emu::SilentLog log;
    revs::Controls controls;
    while (!result_.finished && frames_in_lap_++ < most_frames_in_lap) {
      const bool driving = session_->seat().game().is_driving();
      controls.pads[0] = driving ? driver.drive(session_->ram()) : revs::Pad{};
      session_->run_frame(controls, profile_, nullptr, log);
      if (driving) follow(laps);
    }
    return result_;
  }

 private:
  void follow(std::size_t laps) {
    const revs::Motion& motion = session_->seat().game().motion();
    if (std::exchange(tick_time_, motion.latest_time()) == motion.latest_time() &&
        motion.latest().backdrop.fence == in_fence_)
      return;
    const revs::Tick& tick = motion.latest();
    const bool race = tick.timing.session == revs::Timing::Session::kRace;
    if (race && !tick.car.held_on_grid) follow_race(tick);
    const bool touching = race && touches_rival(tick);
    result_.contacts += touching && !touching_ ? 1 : 0;
    touching_ = touching;

    clean_ = clean_ && !tick.car.all_on_grass && !tick.backdrop.backwards;
    if (tick.backdrop.fence != std::exchange(in_fence_, tick.backdrop.fence) && in_fence_) {
      ++result_.crashes;
      clean_ = false;
      if (!race) end_lap(0);
    }
    const int lap = tick.progress[tick.backdrop.player].lap;
    if (lap > lap_ && lap > 1) end_lap(session_->race()[0].laps().finished_lap().hundredths);
    if (lap > lap_) clean_ = true;
    lap_ = lap;
    result_.finished = race ? lap > tick.timing.race_laps : result_.laps.size() >= laps;
    result_.place = tick.place.count;
    result_.hundredths = tick.timing.clock.count;
  }

  void follow_race(const revs::Tick& tick) {
    census_.follow({session_->race().circuit(), session_->race().racing_line(), tick, false});
    result_.census = census_.counts();
    for (int car = 0; car < revs::kDrivers && !has_winner_; ++car) {
      has_winner_ = tick.progress[car].lap > tick.timing.race_laps;
      result_.winner = car;
    }
  }

  void end_lap(int hundredths) {
    result_.laps.push_back({hundredths, clean_});
    frames_in_lap_ = 0;
  }

  /// Whether a rival is within the distance at which the game finds contact.
  bool touches_rival(const revs::Tick& tick) const {
    constexpr int kContactDistance = 37 * revs::kUnit;
    for (int car = 0; car < revs::kDrivers; ++car) {
      const revs::Vector rival = session_->race().circuit().position(tick.pose.cars[car]);
      const revs::Vector way = (rival - tick.pose.camera.position).wrapped();
      if (car != tick.backdrop.player && revs::to_polar(way.x, way.z).distance < kContactDistance)
        return true;
    }
    return false;
  }

  std::unique_ptr<revs::Session> session_;
  revs::Profile profile_;
  TrialResult result_;
  Census census_;
  bool has_winner_ = false;
  revs::Cycles tick_time_ = 0;
  int frames_in_lap_ = 0;
  int lap_ = 0;
  bool clean_ = true;
  bool in_fence_ = false;
  bool touching_ = false;
};

}  // namespace support
