// Whatever has been pressed, the player can get going again, and the pause menu keeps its word.
#include <random>
#include <set>

#include "tests/play/each_disc.hpp"

namespace stand_in::monkey_test {
namespace {

using revs::Mode;
using revs::PageId;
using revs::Prompt;

class Monkey {
 public:
  /// One that `ranges` also starts at Home, and has every device.
  Monkey(Rig& rig, unsigned seed, bool ranges) : rig_(rig), random_(seed), ranges_(ranges) {
    rig_.config().audio_enabled = false;
    for (int option = 0; option < 8; ++option) change_option();
    rig_.reset();
    state_ = rig_.save_state();
  }

  /// Every port is a plain pad again when it stops.
  void play(int moves) {
    while (moves-- > 0) {
      const int move = pick(100);
      if (ranges_ && move < 12) {
        work_device();
      } else if (move < 60) {
        work_pad(rig_.input().pads[pick(2)]);
      } else if (move < 85) {
        press_keys();
      } else if (move < 92) {
        change_option();
      } else if (move < 96) {
        state_ = rig_.save_state();
      } else if (move < 99) {
        ASSERT_TRUE(rig_.load_state(state_));
      } else {
        rig_.reset();
      }
      rig_.run(pick(12) == 0 ? pick(400) : 1 + pick(6));
    }
    rig_.input() = {};
    rig_.play("device pad 1; device pad2 1; wait 1");
  }

 private:
  int pick(int count) { return static_cast<int>(random_() % count); }
  std::int16_t any_travel() { return static_cast<std::int16_t>(pick(0x10000)); }
  template <class Value>
  Value one_of(std::initializer_list<Value> values) {
    return values.begin()[pick(static_cast<int>(values.size()))];
  }

  // A and the throttle are likelier than the rest, or it would seldom leave the menus.
  void work_pad(headless::Pad& pad) {
    pad = {};
    if (pick(3) != 0) pad.buttons.set(pick(2) == 0 ? RETRO_DEVICE_ID_JOYPAD_A : pick(14));
    if (pick(2) == 0) pad.pressure[RETRO_DEVICE_ID_JOYPAD_R2] = headless::kFullScale;
    if (pick(8) == 0) pad.pressure[RETRO_DEVICE_ID_JOYPAD_L2] = any_travel();
    for (const auto axis : {headless::kLeftX, headless::kLeftY, headless::kRightY}) {
      if (pick(8) == 0) pad.axes[axis] = any_travel();
    }
  }

  void work_device() {
    constexpr int kWheel = RETRO_DEVICE_SUBCLASS(RETRO_DEVICE_ANALOG, 1);
    const int port = pick(2);
    rig_.set_port_device(port, one_of({RETRO_DEVICE_NONE, RETRO_DEVICE_JOYPAD, kWheel,
                                       RETRO_DEVICE_MOUSE, RETRO_DEVICE_POINTER}));
    headless::Input& input = rig_.input();
    input.mouse = {{any_travel(), 0}, {}};
    input.mouse.buttons.set(pick(2) == 0 ? RETRO_DEVICE_ID_MOUSE_LEFT
                                         : pick(headless::kMouseButtons));
    input.fingers[pick(2)] = {pick(2) == 0, any_travel(), any_travel()};
    rig_.run();
    // These go deeper into the menus than it would get by chance.
    if (pick(3) == 0) rig_.play("tap pad.start for 1 gap 1");
    for (int page = pick(3); page > 0; --page) {
      for (int step = pick(7); step > 0; --step) rig_.play("tap pad.down for 1 gap 1");
      rig_.play("tap pad.a for 1 gap 1");
    }
    if (pick(3) == 0) rig_.play("tap pad.x for 1 gap 1");
  }

  void press_keys() {
    auto& keys = rig_.input().keys = {};
    const int kind = pick(4);
    keys[RETROK_LSHIFT] = kind == 0;
    if (kind == 0) {
      keys.set(one_of(
          {RETROK_END, RETROK_F10, RETROK_F1, RETROK_F2, RETROK_F6, RETROK_F7, RETROK_RIGHT}));
    }
    if (kind == 1) keys.set(pick(RETROK_DELETE + 1));
  }

