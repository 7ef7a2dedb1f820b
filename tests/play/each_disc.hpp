// For tests that are run on the stand-in, and again on each real disc that is present.
#pragma once

#include <gmock/gmock.h>

#include <list>

#include "tests/stand_in/rig.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/core_rig.hpp"

namespace stand_in {

/// In frames. It is far longer than PLEASE WAIT takes after five laps.
constexpr int kLongWait = 3000;

struct TestDisc {
  const char* name;
  const char* file;   // null for the stand-in
  const char* track;  // its first
  int tracks;
};

inline void PrintTo(const TestDisc& disc, std::ostream* out) { *out << disc.name; }

constexpr TestDisc kStandIn = {"StandIn", nullptr, "silverstone", 3};
constexpr TestDisc kAcornsoft = {"Acornsoft", support::kAcornsoftDisc, "silverstone", 1};
constexpr TestDisc kRevsPlus = {"RevsPlus", support::kRevsPlusDisc, "silverstone", 6};
constexpr TestDisc kFourTracks = {"FourTracks", support::kFourTracksDisc, "brands_hatch", 4};
constexpr TestDisc kSuperior = {"Superior", support::kSuperiorDisc, "silverstone", 5};

class OnEachDisc : public testing::TestWithParam<TestDisc> {
 protected:
  void SetUp() override {
    if (is_stand_in()) return;
    SKIP_WITHOUT_DISC(GetParam().file);
  }

  static bool is_stand_in() { return GetParam().file == nullptr; }
  static headless::Bytes disc() {
    return is_stand_in() ? Rig::read(superior_disc()) : support::read_disc(GetParam().file);
  }

  /// On the disc's first track, unless the options say to ask. The rig lasts until the test ends.
  Rig& load(Options options = {}) {
    if (options["revs_track"] != "ask") options["revs_track"] = GetParam().track;
    return rigs_.emplace_back(options, disc());
  }

  /// Parked, with the engine off.
  Rig& in_cockpit(const Options& options = practice()) {
    Rig& rig = load(options);
    rig.wait_for_cockpit();
    return rig;
  }

 private:
  std::list<Rig> rigs_;
};

/// With the automatic gearbox, unless `options` says otherwise.
inline Options automatic(Options options) {
  options.insert({{"revs_gearbox", "automatic"}, {"revs_gearbox_2", "automatic"}});
  return options;
}

/// The car must have the automatic gearbox. The throttle is left down.
inline void drive_off(Rig& rig) { rig.play("hold pad.b; wait until &63 > 20 within 1000"); }

/// Accepts both wings, and waits for the cockpit.
inline void take_wings(Rig& rig, const std::string& pad = "pad") {
  rig.answer(revs::Prompt::kRearWing, pad + ".a");
  rig.answer(revs::Prompt::kFrontWing, pad + ".a");
  rig.wait_for_cockpit();
}

/// Turns the game's pages, of which each edition has its own number, as far as a prompt.
inline void turn_pages_to(Rig& rig, revs::Prompt prompt, const std::string& pad = "pad") {
  for (int frames = 0; rig.twin().game().prompt() != prompt && frames < kLongWait; frames += 20) {
    rig.run(20);
    if (rig.twin().game().prompt() == revs::Prompt::kPage) rig.tap(pad + ".a");
  }
  rig.wait_for(prompt);
}

}  // namespace stand_in

/// One real disc of each engine is enough for the ordinary run.
#define PLAY_ON_EACH_DISC(Suite)                                                           \
  INSTANTIATE_TEST_SUITE_P(Discs, Suite, testing::Values(kStandIn, kAcornsoft, kRevsPlus), \
                           testing::PrintToStringParamName());                             \
  INSTANTIATE_TEST_SUITE_P(SlowDiscs, Suite, testing::Values(kFourTracks, kSuperior),      \
                           testing::PrintToStringParamName())
