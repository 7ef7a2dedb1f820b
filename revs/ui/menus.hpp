// Home, the full pause menu and the settings, as tables.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Saved states hold these numbers.
enum class Screen : u8 {
  kHome,
  kQuickRace,
  kPractice,
  kTwoPlayers,
  kRecords,
  kResult,
  kPause,
  kBestLaps,  // of the track being driven
  kSettings,
  kDriving,
  kControls,
  kView,
  kDisplay,
  kSecondPlayer,
  kCalibration,
  kSeason,
  kAbandon,
  kNewSeason,
  kGrid,
  kRoundResult,
  kFinalTable,
  kPodium,
  kReview,
  kComparison,
  kReplay,
};
constexpr Screen kLastScreen = Screen::kReplay;

enum class Action : u8 {
  kNone,
  // Within the menus.
  kOpen,
  kBack,
  kTrack,
  kLevel,
  kOption,
  kCalibrate,
  kNextStep,
  kField,
  kSeasonPlayers,
  kOpenSeason,
  kOfferSeason,
  kBeginSeason,
  kReplay,
  kCompare,
  // For the session.
  kRace,
  kPractise,
  kRaceForTwo,
  kRound,
  kQualify,
  kAgain,
  kNextTrack,
  kHome,
  kOriginalGame,
  kResume,
  kPits,
  kRetire,
};

struct MenuItem {
  const char* label;
  const char* note;
  Action action;
  Screen screen = Screen::kHome;  // that it opens
  const char* option = nullptr;   // that it changes

  bool has_value() const {
    return action == Action::kTrack || action == Action::kLevel || action == Action::kOption ||
           action == Action::kField || action == Action::kSeasonPlayers;
  }
};

struct Menu {
  /// What is shown beside the items.
  enum class Panel : u8 {
    kNone,
    kTrack,
    kRecords,
    kResult,
    kGauges,
    kAxes,
    kStandings,
    kPodium,
    kComparison
  };

  // Where the items are, in a page's units from its top left corner. Touch needs to know too.
  static constexpr int kTop = 58;
  static constexpr int kPitch = 19;
  static constexpr int kValueWidth = 98;
  static constexpr int kMostItems = 7;

  const char* title;
  Span<const MenuItem> items;
  int width;
  Panel panel = Panel::kNone;
};

Menu menu_for(Screen screen);

}  // namespace revs
