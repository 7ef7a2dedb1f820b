#include "revs/options/option_table.hpp"

#include <algorithm>
#include <initializer_list>
#include <utility>

namespace revs {
namespace {

template <class Field>
void assign(Field& field, int number) {
  field = static_cast<Field>(number);
}

template <auto kField, class Field>
constexpr Setting setting_of(Field SharedSettings::* /*field*/) {
  return {[](const Settings& settings, int number) { assign(settings.play.*kField, number); },
          [](const PlaySettings& play, const OutputSettings&) {
            return static_cast<int>(play.*kField);
          },
          true};
}

template <auto kField, class Field>
constexpr Setting setting_of(Field OutputSettings::* /*field*/) {
  return {[](const Settings& settings, int number) { assign(settings.output.*kField, number); },
          [](const PlaySettings&, const OutputSettings& output) {
            return static_cast<int>(output.*kField);
          },
          false};
}

template <auto kField>
Setting sets() {
  return setting_of<kField>(kField);
}

template <int kSeat, auto kAssist>
Setting assists() {
  return {[](const Settings& settings, int number) {
            assign(settings.play.seats[kSeat].*kAssist, number);
          },
          [](const PlaySettings& play, const OutputSettings&) {
            return static_cast<int>(play.seats[kSeat].*kAssist);
          },
          true};
}

std::vector<Choice> numbers(int first, int last, int step, const char* unit) {
  std::vector<Choice> choices;
  for (int n = first; n <= last; n += step) {
    const std::string value = std::to_string(n);
    choices.emplace_back(value.c_str(), (value + unit).c_str(), n);
  }
  return choices;
}

// clang-format off
std::vector<Option> game_options() {
  return {
      {"revs_track", "game", "Track",
       "Takes effect on reset. If the disc lacks this track, it asks; a disc with one track never "
       "asks.",
       sets<&PlaySettings::track>(),
       {{"ask", "Ask", TrackId::kUnknown},
        {"silverstone", "Silverstone", TrackId::kSilverstone},
        {"brands_hatch", "Brands Hatch", TrackId::kBrandsHatch},
        {"donington_park", "Donington Park", TrackId::kDoningtonPark},
        {"oulton_park", "Oulton Park", TrackId::kOultonPark},
        {"snetterton", "Snetterton", TrackId::kSnetterton},
        {"nurburgring", "Nurburgring", TrackId::kNurburgring}}},
      {"revs_start", "game", "Start",
       "Home has races, a season, records and settings; X opens it from the first menus. Practice and "
       "Quick Race go straight to the cockpit whenever the game starts or restarts.",
       sets<&PlaySettings::start>(),
       {{"menu", "Menu", Start::kMenu}, {"practice", "Practice", Start::kPractice},
        {"race", "Quick Race", Start::kRace}, {"home", "Home", Start::kHome},
        {"season", "Season", Start::kSeason}}},
      {"revs_players", "game", "Players",
       "Two race at once, on ports 1 and 2. Takes effect when the game starts or restarts.",
       sets<&PlaySettings::two_players>(), {{"1", "1", false}, {"2", "2", true}}},
      {"revs_class", "game", "Race Class",
       "For a quick race, and first choice in the game's menu. Rookies are slower than any class "
       "of the game's own.",
       sets<&PlaySettings::race_class>(),
       {{"rookie", "Rookie", kRookieClass}, {"novice", "Novice", 0},
        {"amateur", "Amateur", 1}, {"professional", "Professional", 2}}, "novice"},
      {"revs_laps", "game", "Race Laps",
       "For a quick race, and first choice in the game's menu.",
       sets<&PlaySettings::race_length>(),
       {{"1", "1", 3}, {"2", "2", 4}, {"3", "3", 5}, {"5", "5", 0}, {"10", "10", 1},
        {"20", "20", 2}}, "5"},
      {"revs_grid", "game", "Grid Position",
       "Where you start a quick race.",
       sets<&PlaySettings::grid_position>(), numbers(1, 20, 1, ""), "20"},
      {"revs_pace", "game", "Pace",
       "Steady: the lap clock keeps true time. Original: the game slows in traffic, as on a BBC.",
       sets<&PlaySettings::steady_pace>(),
       {{"steady", "Steady", true}, {"original", "Original", false}}},
      {"revs_refresh", "game", "Frame Rate",
       "Choose your screen's, for even motion. The game's speed and sound stay the same. In "
       "netplay, everyone should choose the same.",
       sets<&PlaySettings::refresh>(), {{"50", "50 Hz", 50}, {"60", "60 Hz", 60}}},
      {"revs_os", "game", "Operating System",
       "Takes effect on reset. Acorn: boot the disc as a BBC Micro does, with your os12.rom, "
       "basic2.rom and dfs.rom from system/revs. A disc without Revs always boots that way.",
       sets<&PlaySettings::acorn_os>(), {{"builtin", "Built-in", false}, {"acorn", "Acorn", true}}},
      {"revs_sideways_ram", "game", "Sideways RAM",
       "Takes effect on reset. 64 KiB in banks 4 to 7, which a few discs other than Revs need.",
       sets<&PlaySettings::sideways_ram>(), {{"off", "Off", false}, {"on", "On", true}}},
  };
}

std::vector<Choice> aids() {
  return {{"off", "Off", Aids::kOff}, {"stability", "Stability", Aids::kStability},
          {"braking", "Braking", Aids::kBraking}, {"full", "Full", Aids::kFull}};
}

std::vector<Option> driving_options() {
  return {
      {"revs_aids", "driving", "Driving Aids",
       "Stability: no spins, and automatic gears. Braking: also brakes for corners and cars. Full: "
       "also helps to steer, and gets you going after a spin.",
       assists<0, &Assists::aids>(), aids()},
      {"revs_gearbox", "driving", "Gearbox",
       "With the automatic gearbox, Gear Down at a standstill selects reverse.",
       assists<0, &Assists::automatic_gearbox>(),
       {{"manual", "Manual", false}, {"automatic", "Automatic", true}}},
      {"revs_starter", "driving", "Starter",
       "Automatic: the throttle starts a stopped engine.",
       sets<&PlaySettings::automatic_starter>(),
       {{"automatic", "Automatic", true}, {"manual", "Manual", false}}},
      {"revs_steering_assist", "driving", "Steering Assistance",
       "The game's own Computer Assisted Steering, on Superior Software's editions only.",
       assists<0, &Assists::steering_assistance>(),
       {{"off", "Off", false}, {"on", "On", true}}},
      {"revs_aids_2", "driving", "Player 2 Driving Aids",
       "For the second of two players.",
       assists<1, &Assists::aids>(), aids()},
      {"revs_gearbox_2", "driving", "Player 2 Gearbox",
       "For the second of two players.",
       assists<1, &Assists::automatic_gearbox>(),
       {{"manual", "Manual", false}, {"automatic", "Automatic", true}}},
      {"revs_steering_assist_2", "driving", "Player 2 Steering Assistance",
       "For the second of two players.",
       assists<1, &Assists::steering_assistance>(),
       {{"off", "Off", false}, {"on", "On", true}}},
      {"revs_dead_zone", "driving", "Stick Dead Zone",
       "Raise it if the car wanders when you let go of the stick.",
       sets<&PlaySettings::dead_zone>(), numbers(0, 30, 2, "%"), "10"},
      {"revs_pedal_dead_zone", "driving", "Pedal Dead Zone",
       "Raise it if the car creeps or drags when you let go of the triggers or the right stick.",
       sets<&PlaySettings::pedal_dead_zone>(), numbers(0, 30, 1, "%"), "3"},
      {"revs_steering_curve", "driving", "Steering Curve",
       "A stronger curve gives finer control near the centre.",
       sets<&PlaySettings::steering_curve>(),
       {{"medium", "Medium", 75}, {"linear", "Linear", 0}, {"gentle", "Gentle", 40},
        {"strong", "Strong", 100}}},
      {"revs_steering_range", "driving", "Steering Range",
       "How much of the car's full lock the stick or d-pad reaches. Racing needs little of it.",
       sets<&PlaySettings::steering_range>(), numbers(10, 100, 5, "%"), "30"},
      {"revs_rumble", "driving", "Rumble Strength",
       "Skids, kerbs, grass, landings and contact.",
       sets<&OutputSettings::rumble>(), numbers(0, 100, 25, "%"), "100"},
  };
}

std::vector<Option> output_options() {
  return {
      {"revs_view", "output", "View",
       "Enhanced: wide, sharp and smooth. Original: exactly what a BBC Micro shows. Remastered: "
       "the same race, drawn as a modern game. X steps through them while you drive.",
       sets<&OutputSettings::view>(),
       {{"enhanced", "Enhanced", View::kEnhanced}, {"original", "Original", View::kOriginal},
        {"remastered", "Remastered", View::kRemastered}}, "enhanced", "remastered"},
      {"revs_camera", "output", "Camera",
       "In the remastered view.",
       sets<&OutputSettings::camera>(),
       {{"cockpit", "Cockpit", Mount::kCockpit}, {"chase", "Chase", Mount::kChase},
        {"nose", "Nose", Mount::kNose}}, "cockpit", "chase"},
      {"revs_detail", "output", "Detail",
       "In the remastered view: how far you see, and how smooth edges are. Low suits a handheld.",
       sets<&OutputSettings::detail>(),
       {{"medium", "Medium", Detail::kMedium}, {"low", "Low", Detail::kLow},
        {"high", "High", Detail::kHigh}}},
      {"revs_units", "output", "Speed Units",
       "In the remastered view.",
       sets<&OutputSettings::kilometres>(), {{"mph", "mph", false}, {"kmh", "km/h", true}}},
      {"revs_aspect", "output", "Aspect Ratio",
       "Of the wide views. 4:3 spans what the original does; wider shows more of the world.",
       sets<&OutputSettings::aspect>(),
       {{"16:9", "16:9", Aspect::k16To9}, {"4:3", "4:3", Aspect::k4To3},
        {"3:2", "3:2", Aspect::k3To2}, {"16:10", "16:10", Aspect::k16To10},
        {"21:9", "21:9", Aspect::k21To9}, {"32:9", "32:9", Aspect::k32To9}}},
      {"revs_resolution", "output", "Resolution",
       "Lines in the wide views.",
       sets<&OutputSettings::lines>(),
       {{"480", "480", 480}, {"240", "240", 240}, {"720", "720", 720}, {"1080", "1080", 1080}}},
      {"revs_motion", "output", "Motion",
       "In the wide views, a new picture on every frame, or on each of the game's ticks.",
       sets<&OutputSettings::smooth>(),
       {{"smooth", "Smooth", true}, {"original", "Original", false}}},
      {"revs_watch", "output", "Two-Player Screen",
       "In netplay, each player chooses their own car.",
       sets<&OutputSettings::watch>(),
       {{"split", "Split", Watch::kBoth}, {"1", "Player 1", Watch::kFirst},
        {"2", "Player 2", Watch::kSecond}}},
      {"revs_ghost", "output", "Ghost Car",
       "Your best lap drives with you, in practice in the wide views.",
       sets<&OutputSettings::ghost>(), {{"on", "On", true}, {"off", "Off", false}}},
      {"revs_line", "output", "Racing Line",
       "In the remastered view. It turns from green to red when you are too fast for what follows.",
       sets<&OutputSettings::line>(),
       {{"off", "Off", LineShown::kOff}, {"corners", "Corners", LineShown::kCorners},
        {"full", "Full", LineShown::kFull}}, "off", "corners"},
      {"revs_hints", "output", "Hints",
       "One short line when you have stalled, are in neutral or face the wrong way.",
       sets<&OutputSettings::hints>(), {{"on", "On", true}, {"off", "Off", false}}},
      {"revs_sound", "output", "Sound",
       "Original: the BBC Micro's. Remastered: a Formula 3 engine, tyres and wind, with the other "
       "cars around you in stereo. It goes with any view.",
       sets<&OutputSettings::remastered_sound>(),
       {{"original", "Original", false}, {"remastered", "Remastered", true}},
       "original", "remastered"},
      {"revs_volume", "output", "Volume",
       "For the original sound, the game has its own control too: SHIFT with f4 or f5.",
       sets<&OutputSettings::volume>(), numbers(0, 200, 25, "%"), "100"},
  };
}
// clang-format on

}  // namespace

int Option::find(std::string_view value, int otherwise) const {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i].value == value) return static_cast<int>(i);
  }
  return otherwise;
}

int Option::step(int choice, int steps) const {
  const int count = static_cast<int>(choices.size());
  const auto rank = [this](int place) {
    const auto is_less = [&](const Choice& other) { return other.number < choices[place].number; };
    return static_cast<int>(std::count_if(choices.begin(), choices.end(), is_less));
  };
  const int wanted =
      ((rank(choice < 0 ? default_choice() : choice) + steps) % count + count) % count;
  int place = 0;
  while (place + 1 < count && rank(place) != wanted) ++place;
  return place;
}

int Option::choice_in(const PlaySettings& play, const OutputSettings& output) const {
  for (std::size_t i = 0; i < choices.size(); ++i) {
    if (choices[i].number == setting.read(play, output)) return static_cast<int>(i);
  }
  return -1;
}

const std::vector<Option>& option_table() {
  static const std::vector<Option> table = [] {
    std::vector<Option> all;
    for (const auto group : {game_options, driving_options, output_options}) {
      for (Option& option : group()) all.push_back(std::move(option));
    }
    return all;
  }();
  return table;
}

std::size_t option_number(std::string_view key) {
  std::size_t number = 0;
  while (option_table().at(number).key != key) ++number;
  return number;
}

}  // namespace revs
