#include "revs/ui/menus.hpp"

#include <array>

namespace revs {
namespace {

constexpr MenuItem opens(const char* label, Screen screen, const char* note) {
  return {label, note, Action::kOpen, screen};
}

constexpr MenuItem does(const char* label, Action action, const char* note = "") {
  return {label, note, action};
}

constexpr MenuItem sets(const char* label, const char* option, const char* note = "") {
  return {label, note, Action::kOption, Screen::kHome, option};
}

// A level and the aids have a note for each value.
constexpr MenuItem kTrack = does("TRACK", Action::kTrack);
constexpr MenuItem kLevel = does("LEVEL", Action::kLevel, "Your own mix of aids, class and gears");
constexpr MenuItem kLaps = sets("LAPS", "revs_laps", "A lap takes about two minutes");
constexpr MenuItem kGrid = sets("GRID PLACE", "revs_grid", "Where you start, of twenty");
constexpr MenuItem kGhost = sets("GHOST CAR", "revs_ghost", "Your best lap joins you in practice");
constexpr MenuItem kLine =
    sets("RACING LINE", "revs_line", "It turns red when you are going too fast");
constexpr MenuItem kSettings =
    opens("SETTINGS", Screen::kSettings, "Aids, controls, picture and sound");

constexpr std::array kHomeItems = {
    opens("QUICK RACE", Screen::kQuickRace, "Straight to the grid, against nineteen rivals"),
    opens("SEASON", Screen::kSeason, "A round on each track, saved as you go"),
    opens("PRACTICE", Screen::kPractice, "The track to yourself, and your ghost to beat"),
    opens("TWO PLAYERS", Screen::kTwoPlayers, "Race a friend on a split screen"),
    opens("RECORDS", Screen::kRecords, "Your best laps on each track"),
    kSettings,
    does("THE 1985 GAME", Action::kOriginalGame, "Qualifying, wings and the championship"),
};

constexpr const char* kHowToDrive = "Go: B or R2.  Brake: Y or L2.  Menu: Start";
constexpr std::array kQuickRaceItems = {does("START RACE", Action::kRace, kHowToDrive), kTrack,
                                        kLevel, kLaps, kGrid};
constexpr std::array kPracticeItems = {does("START PRACTICE", Action::kPractise, kHowToDrive),
                                       kTrack, kLevel, kGhost, kLine};
constexpr std::array kTwoPlayerItems = {
    does("START RACE", Action::kRaceForTwo, "With the pads in ports 1 and 2"),
    kTrack,
    kLevel,
    sets("PLAYER 1 AIDS", "revs_aids"),
    sets("PLAYER 2 AIDS", "revs_aids_2"),
    kLaps,
    does("CARS", Action::kField, "All twenty, or a duel between you two"),
};
constexpr std::array kRecordsItems = {kTrack};
constexpr std::array kBackItems = {does("BACK", Action::kBack)};

constexpr MenuItem kWatch = does("REPLAY", Action::kReplay, "Watch it again, from any camera");
constexpr MenuItem kCompare =
    does("COMPARE LAPS", Action::kCompare, "Where your last lap lost time");
constexpr MenuItem kGoHome = does("HOME", Action::kHome);

constexpr std::array kResultItems = {does("RACE AGAIN", Action::kAgain),
                                     does("NEXT TRACK", Action::kNextTrack), kWatch, kCompare,
                                     kGoHome};
constexpr std::array kReviewItems = {
    kWatch, kCompare, opens("RECORDS", Screen::kBestLaps, "Your best laps on this track")};

constexpr std::array kSeasonItems = {
    does("RACE", Action::kRound, "From the back of the grid"),
    does("QUALIFY", Action::kQualify, "Five minutes to set a lap. RETIRE ends it"),
    opens("NEW SEASON", Screen::kAbandon, "In place of this one"),
};
constexpr std::array kAbandonItems = {
    does("KEEP IT", Action::kBack, "Go on with this season"),
    does("START AFRESH", Action::kOfferSeason, "Its results go when the new one starts"),
};
constexpr std::array kNewSeasonItems = {
    does("START SEASON", Action::kBeginSeason, "These choices last for the whole season"),
    does("PLAYERS", Action::kSeasonPlayers, "Two race at once, on a split screen"),
    kLevel,
    sets("RIVALS", "revs_class", "Their class"),
    kLaps,
    sets("AIDS", "revs_aids"),
    sets("PLAYER 2 AIDS", "revs_aids_2"),
};
constexpr std::array kGridItems = {does("RACE", Action::kRound, kHowToDrive), kWatch, kCompare,
                                   kGoHome};
constexpr std::array kRoundResultItems = {
    does("STANDINGS", Action::kOpenSeason, "The season is saved"), kWatch, kCompare, kGoHome};
constexpr std::array kFinalTableItems = {opens("PODIUM", Screen::kPodium, "")};
constexpr std::array kPodiumItems = {
    does("NEW SEASON", Action::kOfferSeason, "In place of this one"), kGoHome};

constexpr std::array kPauseItems = {
    does("RESUME", Action::kResume),
    does("RESTART", Action::kAgain, "From the beginning, on this track"),
    does("PITS", Action::kPits, "Change the wings, and rejoin"),
    does("RETIRE", Action::kRetire, "Give up; in practice, go back to the start"),
    kSettings,
    opens("REPLAY AND LAPS", Screen::kReview, "Watch, compare laps, or see your records"),
    does("HOME", Action::kHome, "Leave this session. Your records are kept"),
};

constexpr std::array kSettingsItems = {
    opens("DRIVING", Screen::kDriving, "Aids, gears, rivals and laps"),
    opens("CONTROLS", Screen::kControls, "Steering, dead zones, rumble and a wheel"),
    opens("VIEW", Screen::kView, "Camera, racing line, hints and units"),
    opens("SCREEN AND SOUND", Screen::kDisplay, "Detail, size, frame rate and volume"),
    opens("PLAYER 2", Screen::kSecondPlayer, "The second player's aids and gears"),
    sets("START AT", "revs_start", "Where the game begins when it is loaded"),
};

constexpr const char* kGearsNote = "R and L change gear. Any aid does it for you";
constexpr const char* kAssistNote = "Superior Software's own. Aids replace it";
constexpr std::array kDrivingItems = {
    kLevel,
    sets("AIDS", "revs_aids"),
    sets("GEARBOX", "revs_gearbox", kGearsNote),
    sets("RIVALS", "revs_class", "Their class, from the next race"),
    sets("LAPS", "revs_laps", "From the next race"),
    sets("STARTER", "revs_starter", "Automatic: the throttle starts the engine"),
    sets("STEER ASSIST", "revs_steering_assist", kAssistNote),
};

constexpr std::array kControlsItems = {
    sets("STEER RANGE", "revs_steering_range", "How much of the car's lock you can reach"),
    sets("STEER CURVE", "revs_steering_curve", "Stronger is finer near the centre"),
    sets("DEAD ZONE", "revs_dead_zone", "Raise it if the car wanders by itself"),
    sets("PEDAL SLACK", "revs_pedal_dead_zone", "Their dead zone. Raise it if the car creeps"),
    sets("RUMBLE", "revs_rumble", "Skids, kerbs, grass and contact"),
    does("CALIBRATE WHEEL", Action::kCalibrate, "Finds your wheel's and pedals' travel"),
};

constexpr std::array kViewItems = {
    sets("VIEW", "revs_view", "X steps through the views as you drive"),
    sets("CAMERA", "revs_camera", "In the remastered view"),
    kLine,
    kGhost,
    sets("HINTS", "revs_hints", "One short line when you need it"),
    sets("SPEED IN", "revs_units", "In the remastered view"),
};

constexpr std::array kDisplayItems = {
    sets("DETAIL", "revs_detail", "Lower it if the game stutters"),
    sets("LINES", "revs_resolution", "Lower it if the game stutters"),
    sets("SHAPE", "revs_aspect", "Choose your screen's"),
    sets("FRAME RATE", "revs_refresh", "Choose your screen's, for even motion"),
    sets("SOUND", "revs_sound", "The BBC Micro's, or a Formula 3 car's"),
    sets("VOLUME", "revs_volume"),
};

constexpr std::array kSecondPlayerItems = {
    sets("AIDS", "revs_aids_2"),
    sets("GEARBOX", "revs_gearbox_2", kGearsNote),
    sets("STEER ASSIST", "revs_steering_assist_2", kAssistNote),
};

constexpr std::array kCalibrationItems = {does("NEXT", Action::kNextStep)};

template <std::size_t kCount>
Menu menu(const char* title, const std::array<MenuItem, kCount>& items, int width,
          Menu::Panel panel = Menu::Panel::kNone) {
  static_assert(kCount <= Menu::kMostItems);
  return {title, {items.data(), kCount}, width, panel};
}

}  // namespace

Menu menu_for(Screen screen) {
  using Panel = Menu::Panel;
  constexpr int kNarrow = 112;
  constexpr int kUsual = 150;
  constexpr int kWide = 196;
  switch (screen) {
    case Screen::kHome: break;
    case Screen::kQuickRace: return menu("QUICK RACE", kQuickRaceItems, kWide, Panel::kTrack);
    case Screen::kPractice: return menu("PRACTICE", kPracticeItems, kWide, Panel::kTrack);
    case Screen::kTwoPlayers: return menu("TWO PLAYERS", kTwoPlayerItems, kWide, Panel::kTrack);
    case Screen::kRecords: return menu("RECORDS", kRecordsItems, kWide, Panel::kRecords);
    case Screen::kResult: return menu("RESULT", kResultItems, kNarrow, Panel::kResult);
    case Screen::kPause: return menu("PAUSED", kPauseItems, kUsual, Panel::kTrack);
    case Screen::kBestLaps: return menu("RECORDS", kBackItems, kWide, Panel::kRecords);
    case Screen::kSettings: return menu("SETTINGS", kSettingsItems, kWide);
    case Screen::kDriving: return menu("DRIVING", kDrivingItems, kWide);
    case Screen::kControls: return menu("CONTROLS", kControlsItems, kWide, Panel::kGauges);
    case Screen::kView: return menu("VIEW", kViewItems, kWide);
    case Screen::kDisplay: return menu("SCREEN AND SOUND", kDisplayItems, kWide);
    case Screen::kSecondPlayer: return menu("PLAYER 2", kSecondPlayerItems, kWide);
    case Screen::kCalibration: return menu("CALIBRATE", kCalibrationItems, kWide, Panel::kAxes);
    case Screen::kSeason: return menu("SEASON", kSeasonItems, kNarrow, Panel::kStandings);
    case Screen::kAbandon: return menu("END THIS SEASON?", kAbandonItems, kUsual);
    case Screen::kNewSeason: return menu("NEW SEASON", kNewSeasonItems, kWide);
    case Screen::kGrid: return menu("GRID", kGridItems, kNarrow, Panel::kResult);
    case Screen::kRoundResult: return menu("RESULT", kRoundResultItems, kNarrow, Panel::kResult);
    case Screen::kFinalTable:
      return menu("FINAL STANDINGS", kFinalTableItems, kNarrow, Panel::kStandings);
    case Screen::kPodium: return menu("PODIUM", kPodiumItems, kNarrow, Panel::kPodium);
    case Screen::kReview: return menu("REPLAY AND LAPS", kReviewItems, kUsual, Panel::kTrack);
    case Screen::kComparison: return menu("COMPARE LAPS", kBackItems, kWide, Panel::kComparison);
    case Screen::kReplay: return menu("REPLAY", kBackItems, kWide);
  }
  return menu("REVS", kHomeItems, kUsual, Panel::kTrack);
}

}  // namespace revs
