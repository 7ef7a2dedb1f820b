// A session that starts in the cockpit, run without a picture.
#pragma once

#include <memory>
#include <stdexcept>
#include <string>

#include "revs/app/session.hpp"
#include "tests/support/content.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/drive/test_driver.hpp"

namespace support {

/// Changes the settings of a session that is running.
inline void play_by(revs::Session& session, const revs::PlaySettings& settings) {
  session.state().options.impose(settings);
  session.state().race.plan().follow(settings);
}

class Cockpit {
 public:
  static constexpr const char* kDisc = "revs-plus.ssd";  // the Superior engine, and all six tracks
  static constexpr const char* kAcornsoftDisc = "revs-acornsoft.ssd";

  static revs::PlaySettings practice(revs::CircuitId track = kSilverstone) {
    revs::PlaySettings settings = plain_play();
    settings.circuit = track;
    settings.start = revs::Start::kPractice;
    return settings;
  }

  explicit Cockpit(const revs::PlaySettings& settings = practice(), const std::string& disc = kDisc)
      : session({revs::examine_disc(read_disc(disc))}, {settings, plain_output()}) {
    if (!run_until([this] { return driving(); }, 200)) throw std::runtime_error("no quick start");
    run(20);
  }

  const revs::PlaySettings& settings() const { return session.state().options.play(); }
  revs::Pad& pad() { return controls.pads[0]; }
  revs::Memory memory() { return revs::Memory(session.ram()); }
  int operator[](int address) { return memory()[address]; }
  RoadAhead road() { return RoadAhead(session.ram()); }

  const revs::Game& game() const { return session.seat().game(); }
  bool driving() const { return game().is_driving(); }
  int speed() { return memory()[revs::at::kPlayerSpeed.high]; }
  int gear() { return memory()[revs::at::kGearNumber] - 1; }  // neutral is 0
  bool engine_runs() { return memory()[revs::at::kEngineStatus] != 0; }
  bool on_grass() { return memory()[revs::at::kBumpyGrassHeight] != 0; }
  bool crashed() { return memory()[kCrashedIntoFence] != 0; }

  /// Right is positive.
  int steering() {
    const int value = memory().word(revs::at::kSteering);
    return (value & 1) != 0 ? -(value & ~1) : value;
  }

  void run(int count = 1) {
    emu::SilentLog log;
    for (; count > 0; --count, ++frames) session.run_frame(controls, profile, nullptr, log);
  }

  /// The game reads its controls at least `count` times, however long its ticks are.
  void run_ticks(int count = 1) {
    for (int tick = 0; tick <= count; ++tick) {
      run_until([this, before = road().tick()] { return road().tick() != before; }, 50);
    }
  }

  /// Asks before each frame. Returns whether it came true in time.
  template <class Condition>
  bool run_until(Condition done, int most_frames) {
    for (; !done(); run()) {
      if (most_frames-- == 0) return false;
    }
    return true;
  }

  template <class Driver, class Condition>
  bool drive_until(Driver& driver, Condition done, int most_frames) {
    return run_until(
        [&] {
          pad() = driver.drive(session.ram());
          return done();
        },
        most_frames);
  }

  /// Down for one frame, and up for one.
  void tap(revs::Button button) {
    pad().buttons |= revs::mask(button);
    run();
    pad().buttons ^= revs::mask(button);
    run();
  }

  /// Holds keys together for several ticks, and lets go.
  void press(std::initializer_list<emu::Key> keys) {
    for (const emu::Key key : keys) controls.keyboard.set(key, true);
    run(20);
    controls.keyboard = {};
    run(20);
  }

  revs::Session session;
  revs::Profile profile;
  revs::Controls controls;
  int frames = 0;

 private:
  static constexpr int kCrashedIntoFence = 0x62F6;
};

}  // namespace support
