// What a menu asks the session to do. A menu changes nothing but its own pages and cursors.
#pragma once

#include "revs/options/option.hpp"
#include "revs/race/race_plan.hpp"

namespace revs {

struct Request {
  /// States hold these numbers, for a request that the player is being asked to confirm.
  enum class Kind : u8 {
    kNone,
    kStart,       // `plan`, afresh from Home
    kStartAgain,  // `plan`, keeping the score between two players
    kResume,
    kRestart,
    kPits,
    kRetire,
    kHome,
    kWatchReplay,
    kOpenKeyboard,
    kChooseKeys,
    kBootDisc,
    kStepOption,   // `option`, in the direction of `number`
    kChangePlay,   // to `play`
    kBeginSeason,  // for `number` players
    kCalibrate,    // as the menu's calibrator has found
    kDeleteLap,    // the one that the menu has chosen
    kDeleteGhost,
    kDeleteRecords,
    kReplaceSaveFile,
    kRememberTrack,  // the one that the menu shows
    kRename,         // the garage's player, to the name that the menu holds
    kStepLivery,     // these three are in the direction of `number`
    kStepRearWing,
    kStepFrontWing,
    kKeepOrForgetCircuit,  // the one that NEW CIRCUIT shows
  };

  Request(Kind what = Kind::kNone, int value = 0) : kind(what), number(value) {}
  Request(Kind what, const RacePlan& race) : kind(what), plan(race) {}
  Request(const Option& changed, int step)
      : kind(Kind::kStepOption), number(step), option(&changed) {}
  explicit Request(const PlaySettings& settings) : kind(Kind::kChangePlay), play(settings) {}

  Kind kind;
  int number = 0;
  RacePlan plan;
  const Option* option = nullptr;
  PlaySettings play;
};

}  // namespace revs
