// Whatever has been pressed, the player can get going again, and the pause menu keeps its word.
#include <gtest/gtest.h>

#include <set>

#include "tests/stand_in/bare_session.hpp"
#include "tests/support/content.hpp"

namespace revs::monkey_test {
namespace {

using emu::Key;
using stand_in::BareSession;

class Monkey {
 public:
  /// One that `ranges` also starts at Home, and has every device.
  Monkey(BareSession& rig, unsigned seed, bool ranges = false)
      : rig_(rig), random_(seed), ranges_(ranges) {
    for (int option = 0; option < 8; ++option) change_option();
    rig_.session.reset();
    state_ = rig_.save();
  }

  void play(int moves) {
    while (moves-- > 0) {
      const int move = pick(100);
      if (ranges_ && move < 12) {
        work_device();
      } else if (move < 60) {
        work_pad(rig_.controls.pads[pick(2)]);
      } else if (move < 85) {
        press_keys();
      } else if (move < 92) {
        change_option();
      } else if (move < 96) {
        state_ = rig_.save();
      } else if (move < 99) {
        ASSERT_EQ(rig_.load(state_), "");
      } else {
        rig_.session.reset();
      }
      rig_.run(pick(12) == 0 ? pick(400) : 1 + pick(6));
    }
    rig_.controls = {};
    rig_.run();
  }

 private:
  int pick(int count) { return static_cast<int>(random_() % count); }

  // A and the throttle are likelier than the rest, or it would seldom leave the menus.
  void work_pad(Pad& pad) {
    pad = {};
    if (pick(3) != 0)
      pad.buttons = pick(2) == 0 ? mask(Button::kA) : static_cast<u16>(1 << pick(14));
    if (pick(2) == 0) pad.right_trigger = kFullTravel;
    for (i16* axis : {&pad.left_x, &pad.left_y, &pad.right_y, &pad.left_trigger}) {
      if (pick(8) == 0) *axis = static_cast<i16>(pick(0x10000));
    }
  }

  void work_device() {
    Controls& controls = rig_.controls;
    controls.devices[pick(2)] = static_cast<Device>(pick(4));
    controls.mice[pick(2)] = {static_cast<i16>(pick(0x10000)),
                              pick(2) == 0,
                              pick(6) == 0,
                              pick(6) == 0,
                              pick(6) == 0,
                              pick(3) == 0};
    controls.touches[pick(2)] = {pick(2) == 0, pick(1000), pick(1000), {pick(260) - 20, pick(256)}};
    rig_.run();
    // Deeper into the menus than it would get by chance.
    for (int step = pick(7); step > 0; --step) rig_.tap(Button::kDown);
    if (pick(3) == 0) rig_.tap(Button::kX);
  }

  void press_keys() {
    constexpr std::array<Key, 7> kShifted = {Key::kCopy, Key::kF0, Key::kF1,   Key::kF2,
                                             Key::kF6,   Key::kF7, Key::kRight};
    emu::Keyboard& keys = rig_.controls.keyboard = {};
    const int kind = pick(4);
    keys.set(Key::kShift, kind == 0);
    if (kind == 0) keys.set(kShifted[pick(kShifted.size())], true);
    if (kind == 1) keys.set(emu::Keyboard::key_at(1 + pick(7), pick(10)), true);
  }

  void change_option() {
    PlaySettings& settings = rig_.session.settings();
    const std::array<bool*, 6> flags = {&settings.two_players,
                                        &settings.steady_pace,
                                        &settings.automatic_starter,
                                        &settings.seats[0].automatic_gearbox,
                                        &settings.seats[1].automatic_gearbox,
                                        &settings.seats[0].steering_assistance};
    *flags[pick(flags.size())] = pick(2) == 0;
    settings.start = ranges_ && pick(2) == 0 ? Start::kHome : static_cast<Start>(pick(3));
    settings.race_class = static_cast<u8>(pick(3));
    settings.refresh = pick(4) == 0 ? 60 : 50;
    settings.track = pick(4) == 0 ? TrackId::kUnknown : TrackId::kSilverstone;
  }

