// What the core's own menus remember and do: Home, the result, the full pause menu and settings;
// and the season and replays that they lead to.
#pragma once

#include "revs/drive/adapter.hpp"
#include "revs/menu/navigator.hpp"
#include "revs/model/result.hpp"
#include "revs/race/season_keeper.hpp"
#include "revs/replay/replay_controls.hpp"
#include "revs/ui/changes.hpp"
#include "revs/ui/pause_menu.hpp"

namespace revs {

class Home {
 public:
  /// What the player left Home for. Saved states hold these numbers.
  enum class Outing : u8 {
    kNeverBeen,
    kOriginalGame,
    kStillThere,
    kPractice,
    kRace,
    kRaceForTwo,
    kRound,
    kQualifying
  };

  /// What the menus need to know of the session.
  struct Situation {
    Span<const Track> tracks;  // that Home can offer
    PauseMenu::Objections objections;
    bool has_wheel;
    bool has_season_track;
    bool is_in_season;
    const Reel& reel;
    const Trace& last_lap;
    Cycles now;
  };

  /// What they may change.
  struct Belongings {
    PlaySettings& settings;
    Adapter& adapter;
    Profile& profile;
  };

  /// Once a frame, whether a menu is open or not.
  void begin_frame(Profile& profile, bool netplay);
  /// For a reset.
  void forget_outing() { outing_ = Outing::kNeverBeen; }
  void arrive(int track);
  void open_season();
  /// A season's round is counted, and saved, at once.
  void show_result(const Result& result, const Trace& last_lap, Profile& profile, bool netplay);
  void show_pause_menu() { navigator_.start_at(Screen::kPause); }

  /// Once a frame, while a menu is open. Returns anything that it leaves to the session.
  Action update(const MenuInput& input, const Situation& situation, const Belongings& belongings);
  /// Why it cannot be done just now; null if it can.
  static const char* objection(Action action, const Situation& situation);
  static const char* objection(const MenuItem& item, const Situation& situation);

  /// The options, as they apply to this outing.
  PlaySettings rules(PlaySettings settings) const;
  Outing outing() const { return outing_; }
  bool has_been_visited() const { return outing_ != Outing::kNeverBeen; }
  /// Options that the player has never chosen take Home's own defaults.
  bool sets_style() const { return outing_ >= Outing::kStillThere; }
  bool is_racing() const { return outing_ >= Outing::kRace; }
  bool is_in_season() const { return outing_ >= Outing::kRound; }
  /// Where the season's present round is among these.
  std::optional<int> season_track(Span<const Track> tracks) const;
  /// A place among this many.
  int track(int tracks) const { return track_ % tracks; }

  const Navigator& navigator() const { return navigator_; }
  const Changes& changes() const { return changes_; }
  const Calibrator& calibrator() const { return calibrator_; }
  const Result& result() const { return result_; }
  const Trace& last_lap() const { return last_lap_; }
  const Season& season() const { return keeper_.season(); }
  SeasonKeeper& season_keeper() { return keeper_; }
  const ReplayControls& replay() const { return replay_; }
  bool is_duel() const { return duel_; }
  bool has_two_in_season() const { return two_in_season_; }
  /// Of two players' races, since they last began from Home.
  int wins(int player) const { return wins_[player]; }
  /// How many times the view has been chosen here, or Home has, modulo 256.
  u8 views_chosen() const { return views_chosen_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(navigator_, outing_, track_, recalled_, newcomer_, frames_deaf_, views_chosen_);
    archive(changes_, calibrator_, result_);
    archive(last_lap_, keeper_, grid_, replay_, joined_, duel_, two_in_season_, wins_);
    archive.require(outing_ <= Outing::kQualifying);
  }

 private:
  Action obey(const Navigator::Request& request, const Situation& situation,
              const Belongings& belongings);
  void step_level(int step, PlaySettings& settings);
  void step_option(const char* key, int step, PlaySettings& settings);
  void adopt_level(PlaySettings& settings);
  void calibrate(const Belongings& belongings);
  /// Returns whether the second pad has just asked to.
  bool join(const MenuInput& input, const Pad& second);

  // In home_season.cpp.
  void follow_season(Span<const Track> tracks);
  void offer_season(PlaySettings& settings);
  void begin_season(const Situation& situation, const Belongings& belongings);
  void apply_season(PlaySettings& settings) const;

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
  Trace last_lap_;  // the first player's, in that race
  SeasonKeeper keeper_;
  std::array<u8, kDrivers> grid_{};  // as SharedSettings has it
  ReplayControls replay_;
  bool joined_ = false;
  bool duel_ = false;
  bool two_in_season_ = false;
  std::array<u8, kPlayers> wins_{};
};

}  // namespace revs