  void change_option() {
    const auto [key, value] = one_of<std::pair<const char*, const char*>>(
        {{"revs_players", one_of({"1", "2"})},
         {"revs_pace", one_of({"steady", "original"})},
         {"revs_starter", one_of({"manual", "automatic"})},
         {"revs_gearbox", one_of({"manual", "automatic"})},
         {"revs_gearbox_2", one_of({"manual", "automatic"})},
         {"revs_steering_assist", one_of({"off", "on"})}});
    rig_.set_option(key, value);
    rig_.set_option("revs_start",
                    ranges_ && pick(2) == 0 ? "home" : one_of({"menu", "practice", "race"}));
    rig_.set_option("revs_class", one_of({"novice", "amateur", "professional"}));
    rig_.set_option("revs_refresh", pick(4) == 0 ? "60" : "50");
    rig_.set_option("revs_track", pick(4) == 0 ? "ask" : "silverstone");
  }

  Rig& rig_;
  std::mt19937 random_;
  bool ranges_;
  headless::Bytes state_;
};

Mode mode_of(Rig& rig) { return rig.twin().session.mode(); }
PageId page_of(Rig& rig) { return rig.twin().state().menu.present_page(); }

template <class Condition>
bool comes_true(Rig& rig, int seconds, Condition done) {
  for (int frames = seconds * 50; !done(rig.twin()); rig.run()) {
    if (frames-- == 0) return false;
  }
  return true;
}

/// Chooses an item, and says yes to any question.
void insist_on(Rig& rig, const char* item) {
  rig.point_at(item);
  rig.play("tap pad.a for 1 gap 1");
  if (mode_of(rig) != Mode::kPlaying && page_of(rig) == PageId::kConfirm) insist_on(rig, "YES");
}

/// Returns false where no game is running.
bool open_pause_menu(Rig& rig, const std::string& pad = "pad") {
  if (mode_of(rig) == Mode::kReplay) rig.tap("pad.b");
  if (mode_of(rig) == Mode::kHome) return false;
  if (mode_of(rig) == Mode::kPaused) rig.play("tap pad.start for 1 gap 1");
  if (mode_of(rig) != Mode::kPaused) rig.play("tap " + pad + ".start for 1 gap 1");
  return true;
}

/// From anywhere: Start and HOME, or B until it stops and then X or HOME.
void go_home(Rig& rig) {
  open_pause_menu(rig);
  rig.run(30);  // a page of results ignores the first presses
  rig.back_out();
  if (page_of(rig) == PageId::kTracks) rig.tap("pad.x");
  if (page_of(rig) != PageId::kHome) insist_on(rig, "HOME");
  ASSERT_EQ(rig.menu().title, "REVS");
}

/// Both players tap A, and hold the throttle. In the cockpit, they change up from neutral.
void expect_to_get_going(Rig& rig) {
  int frame = 0;
  const auto is_moving = [&](const Twin& twin) {
    ++frame;
    for (int player = 0; player < revs::kPlayers; ++player) {
      const revs::Game& game = twin.game(player < twin.session.race().size() ? player : 0);
      const revs::CarState& car = game.motion().latest().car;
      const bool in_neutral = game.is_driving() && car.gear == revs::Gear::kNeutral &&
                              car.engine_runs && !car.held_on_grid;
      auto& buttons = rig.input().pads[player].buttons;
      buttons[RETRO_DEVICE_ID_JOYPAD_A] = frame % 10 < 5 || game.is_driving();
      buttons[RETRO_DEVICE_ID_JOYPAD_R] = in_neutral && frame % 20 == 0;
      buttons[RETRO_DEVICE_ID_JOYPAD_R2] = true;
    }
    return frame > 150 && twin.game().is_driving() &&
           twin.game().motion().latest().car.speed > revs::speed_steps(3);
  };
  EXPECT_TRUE(comes_true(rig, 30, is_moving))
      << "in phase " << static_cast<int>(rig.twin().game().phase());
  rig.input() = {};
}

/// Returns whether it was offered.
bool expect_item_to_work(Rig& rig, const std::string& item, int pad) {
  if (!open_pause_menu(rig, pad == 0 ? "pad" : "pad2")) return false;
  rig.point_at(item);
  if (rig.menu().is_refused) return false;
  const int player = rig.twin().session.race().linked() ? pad : 0;
  const bool practice = rig.twin().memory(player).is_practice();
  const bool from_home = rig.twin().session.race().plan().ends_at_home();
  // The frontend's value must change for the core to heed it.
  rig.play("option revs_start race; wait 1; option revs_start menu; wait 1");
  insist_on(rig, item.c_str());
  const auto is_done = [&](Twin& twin) {
    const revs::Game& game = twin.game(player);
    if (item == "PITS") return revs::is_wing(game.prompt());
    if (item == "HOME") return twin.session.mode() == Mode::kHome;
    if (item == "RESTART" && from_home) return twin.game().is_driving();
    if (item == "RESTART")
      return twin.game().prompt() == Prompt::kMode && !twin.session.race().linked();
    // In practice the car is only put back, which shows in the request having been used up.
    if (item == "RETIRE" && practice)
      return twin.session.seat(player).objection(revs::Leave::kRetire) == nullptr;
    if (item == "RETIRE") return !game.is_driving();
    return twin.state().is_playing() &&
           (!twin.game().is_driving() || twin.memory()[revs::at::kConfigPause] == 0);
  };
  EXPECT_TRUE(comes_true(rig, 5, is_done)) << item << " for player " << player + 1 << ", in phase "
                                           << static_cast<int>(rig.twin().game(player).phase());
  return true;
}

/// Returns whether it was offered. Retiring from a race that began at Home leads to its result.
bool expect_retiring_to_work(Rig& rig) {
  if (!open_pause_menu(rig)) return false;
  const revs::RacePlan plan = rig.twin().session.race().plan();
  if (!plan.ends_at_home() || plan.format.kind == revs::RaceKind::kPractice) return false;
  for (int player = rig.twin().session.race().size(); player-- > 0;) {
    open_pause_menu(rig, player == 0 ? "pad" : "pad2");
    rig.point_at("RETIRE");
    if (rig.menu().is_refused) return false;
    insist_on(rig, "RETIRE");
  }
  EXPECT_TRUE(comes_true(rig, 120, [](Twin& twin) { return twin.session.mode() == Mode::kHome; }));
  const bool is_round = plan.origin == revs::RacePlan::Origin::kSeason;
  const PageId after_race = is_round ? PageId::kRoundResult : PageId::kResult;
  EXPECT_EQ(page_of(rig),
            plan.format.kind == revs::RaceKind::kQualifying ? PageId::kGrid : after_race);
  return true;
}

class Monkeys : public OnEachDisc {
 protected:
  /// REVS_TEST_ROUNDS asks for a longer search.
  static int rounds(int usual) {
    const char* const more = std::getenv("REVS_TEST_ROUNDS");
    return more != nullptr ? std::stoi(more) : usual;
  }
};

TEST_P(Monkeys, CannotStrandThePlayer) {
  const int count = rounds(is_stand_in() ? 24 : 30);
  std::map<std::string, int> offered;
  for (int round = 0; round < count; ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    Rig rig({}, disc());
    Monkey(rig, round, false).play(20 + round % 8 * 20);
    const headless::Bytes stopped = rig.save_state();
    if (open_pause_menu(rig)) {
      insist_on(rig, "RESTART");
    } else {
      ASSERT_NO_FATAL_FAILURE(go_home(rig));
      rig.choose("QUICK RACE > START RACE");
    }
    expect_to_get_going(rig);
    for (const char* item : {"RESUME", "RESTART", "PITS", "RETIRE", "HOME"}) {
      ASSERT_TRUE(rig.load_state(stopped));
      offered[item] += expect_item_to_work(rig, item, round % 2) ? 1 : 0;
    }
  }
  EXPECT_GT(offered["PITS"], 0);
  EXPECT_GT(offered["RETIRE"], count / 5);
}

TEST_P(Monkeys, CannotKeepThePlayerFromHome) {
  std::set<PageId> pages;
  int retired = 0;
  for (int round = 0; round < rounds(is_stand_in() ? 24 : 16); ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    Rig rig({}, disc());
    Monkey monkey(rig, round, true);
    for (int burst = 0; burst < 4 + round % 8 * 4; ++burst) {
      monkey.play(4);
      if (rig.twin().state().shows_menu()) pages.insert(page_of(rig));
    }
    const headless::Bytes stopped = rig.save_state();
    ASSERT_NO_FATAL_FAILURE(go_home(rig));
    rig.choose("QUICK RACE > START RACE");
    expect_to_get_going(rig);
    ASSERT_TRUE(rig.load_state(stopped));
    retired += expect_retiring_to_work(rig) ? 1 : 0;
  }
  EXPECT_GE(pages.size(), 8U);
  EXPECT_GT(retired, 0);
}

INSTANTIATE_TEST_SUITE_P(Discs, Monkeys, testing::Values(kStandIn),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(SlowDiscs, Monkeys, testing::Values(kAcornsoft, kRevsPlus),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace stand_in::monkey_test
