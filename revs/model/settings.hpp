// The values that options set. Each field's initial value is that option's one default, and
// options/option_table.cpp gives it a key and its choices. A RacePlan (race/race_plan.hpp) turns
// them into the SeatSettings that one player's machine runs by.
#pragma once

#include <array>

#include "revs/model/circuit_id.hpp"
#include "revs/model/tick.hpp"

namespace revs {

/// The most people who can race at once.
constexpr int kPlayers = 2;

/// Where the core begins after loading or a reset. kMenu is the game's own menu, and kHome is the
/// core's.
enum class Start : u8 { kMenu, kPractice, kRace, kHome, kSeason };

/// The first three are numbered as in the game's own menu. The others are the core's additions, and
/// take the place of the first there. Matched rivals go at the player's own pace.
enum class RaceClass : u8 { kNovice, kAmateur, kProfessional, kRookie, kMatched };

/// The level of driving aid (see drive/driving_aids.hpp). Each level includes those before it.
enum class Aids : u8 { kOff, kStability, kBraking, kFull };

/// The help that one player has.
struct Assists {
  bool automatic_gearbox = false;
  bool steering_assistance = false;  // the game's own, which only Superior's edition has
  Aids aids = Aids::kOff;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(automatic_gearbox, steering_assistance, aids);
    archive.require(aids <= Aids::kFull);
  }
};

constexpr Assists kBeginnersAssists = {true, false, Aids::kFull};

/// How the game is paced and the controls feel, in any kind of race.
struct SharedSettings {
  bool steady_pace = true;  // every tick lasts the same time: see game/pace.hpp
  u8 refresh = 60;          // frames a second
  bool automatic_starter = true;
  u8 dead_zone = 10;       // percent of a stick's travel
  u8 pedal_dead_zone = 3;  // percent of a trigger's; they rest closer to zero than sticks do
  u8 steering_curve = 75;  // percent of the way from linear to squared
  u8 steering_range = 30;  // percent of the car's full lock
};

/// Settings that change what happens. Netplay does not share options, so these are in the state.
struct PlaySettings : SharedSettings {
  bool acorn_os = false;                 // boot the disc with Acorn's ROMs, if they are there
  bool sideways_ram = false;             // fit extra RAM when running Acorn's ROMs
  CircuitId circuit = CircuitId::kNone;  // none means that the player is asked
  Start start = Start::kHome;
  u8 players = 1;
  RaceClass race_class = RaceClass::kMatched;
  bool modern_rivals = true;
  u8 strength = 100;  // percent of the class's pace
  u8 laps = 3;
  u8 grid_position = kDrivers;
  std::array<Assists, kPlayers> seats = {kBeginnersAssists, kBeginnersAssists};
};

enum class Aspect : u8 { k4To3, k3To2, k16To10, k16To9, k21To9, k32To9, k1To1 };

/// Whose view is shown, when there are two players.
enum class Watch : u8 { kFirst, kSecond, kBoth };

enum class View : u8 { kOriginal, kEnhanced, kRemastered };

/// Where the remastered view's camera is mounted.
enum class CameraMount : u8 { kCockpit, kChase, kNose, kLookingBack };
enum class Detail : u8 { kLow, kMedium, kHigh };

/// Where the racing line is drawn.
enum class LineShown : u8 { kOff, kCorners, kFull };

enum class HudShown : u8 { kOff, kMinimal, kFull };
/// The light and weather of the remastered view. kCircuitDefault is each circuit's own.
enum class Daylight : u8 { kCircuitDefault, kMorning, kNoon, kEvening, kMist };

/// Settings that change only what this player sees, hears and feels. No state holds them.
struct OutputSettings {
  View view = View::kRemastered;
  Aspect aspect = Aspect::k16To9;
  int lines = 480;     // the height of the picture
  bool smooth = true;  // interpolate between ticks
  Watch watch = Watch::kBoth;
  bool ghost = true;
  int volume = 100;  // percent
  int rumble = 100;  // percent
  CameraMount camera = CameraMount::kChase;
  Detail detail = Detail::kMedium;
  bool kilometres = false;
  bool remastered_sound = true;
  LineShown line = LineShown::kCorners;
  bool hints = true;
  HudShown hud = HudShown::kFull;
  Daylight daylight = Daylight::kCircuitDefault;
  bool music = true;
};

struct Settings {
  PlaySettings play;
  OutputSettings output;
};

/// How the game is taken from its first menu to the track. States hold these numbers.
enum class RaceKind : u8 {
  /// The player answers the game's questions. For the other kinds, the core answers them.
  kGameMenus = 0,
  kPractice = 1,
  kRace = 2,
  kQualifying = 5,
};

/// How the rivals drive, besides their class. These defaults are the game's own rivals.
struct RivalSettings {
  bool modern = false;        // the core chooses their speeds and lines, their form and the grid
  u8 strength = 100;          // percent of their class's pace
  LapPace pace = kIdealPace;  // the middle driver's, if the class is matched
  u32 seed = 0;               // settles the modern drivers' form and mistakes

  template <class Archive>
  void serialize(Archive& archive) {
    archive(modern, strength, pace, seed);
    archive.require(strength > 0);
  }
};

/// What kind of race the game is to run.
struct RaceFormat {
  RaceKind kind = RaceKind::kGameMenus;
  RaceClass race_class = RaceClass::kNovice;
  u8 laps = 5;
  u8 grid_position = kDrivers;      // the first player's
  std::array<u8, kDrivers> grid{};  // each driver's place; with zeros, `grid_position` decides
  bool duel = false;                // the players race with no rivals
  RivalSettings rivals{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(kind, race_class, laps, grid_position, grid, duel, rivals);
    archive.require(kind <= RaceKind::kRace || kind == RaceKind::kQualifying);
    archive.require(race_class <= RaceClass::kMatched);
  }
};

/// All that one player's machine needs to know while it runs.
struct SeatSettings : SharedSettings, Assists, RaceFormat {
  int players = 1;
  bool may_hurry_start = false;  // the throttle cuts the wait on the grid short
};

/// Old states, and the save file's season, give the length of a race as a place in this list.
constexpr std::array<u8, 6> kStoredRaceLengths = {5, 10, 20, 1, 2, 3};

}  // namespace revs
