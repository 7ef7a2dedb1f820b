// What the core's own menus remember and do: Home, the result, the full pause menu and settings.
#pragma once

#include "revs/model/result.hpp"
#include "revs/ui/adapter.hpp"
#include "revs/ui/changes.hpp"
#include "revs/ui/navigator.hpp"
#include "revs/ui/pause_menu.hpp"

namespace revs {

class Home {
 public:
  /// What the player left Home for. Saved states hold these numbers.
  enum class Outing : u8 { kNeverBeen, kOriginalGame, kStillThere, kPractice, kRace, kRaceForTwo };

  /// What the menus need to know of the session.
  struct Situation {
    int tracks;  // that Home can offer
    PauseMenu::Objections objections;
    bool has_wheel;
  };

  /// What they may change.
  struct Belongings {
    PlaySettings& settings;
    Adapter& adapter;
    Profile& profile;
  };

  /// Once a frame, whether a menu is open or not.
  void begin_frame(const Profile& profile);
  /// For a reset.
  void forget_outing() { outing_ = Outing::kNeverBeen; }
  void arrive(int track);
  void show_result(const Result& result);
  void show_pause_menu() { navigator_.start_at(Screen::kPause); }

  /// Once a frame, while a menu is open. Returns anything that it leaves to the session.
  Action update(const MenuInput& input, const Situation& situation, const Belongings& belongings);
  /// Why it cannot be done just now; null if it can.
  static const char* objection(Action action, const Situation& situation);

  /// The options, as they apply to this outing.
  PlaySettings rules(PlaySettings settings) const;
  Outing outing() const { return outing_; }
  bool has_been_visited() const { return outing_ != Outing::kNeverBeen; }
  /// Options that the player has never chosen take Home's own defaults.
  bool sets_style() const { return outing_ >= Outing::kStillThere; }
  bool is_racing() const { return outing_ >= Outing::kRace; }
  /// A place among this many.
  int track(int tracks) const { return track_ % tracks; }

  const Navigator& navigator() const { return navigator_; }
  const Changes& changes() const { return changes_; }
  const Calibrator& calibrator() const { return calibrator_; }
  const Result& result() const { return result_; }
  /// How many times the view has been chosen here, or Home has, modulo 256.
  u8 views_chosen() const { return views_chosen_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(navigator_, outing_, track_, recalled_, newcomer_, frames_deaf_, views_chosen_);
    archive(changes_, calibrator_, result_);
    archive.require(outing_ <= Outing::kRaceForTwo);
  }

 private:
  Action obey(const Navigator::Request& request, int tracks, const Belongings& belongings);
  void step_level(int step, PlaySettings& settings);
  void step_option(const char* key, int step, PlaySettings& settings);
  void adopt_level(PlaySettings& settings);
  void calibrate(const Belongings& belongings);

  Navigator navigator_;
  Outing outing_ = Outing::kNeverBeen;
  u16 track_ = 0;
  bool recalled_ = false;
  bool newcomer_ = true;  // who has never chosen a level, or any part of one
  u8 frames_deaf_ = 0;
  u8 views_chosen_ = 0;
  Changes changes_;
  Calibrator calibrator_;
  Result result_;
};

}  // namespace revs
