// Every option. To add one, add a field to model/settings.hpp and a row here, then run
// scripts/write-docs. A settings page lists its options in the order that they have here.
#include "emu/base/checksum.hpp"
#include "revs/circuit/known_circuits.hpp"
#include "revs/options/option.hpp"

namespace revs {
namespace {

using Category = OptionCategory;
using On = OptionPage;

std::vector<Choice> numbers(int first, int last, int step, const char* unit) {
  std::vector<Choice> choices;
  for (int number = first; number <= last; number += step) {
    const std::string value = std::to_string(number);
    choices.emplace_back(value.c_str(), (value + unit).c_str(), number);
  }
  return choices;
}

std::vector<Choice> circuits() {
  std::vector<Choice> choices = {{"ask", "Ask", CircuitId::kNone}};
  for (const KnownCircuit& circuit : known_circuits())
    choices.emplace_back(circuit.option_value, circuit.name, circuit.id);
  return choices;
}

std::vector<Choice> off_or_on() { return {{"off", "Off", false}, {"on", "On", true}}; }
std::vector<Choice> gearboxes() {
  return {{"manual", "Manual", false}, {"automatic", "Automatic", true}};
}

// clang-format off
std::vector<Choice> aids() {
  return {{"off", "Off", Aids::kOff, "The car as it was in 1985"},
          {"stability", "Stability", Aids::kStability, "Stops spins"},
          {"braking", "Braking", Aids::kBraking, "Also brakes for corners and cars"},
          {"full", "Full", Aids::kFull, "Also helps to steer, and to recover"}};
}

constexpr const char* kGearsNote = "Manual gears can stall the engine";
constexpr const char* kAssistNote = "Superior Software's own. Aids replace it";
constexpr const char* kForSecondPlayer = "For the second of two players.";
constexpr const char* kRemasteredNote = "In the remastered view";
constexpr const char* kStutterNote = "Lower it if the game stutters";

std::vector<Option> race_options() {
  return {
      {"revs_start", Category::kGame, "Start",
       "Where the game begins when it is loaded or reset. Menu is the game's own, from which X opens "
       "Home. Practice and Quick Race go straight to the track.",
       {On::kSettings, "START AT", "Where the game begins when it is loaded"},
       field<&PlaySettings::start>(),
       {{"menu", "Menu", Start::kMenu}, {"practice", "Practice", Start::kPractice},
        {"race", "Quick Race", Start::kRace}, {"home", "Home", Start::kHome},
        {"season", "Season", Start::kSeason}}},
      {"revs_track", Category::kGame, "Track",
       "The track to begin with, from the next reset. The last six are built in. If the disc "
       "lacks it, you are asked, unless the disc has one track.",
       {}, field<&PlaySettings::circuit>(), circuits()},
      {"revs_players", Category::kGame, "Players",
       "Two race at once, on ports 1 and 2. Takes effect when a race starts or restarts.",
       {On::kNone, "PLAYERS", "Two race at once, on a split screen"},
       field<&PlaySettings::players>(), numbers(1, kPlayers, 1, "")},
      {"revs_aids", Category::kDriving, "Driving Aids",
       "Stability: no spins. Braking: also brakes for corners and cars. Full: also helps to steer, "
       "and gets you going after a spin.",
       {On::kDriving, "AIDS"}, assist_field<0, &Assists::aids>(), aids()},
      {"revs_gearbox", Category::kDriving, "Gearbox",
       "With the automatic gearbox, Gear Down at a standstill selects reverse.",
       {On::kDriving, "GEARBOX", kGearsNote},
       assist_field<0, &Assists::automatic_gearbox>(), gearboxes()},
      {"revs_class", Category::kGame, "Race Class",
       "The rivals' pace in a race, and the first choice in the game's own menu. Matched rivals go at "
       "the pace of your recent laps. Rookies are slower than any class of the game's own.",
       {On::kDriving, "RIVALS", "Their class, from the next race"},
       field<&PlaySettings::race_class>(),
       {{"matched", "Matched", RaceClass::kMatched, "They go at the pace of your recent laps"},
        {"rookie", "Rookie", RaceClass::kRookie}, {"novice", "Novice", RaceClass::kNovice},
        {"amateur", "Amateur", RaceClass::kAmateur},
        {"professional", "Professional", RaceClass::kProfessional}}},
      {"revs_strength", Category::kGame, "Rival Strength",
       "Percent of that class's pace, from the next race.",
       {On::kRivals, "STRENGTH", "Makes any class quicker or slower"},
       field<&PlaySettings::strength>(), numbers(80, 120, 1, "%")},
      {"revs_rivals", Category::kGame, "Rivals",
       "Modern rivals follow the racing line, pass and give room, and their form and grid change with "
       "every race. Original: exactly the game's own.",
       {On::kRivals, "DRIVING"},
       field<&PlaySettings::modern_rivals>(),
       {{"modern", "Modern", true, "They pass, give room and vary in form"},
        {"original", "Original", false, "Exactly as in 1985"}}},
      {"revs_laps", Category::kGame, "Race Laps",
       "The length of a race, and the first choice in the game's own menu.",
       {On::kDriving, "LAPS", "From the next race"},
       field<&PlaySettings::laps>(),
       {{"1", "1", 1}, {"2", "2", 2}, {"3", "3", 3}, {"5", "5", 5}, {"10", "10", 10}, {"20", "20", 20}}},
      {"revs_grid", Category::kGame, "Grid Position",
       "Where you start a quick race.",
       {On::kNone, "GRID PLACE", "Where you start, of twenty"},
       field<&PlaySettings::grid_position>(), numbers(1, kDrivers, 1, "")},
      {"revs_pace", Category::kGame, "Pace",
       "Steady: the lap clock keeps true time. Original: the game slows in traffic, as on a BBC.",
       {}, field<&PlaySettings::steady_pace>(),
       {{"steady", "Steady", true}, {"original", "Original", false}}},
      {"revs_os", Category::kGame, "Operating System",
       "For the game's own menus, from the next reset. Acorn: boot the disc as a BBC Micro does, "
       "with your os12.rom, basic2.rom and dfs.rom from system/revs. A disc without Revs always "
       "boots that way.",
       {}, field<&PlaySettings::acorn_os>(),
       {{"builtin", "Built-in", false}, {"acorn", "Acorn", true}}},
      {"revs_sideways_ram", Category::kGame, "Sideways RAM",
       "Takes effect on reset. 64 KiB in banks 4 to 7, which a few discs other than Revs need.",
       {}, field<&PlaySettings::sideways_ram>(), off_or_on()},
  };
}

std::vector<Option> control_options() {
  return {
      {"revs_starter", Category::kDriving, "Starter",
       "Automatic: the throttle starts a stopped engine.",
       {On::kDriving, "STARTER", "Automatic: the throttle starts the engine"},
       field<&PlaySettings::automatic_starter>(),
       {{"automatic", "Automatic", true}, {"manual", "Manual", false}}},
      {"revs_steering_assist", Category::kDriving, "Steering Assistance",
       "The game's own Computer Assisted Steering, on Superior Software's editions only. Driving "
       "aids replace it.",
       {On::kDriving, "STEER ASSIST", kAssistNote},
       assist_field<0, &Assists::steering_assistance>(), off_or_on()},
      {"revs_aids_2", Category::kDriving, "Player 2 Driving Aids", kForSecondPlayer,
       {On::kSecondPlayer, "AIDS"}, assist_field<1, &Assists::aids>(), aids()},
      {"revs_gearbox_2", Category::kDriving, "Player 2 Gearbox", kForSecondPlayer,
       {On::kSecondPlayer, "GEARBOX", kGearsNote},
       assist_field<1, &Assists::automatic_gearbox>(), gearboxes()},
      {"revs_steering_assist_2", Category::kDriving, "Player 2 Steering Assistance", kForSecondPlayer,
       {On::kSecondPlayer, "STEER ASSIST", kAssistNote},
       assist_field<1, &Assists::steering_assistance>(), off_or_on()},
      {"revs_steering_range", Category::kDriving, "Steering Range",
       "How much of the car's full lock the stick or d-pad reaches. Racing needs little of it.",
       {On::kControls, "STEER RANGE", "How much of the car's lock you can reach"},
       field<&PlaySettings::steering_range>(), numbers(10, 100, 5, "%")},
      {"revs_steering_curve", Category::kDriving, "Steering Curve",
       "A stronger curve gives finer control near the centre.",
       {On::kControls, "STEER CURVE", "Stronger is finer near the centre"},
       field<&PlaySettings::steering_curve>(),
       {{"linear", "Linear", 0}, {"gentle", "Gentle", 40}, {"medium", "Medium", 75},
        {"strong", "Strong", 100}}},
      {"revs_dead_zone", Category::kDriving, "Stick Dead Zone",
       "Raise it if the car wanders when you let go of the stick.",
       {On::kControls, "DEAD ZONE", "Raise it if the car wanders by itself"},
       field<&PlaySettings::dead_zone>(), numbers(0, 30, 2, "%")},
      {"revs_pedal_dead_zone", Category::kDriving, "Pedal Dead Zone",
       "Raise it if the car creeps or drags when you let go of the triggers or the right stick.",
       {On::kControls, "PEDAL SLACK", "Their dead zone. Raise it if the car creeps"},
       field<&PlaySettings::pedal_dead_zone>(), numbers(0, 30, 1, "%")},
      {"revs_rumble", Category::kDriving, "Rumble Strength",
       "Skids, kerbs, grass, landings and contact.",
       {On::kControls, "RUMBLE", "Skids, kerbs, grass and contact"},
       field<&OutputSettings::rumble>(), numbers(0, 100, 25, "%")},
  };
}

std::vector<Option> view_options() {
  return {
      {"revs_view", Category::kOutput, "View",
       "Remastered: the race drawn as a modern game. Enhanced: the game's own picture, but wide, "
       "sharp and smooth. Original: exactly what a BBC Micro shows. X steps through them while you "
       "drive.",
       {On::kView, "VIEW", "The picture changes; the race does not"},
       field<&OutputSettings::view>(),
       {{"original", "Original", View::kOriginal}, {"enhanced", "Enhanced", View::kEnhanced},
        {"remastered", "Remastered", View::kRemastered}}},
      {"revs_camera", Category::kOutput, "Camera", "In the remastered view.",
       {On::kView, "CAMERA", kRemasteredNote},
       field<&OutputSettings::camera>(),
       {{"cockpit", "Cockpit", CameraMount::kCockpit}, {"chase", "Chase", CameraMount::kChase},
        {"nose", "Nose", CameraMount::kNose}}},
      {"revs_line", Category::kOutput, "Racing Line",
       "In the remastered view. Its blue arrows become orange bars when you must brake.",
       {On::kView, "RACING LINE", "Its arrows become bars when you must brake"},
       field<&OutputSettings::line>(),
       {{"off", "Off", LineShown::kOff}, {"corners", "Corners", LineShown::kCorners},
        {"full", "Full", LineShown::kFull}}},
      {"revs_hud", Category::kOutput, "Head-Up Display",
       "In the remastered view. Minimal: only your place, lap and speed, and the start lights.",
       {On::kView, "HUD", "How much is written over the race"},
       field<&OutputSettings::hud>(),
       {{"full", "Full", HudShown::kFull}, {"minimal", "Minimal", HudShown::kMinimal},
        {"off", "Off", HudShown::kOff}}},
      {"revs_light", Category::kOutput, "Light",
       "In the remastered view. Circuit: each one's own, which a season varies from round to round.",
       {On::kView, "LIGHT", "The time of day, and the weather"},
       field<&OutputSettings::daylight>(),
       {{"circuit", "Circuit", Daylight::kCircuitDefault, "Each circuit's own. A season varies it"},
        {"morning", "Morning", Daylight::kMorning}, {"noon", "Noon", Daylight::kNoon},
        {"evening", "Evening", Daylight::kEvening}, {"mist", "Mist", Daylight::kMist}}},
      {"revs_ghost", Category::kOutput, "Ghost Car",
       "Your best lap drives with you in practice, in the remastered and enhanced views.",
       {On::kView, "GHOST CAR", "Your best lap joins you in practice"},
       field<&OutputSettings::ghost>(), off_or_on()},
      {"revs_hints", Category::kOutput, "Hints",
       "One short line when you have stalled, are in neutral or face the wrong way.",
       {On::kView, "HINTS", "One short line when you need it"},
       field<&OutputSettings::hints>(), off_or_on()},
      {"revs_units", Category::kOutput, "Speed Units", "In the remastered view.",
       {On::kView, "SPEED IN", kRemasteredNote},
       field<&OutputSettings::kilometres>(), {{"mph", "mph", false}, {"kmh", "km/h", true}}},
      {"revs_motion", Category::kOutput, "Motion",
       "In the remastered and enhanced views, a new picture on every frame, or on each of the "
       "game's ticks.",
       {}, field<&OutputSettings::smooth>(),
       {{"smooth", "Smooth", true}, {"original", "Original", false}}},
      {"revs_watch", Category::kOutput, "Two-Player Screen",
       "In netplay, each player chooses their own car.",
       {On::kSecondPlayer, "SCREEN", "In netplay, each can watch their own car"},
       field<&OutputSettings::watch>(),
       {{"split", "Split", Watch::kBoth}, {"1", "Driver 1", Watch::kFirst},
        {"2", "Driver 2", Watch::kSecond}}},
  };
}

std::vector<Option> screen_options() {
  return {
      {"revs_detail", Category::kOutput, "Detail",
       "In the remastered view: how far you see, and how smooth edges are. Low suits a handheld.",
       {On::kDisplay, "DETAIL", kStutterNote},
       field<&OutputSettings::detail>(),
       {{"low", "Low", Detail::kLow}, {"medium", "Medium", Detail::kMedium},
        {"high", "High", Detail::kHigh}}},
      {"revs_resolution", Category::kOutput, "Resolution",
       "Lines in the remastered and enhanced views.",
       {On::kDisplay, "LINES", kStutterNote},
       field<&OutputSettings::lines>(),
       {{"240", "240", 240}, {"480", "480", 480}, {"720", "720", 720}, {"1080", "1080", 1080}}},
      {"revs_aspect", Category::kOutput, "Aspect Ratio",
       "Of the remastered and enhanced views. 4:3 spans what the original does; wider shows more "
       "of the world.",
       {On::kDisplay, "SHAPE", "Choose your screen's"},
       field<&OutputSettings::aspect>(),
       {{"1:1", "1:1", Aspect::k1To1}, {"4:3", "4:3", Aspect::k4To3}, {"3:2", "3:2", Aspect::k3To2},
        {"16:10", "16:10", Aspect::k16To10}, {"16:9", "16:9", Aspect::k16To9},
        {"21:9", "21:9", Aspect::k21To9}, {"32:9", "32:9", Aspect::k32To9}}},
      {"revs_refresh", Category::kGame, "Frame Rate",
       "Choose your screen's, for even motion. The game's speed and sound stay the same. In "
       "netplay, everyone should choose the same.",
       {On::kDisplay, "FRAME RATE", "Choose your screen's, for even motion"},
       field<&PlaySettings::refresh>(), {{"50", "50 Hz", 50}, {"60", "60 Hz", 60}, {"120", "120 Hz", 120}}},
      {"revs_sound", Category::kOutput, "Sound",
       "Remastered: a Formula 3 engine, tyres and wind, with the other cars around you in stereo. "
       "Original: the BBC Micro's. Either goes with any view.",
       {On::kDisplay, "SOUND", "The BBC Micro's, or a Formula 3 car's"},
       field<&OutputSettings::remastered_sound>(),
       {{"original", "Original", false}, {"remastered", "Remastered", true}}},
      {"revs_music", Category::kOutput, "Music", "At Home and on its pages; never while driving.",
       {On::kDisplay, "MUSIC", "In the menus; never while driving"},
       field<&OutputSettings::music>(), off_or_on()},
      {"revs_volume", Category::kOutput, "Volume",
       "For the original sound, the game has its own control too: SHIFT with f4 or f5.",
       {On::kDisplay, "VOLUME"}, field<&OutputSettings::volume>(), numbers(0, 200, 25, "%")},
  };
}
// clang-format on

}  // namespace

Span<const CategoryText> option_categories() {
  static constexpr std::array<CategoryText, 3> kInOrder = {{
      {"game", "Game", "The track, and how a race starts."},
      {"driving", "Driving", "Aids, gears, and the feel of the pad."},
      {"output", "Picture and Sound", "These do not affect play."},
  }};
  return kInOrder;
}

const std::vector<Option>& option_table() {
  static const std::vector<Option> table = [] {
    std::vector<Option> all;
    for (const auto group : {race_options, control_options, view_options, screen_options}) {
      for (Option& option : group()) {
        const std::string_view key = option.key;
        option.id = emu::crc32({reinterpret_cast<const u8*>(key.data()), key.size()});
        all.push_back(std::move(option));
      }
    }
    return all;
  }();
  return table;
}

}  // namespace revs