  BareSession& rig_;
  std::mt19937 random_;
  bool ranges_;
  headless::Bytes state_;
};

/// Returns false in the track menu, which has none, and for a player who has been Home.
bool open_pause_menu(BareSession& rig, int pad) {
  if (rig.session.mode() == Mode::kMenu || rig.session.home().has_been_visited()) return false;
  if (rig.session.mode() == Mode::kFullPause) rig.tap(Button::kStart, pad);
  if (rig.session.mode() != Mode::kPause) rig.tap(Button::kStart, pad);
  return true;
}

/// From anywhere: Start, X and HOME; or X alone from the track menu; and then B until it stops.
void go_home(BareSession& rig) {
  const Session& session = rig.session;
  if (session.mode() == Mode::kMenu) rig.tap(Button::kX);
  if (!session.in_own_menus() && session.mode() != Mode::kPause) rig.tap(Button::kStart);
  if (session.mode() == Mode::kPause) rig.tap(Button::kX);
  ASSERT_TRUE(session.in_own_menus()) << "in mode " << static_cast<int>(session.mode());
  for (int step = 0; step < 3 && session.home().navigator().can_go_back(); ++step)
    rig.tap(Button::kB);
  if (session.home().navigator().screen() != Screen::kHome) rig.choose({"HOME"});
  ASSERT_EQ(session.mode(), Mode::kHome);
  ASSERT_EQ(session.home().navigator().screen(), Screen::kHome);
}

void expect_recipe_to_work(BareSession& rig) {
  if (rig.session.home().has_been_visited()) {
    go_home(rig);
    rig.choose({"QUICK RACE", "START RACE"});
  } else if (open_pause_menu(rig, 0)) {
    rig.point_at(PauseMenu::kRestart);
    rig.tap(Button::kA);
  }
  // Both players tap A, and hold the throttle. In the cockpit, they change up from neutral.
  int frame = 0;
  const auto moving = [&] {
    ++frame;
    for (int player = 0; player < kPlayers; ++player) {
      const int own = player < rig.session.race().size() ? player : 0;
      const bool driving = rig.game(own).is_driving();
      const CarState& car = rig.game(own).motion().latest().car;
      const bool in_neutral =
          driving && car.gear == Gear::kNeutral && car.engine_runs && !car.held_on_grid;
      const int buttons = (frame % 10 < 5 || driving ? mask(Button::kA) : 0) |
                          (in_neutral && frame % 20 == 0 ? mask(Button::kR) : 0);
      rig.controls.pads[player] = {static_cast<u16>(buttons), 0, 0, 0, 0, kFullTravel};
    }
    return frame > 150 && rig.game().is_driving() &&
           rig.game().motion().latest().car.speed > speed_steps(3);
  };
  EXPECT_TRUE(rig.run_until(moving, 30)) << "in phase " << static_cast<int>(rig.game().phase());
}

/// Returns whether it was offered.
bool expect_item_to_work(BareSession& rig, PauseMenu::Item item, int pad) {
  if (rig.session.home().has_been_visited()) return false;
  while (rig.session.mode() >= Mode::kPause) rig.tap(Button::kStart);
  if (!open_pause_menu(rig, pad) || rig.session.objections()[item] != nullptr) return false;
  const int player = rig.session.race().linked() ? pad : 0;
  PlaySettings& settings = rig.session.settings();
  settings.start = Start::kMenu;
  const bool practice = rig.memory(player).is_practice();
  rig.point_at(item);
  rig.controls.pads[0].buttons = mask(Button::kA);
  rig.run();
  rig.controls = {};
  const auto done = [&] {
    const Game& game = rig.game(player);
    switch (item) {
      case PauseMenu::kPits: return is_wing(game.prompt());
      case PauseMenu::kRetire:
        // In practice the car is only put back, which shows in the request having been used up.
        return practice ? rig.session.seat(player).objection(Leave::kRetire) == nullptr
                        : !game.is_driving();
      case PauseMenu::kRestart:
        return rig.game().prompt() == Prompt::kMode && !rig.session.race().linked();
      case PauseMenu::kChangeTrack: return rig.session.mode() == Mode::kMenu;
      case PauseMenu::kRecords: return rig.session.mode() == Mode::kRecords;
      default:
        return rig.session.mode() < Mode::kPause &&
               (!rig.game().is_driving() || rig.memory()[at::kConfigPause] == 0);
    }
  };
  EXPECT_TRUE(rig.run_until(done, 5))
      << PauseMenu().label(item) << " for player " << player + 1 << ", in phase "
      << static_cast<int>(rig.game(player).phase());
  return true;
}

/// REVS_TEST_ROUNDS asks for a longer search.
void let_loose(const std::string& disc, int rounds) {
  if (const char* more = std::getenv("REVS_TEST_ROUNDS")) rounds = std::stoi(more);
  std::array<int, PauseMenu::kItemCount> offered{};
  for (int round = 0; round < rounds; ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    const auto rig = std::make_unique<BareSession>(disc, PlaySettings{});
    Monkey(*rig, round).play(20 + round % 8 * 20);
    const headless::Bytes stopped = rig->save();
    expect_recipe_to_work(*rig);
    for (int item = 0; item < PauseMenu::kItemCount; ++item) {
      rig->load(stopped);
      rig->controls = {};
      offered[item] +=
          expect_item_to_work(*rig, static_cast<PauseMenu::Item>(item), round % 2) ? 1 : 0;
    }
  }
  EXPECT_GT(offered[PauseMenu::kPits], 0);
  EXPECT_GT(offered[PauseMenu::kRetire], rounds / 5);
}

/// Returns whether it was offered. Retiring from a race that began at Home leads to its result.
bool expect_retiring_to_work(BareSession& rig) {
  const Session& session = rig.session;
  if (session.is_replaying()) rig.tap(Button::kB);
  if (session.mode() == Mode::kFullPause) rig.tap(Button::kStart);
  if (session.mode() != Mode::kPlay || !session.home().is_racing()) return false;
  const Home::Outing outing = session.home().outing();
  for (int player = session.race().size(); player-- > 0;) {
    if (session.seat(player).objection(Leave::kRetire)) return false;
    rig.tap(Button::kStart, player);
    rig.choose({"RETIRE"});
  }
  EXPECT_TRUE(rig.run_until([&] { return session.mode() == Mode::kHome; }, 120));
  EXPECT_EQ(session.home().navigator().screen(), outing == Home::Outing::kQualifying ? Screen::kGrid
                                                 : outing == Home::Outing::kRound
                                                     ? Screen::kRoundResult
                                                     : Screen::kResult);
  return true;
}

/// Every port is a plain pad again when the monkey stops.
void let_loose_at_home(const std::string& disc, int rounds) {
  if (const char* more = std::getenv("REVS_TEST_ROUNDS")) rounds = std::stoi(more);
  std::set<Screen> screens;
  int retired = 0;
  for (int round = 0; round < rounds; ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    const auto rig = std::make_unique<BareSession>(disc, PlaySettings{});
    Monkey monkey(*rig, round, true);
    for (int burst = 0; burst < 4 + round % 8 * 4; ++burst) {
      monkey.play(4);
      if (rig->session.in_own_menus()) screens.insert(rig->session.home().navigator().screen());
    }
    const headless::Bytes stopped = rig->save();
    ASSERT_NO_FATAL_FAILURE(go_home(*rig));
    expect_recipe_to_work(*rig);
    ASSERT_EQ(rig->load(stopped), "");
    rig->controls = {};
    retired += expect_retiring_to_work(*rig) ? 1 : 0;
  }
  EXPECT_GE(screens.size(), 8U);
  EXPECT_GT(retired, 0);
}

TEST(Monkey, CannotKeepThePlayerFromHomeInTheStandIn) {
  let_loose_at_home(stand_in::superior_disc(), 24);
}

TEST(Monkey, CannotKeepThePlayerFromHomeInRevs) {
  for (const char* disc : {"revs-acornsoft.ssd", "revs-plus.ssd"}) {
    SKIP_WITHOUT_DISC(disc);
    let_loose_at_home(support::disc_path(disc), 16);
  }
}

TEST(Monkey, CannotStrandThePlayerInTheStandIn) { let_loose(stand_in::superior_disc(), 24); }

TEST(Monkey, CannotStrandThePlayerInRevs) {
  for (const char* disc : {"revs-acornsoft.ssd", "revs-plus.ssd"}) {
    SKIP_WITHOUT_DISC(disc);
    let_loose(support::disc_path(disc), 30);
  }
}

}  // namespace
}  // namespace revs::monkey_test
