// A seeded property test of the save file. A plain model holds what the player has earned and
// chosen. Their actions are mixed with everything that might lose or invent some of it, and after
// every step the file must equal the model.
#include <functional>
#include <random>

#include "revs/options/options.hpp"
#include "tests/play/acorn_rig.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/made_up_game.hpp"

namespace stand_in::save_model_test {
namespace {

using headless::Bytes;
using revs::Button;
using revs::Prompt;

/// What a frontend does when the core sets an option.
enum class Manner { kKeeps, kForgets, kRefuses };

struct Model {
  std::vector<int> laps;  // in tenths of a second, the best first
  int rounds = 0;
  std::string name;
  int rear_wing = revs::Wings::kNotSet;
  int full_left = 0;  // the calibrated wheel's reading
  int buttons_with_keys = 0;
  Options options = {{"revs_grid", "20"}, {"revs_volume", "100"}};

  /// As text, so that a failure shows what differs.
  std::string describe() const {
    return testing::PrintToString(
        std::make_tuple(laps, rounds, name, rear_wing, full_left, buttons_with_keys, options));
  }
};

constexpr std::array<std::pair<Button, const char*>, 4> kSpareButtons = {
    {{Button::kX, "x"}, {Button::kY, "y"}, {Button::kL, "l"}, {Button::kR, "r"}}};

class SaveModel : public AcornRig, public testing::WithParamInterface<std::tuple<Manner, int>> {
 protected:
  SaveModel() : random_(static_cast<unsigned>(std::get<int>(GetParam()))) {
    for (const char* name : support::kAcornRomNames) put(name, support::made_up_rom());
  }

  void take_steps(int count) {
    make_strangers_state();
    restart();
    for (int step = 0; step < count; ++step) {
      history_ += ' ' + take_a_step();
      SCOPED_TRACE(history_);
      rig_->run(kFramesToKeep);
      ASSERT_EQ(in_file().describe(), model_.describe());
      ASSERT_FALSE(HasFailure());
    }
  }

 private:
  int pick(std::size_t count) { return static_cast<int>(random_() % count); }

  std::string take_a_step() {
    using Step = std::pair<const char*, void (SaveModel::*)()>;
    const std::vector<Step> anywhere = {
        {"setting", &SaveModel::choose_setting}, {"option", &SaveModel::change_option},
        {"calibrate", &SaveModel::calibrate},    {"save", &SaveModel::save_state},
        {"load", &SaveModel::load_old_state},    {"reset", &SaveModel::reset},
        {"restart", &SaveModel::restart}};
    std::vector<Step> steps = {{"lap", &SaveModel::drive_lap},
                               {"round", &SaveModel::race_round},
                               {"name", &SaveModel::give_name_and_wings},
                               {"stranger", &SaveModel::load_strangers_state},
                               {"netplay", &SaveModel::join_host}};
    if (!plays_revs_) steps.assign(4, {"key", &SaveModel::toggle_key});
    steps.insert(steps.end(), anywhere.begin(), anywhere.end());
    const Step& step = steps[pick(steps.size())];
    rolled_back_ = false;
    (this->*step.second)();
    return step.first + std::string(rolled_back_ ? "(rolled back)" : "");
  }

  /// Does the last few frames of an action. One time in four, run-ahead takes them back. Returns
  /// whether they stand.
  bool finish(const std::function<void()>& last_frames) {
    rolled_back_ = pick(4) == 0;
    if (!rolled_back_) {
      last_frames();
      return true;
    }
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    const Bytes before = rig_->save_state();
    last_frames();
    EXPECT_TRUE(rig_->load_state(before));
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    return false;
  }

  /// Goes to Home, or to the pause menu over other software.
  void go_to_first_page() {
    if (rig_->menu().title.empty()) rig_->tap("pad.start");
    rig_->back_out();
    if (!plays_revs_ || rig_->menu().title == "REVS") return;
    rig_->choose("HOME");
    if (rig_->menu().chosen == "NO, GO BACK") rig_->choose("YES");
  }

  void drive_lap() {
    go_to_first_page();
    rig_->set("PRACTICE > TRACK", "Silverstone");
    rig_->choose("START PRACTICE");
    rig_->wait_for_cockpit();
    // Laps that begin at one moment and take the same time would count as one.
    rig_->run(std::uint64_t{20} * ++laps_driven_);
    const int lap = rig_->twin().game().motion().latest().backdrop.player + int{kCarLap};
    rig_->drive_to_lap(1);
    rig_->play("hold pad.b");
    Bytes before_line;
    while ((*rig_)[lap] < 2) {
      before_line = rig_->save_state();
      rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
      rig_->save_state();
      rig_->run(50);
    }
    const int tenths = rig_->best_lap(lap - int{kCarLap}) / 10;
    rolled_back_ = pick(4) == 0;
    if (rolled_back_) {
      EXPECT_TRUE(rig_->load_state(before_line));
    } else {
      model_.laps.insert(std::upper_bound(model_.laps.begin(), model_.laps.end(), tenths), tenths);
      model_.laps.resize(std::min<std::size_t>(model_.laps.size(), revs::LapRecords::kKept));
    }
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    rig_->play("release all; tap pad.start");
  }

  // A loaded state may hold another season than the file's. The page must then say that its round
  // is not saved.
  void race_round() {
    go_to_first_page();
    rig_->choose("SEASON");
    if (rig_->menu().chosen == "PODIUM") rig_->choose("PODIUM > NEW SEASON");
    if (rig_->menu().chosen == "START SEASON") {
      if (!finish([this] { rig_->tap("pad.a"); })) return;
      model_.rounds = 0;
      holds_own_season_ = true;
    }
    rig_->choose("RACE");
    rig_->wait_for_cockpit();
    rig_->pause_and_choose("RETIRE > YES");
    drive_to_result(*rig_);
    const bool says_saved = rig_->menu().note == "The season is saved";
    EXPECT_TRUE(says_saved || !holds_own_season_) << rig_->menu().note;
    model_.rounds += says_saved ? 1 : 0;
  }

  void give_name_and_wings() {
    const char letter = static_cast<char>('a' + ++names_given_ % 26);
    const int wing = 1 + names_given_ % 9;
    go_to_name_prompt(*rig_);
    if (!finish([&] { answer_name_and_wings(*rig_, letter, wing); })) return;
    model_.name = {static_cast<char>(std::toupper(letter))};
    model_.rear_wing = wing;
  }

  void go_to_name_prompt(Rig& rig) {
    go_to_first_page();
    rig.choose("THE 1985 GAME");
    rig.answer(Prompt::kMode, "pad.down pad.a pad.a pad.a");
    rig.wait_for(Prompt::kName);
  }

  static void answer_name_and_wings(Rig& rig, char letter, int wing) {
    rig.tap(std::string(1, letter) + " return");
    rig.answer(Prompt::kRearWing, std::to_string(wing) + " return pad.a");
    rig.wait_for_cockpit();
  }

  void choose_setting() {
    go_to_first_page();
    const bool grid = plays_revs_ && pick(2) == 0;
    rig_->point_at(grid ? "QUICK RACE > GRID PLACE" : "SETTINGS > SCREEN AND SOUND > VOLUME");
    if (!finish([this] { rig_->tap("pad.left"); })) return;
    MenuWords words = rig_->menu();
    model_.options[grid ? "revs_grid" : "revs_volume"] =
        std::to_string(std::stoi(words.values[words.chosen]));
  }

  /// Changes an option in the frontend's own menu, and runs no frame.
  void set_other_value() {
    const bool grid = pick(2) == 0;
    const std::string key = grid ? "revs_grid" : "revs_volume";
    std::string value = rig_->options().value(key);
    while (value == rig_->options().value(key) || value == stored_options_[key])
      value = std::to_string(grid ? 1 + pick(20) : 25 * pick(9));
    rig_->set_option(key, value);
    model_.options[key] = stored_options_[key] = value;
  }

  void change_option() { set_other_value(); }

  void calibrate() {
    const int full_left = -20000 - pick(10000);
    rig_->play("device pad 517");
    go_to_first_page();
    rig_->choose("SETTINGS > CONTROLS > CALIBRATE WHEEL");
    for (const int position : {0, full_left, 30000, 0})
      rig_->play("axis pad.left_x " + std::to_string(position) + "; tap pad.a");
    if (finish([this] { rig_->tap("pad.a"); })) model_.full_left = full_left;
    rig_->play("device pad 1");
  }

  void toggle_key() {
    go_to_first_page();
    rig_->choose("BUTTON KEYS");
    const int place = pick(kSpareButtons.size());
    // Choosing a button's own key again would take it away, so the cursor must be on another.
    const std::optional<emu::Key> present = saved_keys()[kSpareButtons[place].first];
    while (rig_->twin().state().typist.keyboard.key_at_cursor() == present) rig_->tap("pad.right");
    rig_->tap("pad.a");
    if (finish([&] { rig_->tap(std::string("pad.") + kSpareButtons[place].second); })) {
      model_.buttons_with_keys |= 1 << place;
    } else {
      rig_->tap("pad.start");
    }
  }

  void save_state() { old_states_[plays_revs_ ? 1 : 0].push_back(rig_->save_state()); }

  void load_old_state() {
    const std::vector<Bytes>& states = old_states_[plays_revs_ ? 1 : 0];
    if (!states.empty()) load(states[pick(states.size())]);
  }

  void load_strangers_state() { load(strangers_state_); }

  void load(const Bytes& state) {
    ASSERT_TRUE(rig_->load_state(state));
    holds_own_season_ = false;
  }

  void join_host() {
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
    load(strangers_state_);
    rig_->save_state();
    rig_->pause_and_choose("SETTINGS > DRIVING > LAPS");
    rig_->tap("pad.left");
    rig_->config().savestate_context = RETRO_SAVESTATE_CONTEXT_NORMAL;
  }

  void reset() {
    rig_->reset();
    holds_own_season_ = true;
  }

  /// Starts a new process, whose frontend makes its first calls in any order.
  void restart() {
    const Bytes file = rig_ ? rig_->save_ram().bytes() : Bytes();
    stored_options_ = options_at_next_launch();
    plays_revs_ = pick(4) != 0;
    launch(stored_options_);
    std::string calls = "flors";
    for (std::size_t left = calls.size(); left > 1; --left)
      std::swap(calls[left - 1], calls[pick(left)]);
    for (const char call : calls) {
      if (call == 'f') rig_->load_save_ram(file);
      if (call == 'f' || pick(2) == 0) continue;
      if (call == 'l') load_old_state();
      if (call == 'o') set_other_value();
      if (call == 'r') reset();
      if (call == 's') rig_->save_state();
    }
  }

  void launch(Options options) {
    options.insert({{"revs_start", "home"}, {"revs_track", "silverstone"}, {"revs_laps", "1"}});
    headless::Config config = first_launch();
    config.system_directory = folder() + "/..";
    config.options = support::plain(assisted(options));
    if (manner() == Manner::kRefuses) config.refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
    rig_ = Rig::unloaded(config);
    rig_->insert(plays_revs_ ? Rig::read(superior_disc()) : other_disc_);
    holds_own_season_ = true;
  }

  /// The stranger has a season, a name, wings and a grid place of their own.
  void make_strangers_state() {
    launch({{"revs_grid", "7"}});
    rig_->choose("SEASON > START SEASON");
    go_to_name_prompt(*rig_);
    answer_name_and_wings(*rig_, '7', 0);
    strangers_state_ = rig_->save_state();
    rig_.reset();
  }

  Options options_at_next_launch() const {
    Options options = stored_options_;
    if (!rig_ || manner() != Manner::kKeeps) return options;
    for (auto& [key, value] : options) value = rig_->options().value(key);
    return options;
  }

  revs::PadKeys saved_keys() {
    return saved(*rig_)->pad_keys(revs::examine_disc(other_disc_).crc).value_or(revs::PadKeys());
  }

  Model in_file() {
    const auto profile = saved(*rig_);
    Model found;
    for (const int hundredths : saved_laps(*rig_)) found.laps.push_back(hundredths / 10);
    found.rounds = profile->season().raced;
    const revs::Preferences preferences = profile->preferences();
    found.name = revs::printable(preferences.name.text());
    found.rear_wing = preferences.wings_for(support::kSilverstone).rear;
    if (const auto wheel = profile->calibration(0))
      found.full_left = wheel->ranges[revs::Calibration::kLeft].full;
    for (std::size_t place = 0; place < kSpareButtons.size(); ++place)
      found.buttons_with_keys |= saved_keys()[kSpareButtons[place].first] ? 1 << place : 0;
    const revs::Settings next =
        revs::Options(support::settings_of(options_at_next_launch())).kept(*profile);
    found.options = {{"revs_grid", std::to_string(next.play.grid_position)},
                     {"revs_volume", std::to_string(next.output.volume)}};
    return found;
  }

  static Manner manner() { return std::get<Manner>(GetParam()); }

  std::mt19937 random_;
  Model model_;
  std::string history_;
  std::unique_ptr<Rig> rig_;
  const Data other_disc_ = typing_disc("");
  Options stored_options_ = Model().options;      // in the frontend's own file
  std::array<std::vector<Bytes>, 2> old_states_;  // of other software, and of Revs
  Bytes strangers_state_;
  bool plays_revs_ = true;
  bool holds_own_season_ = true;
  bool rolled_back_ = false;
  int laps_driven_ = 0;
  int names_given_ = 0;
};

TEST_P(SaveModel, EqualsTheFileAfterEveryStep) { take_steps(50); }

const auto each_manner = testing::Values(Manner::kKeeps, Manner::kForgets, Manner::kRefuses);
INSTANTIATE_TEST_SUITE_P(Seeds, SaveModel, testing::Combine(each_manner, testing::Range(1, 3)));
INSTANTIATE_TEST_SUITE_P(SlowSeeds, SaveModel,
                         testing::Combine(each_manner, testing::Range(3, 15)));

}  // namespace
}  // namespace stand_in::save_model_test
