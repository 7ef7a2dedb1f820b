// Two RetroArch instances over loopback. RetroArch repairs a desync without a word, so each test
// compares the state after every frame: the host's, the guest's and a plain run's.
#include <gmock/gmock.h>

#include "tests/retroarch/practice.hpp"
#include "tests/retroarch/rig.hpp"
#include "tests/retroarch/version.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

using testing::Contains;

/// Waits for one of the game's own pages to be finished, and taps these buttons of the first pad.
void answer_page(headless::Frontend& frontend, const std::string& text,
                 const std::vector<std::string>& buttons = {"a"}) {
  support::wait_for_text(frontend, text, 100);
  support::play_unwatched(frontend, "wait 25");
  for (const std::string& button : buttons)
    support::play_unwatched(frontend, "tap pad." + button + " for 2 gap 3");
}

void wait_for_cockpit(headless::Frontend& frontend) {
  support::play_unwatched(frontend, "wait until &6A == 5 within 100  # ticks \n wait 10");
}

class Netplay : public Rig {
 protected:
  /// The guest connects while the game is held after this frame.
  static constexpr int kJoin = 20;

  Netplay() {
    for (Instance* side : {&host, &guest}) {
      side->configure("vrr_runloop_enable", "true");  // real time
      side->configure("netplay_check_frames", "10");
      side->options["revs_resolution"] = "240";
    }
  }

  /// A headless frontend with one side's options and devices.
  std::unique_ptr<headless::Frontend> like(const Instance& side) const {
    auto frontend = std::make_unique<headless::Frontend>(REVS_CORE, side.headless_config());
    if (!(content.empty() ? frontend->load_no_content() : frontend->load_file(content)))
      throw std::runtime_error("the core refused " + content);
    for (const unsigned port : ports_with_sticks)
      frontend->set_port_device(port, RETRO_DEVICE_ANALOG);
    return frontend;
  }

  /// Holds both sides until `by` finds `text` in its own log.
  void meet(int frame, Instance& by, const std::string& text) {
    host.cue(frame, "hold");
    guest.cue(frame, "hold");
    by.cue(frame, "await log.txt " + text);
    // Over a slow link, 1.22's host drops a new player's first ten frames of input.
    if (is_recent()) by.cue(frame, "idle 50");
    by.tap(frame, RETRO_DEVICE_ID_JOYPAD_L3, 1);
  }

  void join(const std::string& text_in_hosts_log = "guest has joined as player 2") {
    guest.cue(0, "await trace.txt restored");
    host.cue(kJoin, "await ../guest/trace.txt restored");
    meet(kJoin, host, text_in_hosts_log);
  }

  /// The host starts from `plain`, and the guest from power-on.
  void play_until(int last, int delay_ms = 0) {
    last_ = last;
    // The guest gets its devices from the host.
    for (const unsigned port : ports_with_sticks)
      host.add_arguments({"--dualanalog=" + std::to_string(port + 1)});
    start_ = plain->save_state();
    headless::write_file(host.path("start.state"), start_);
    // A peer runs at most 60 frames ahead of the other's input, so after more it has all of it.
    host.cue(last, "idle 65");
    guest.cue(last, "idle 65");
    host.cue(last, "screenshot");
    host.cue(last, "await ../guest/trace.txt closed");
    host.cue(last, "hold");
    host.cue(last, "idle 5");
    host.cue(last, "command QUIT");
    guest.finish(last);
    run_netplay(content, delay_ms);
  }

  /// Also that each side shows what its own options give. Leaves `plain` after the last frame.
  void expect_in_step(const headless::Bytes& save_ram = {}) {
    const Trace trace = host.trace();
    EXPECT_TRUE(in_step(trace, guest.trace(), kJoin + 1, last_));
    ASSERT_TRUE(plain->load_state(start_));
    {
      const support::Unwatched unwatched(*plain);
      ASSERT_TRUE(repeats(*plain, trace, 1, last_));
    }
    for (const Instance* side : {&host, &guest}) {
      const auto own = like(*side);
      std::copy(save_ram.begin(), save_ram.end(), own->save_ram().begin());
      ASSERT_TRUE(own->load_state(plain->save_state()));
      own->run();
      EXPECT_TRUE(same_picture(side->screenshot(), own->picture())) << side->path("");
    }
  }

  /// How many positions of a port's steering stick the core saw on these frames. A guest has run
  /// only those after kJoin for certain, as it may connect sooner and take the host's state.
  static std::size_t stick_positions(const Trace& trace, int port, int first, int last) {
    std::set<int> positions;
    for (int frame = first; frame <= last; ++frame)
      positions.insert(trace.frames.at(frame).input.pads[port].axes[headless::kLeftX]);
    return positions.size();
  }

  std::string content;
  std::vector<unsigned> ports_with_sticks = {0, 1};
  std::unique_ptr<headless::Frontend> plain;

 private:
  headless::Bytes start_;
  int last_ = 0;
};

class NetplayTestCard : public Netplay {
 protected:
  static constexpr int kLast = 100;

  void move_both_sticks() {
    plain = like(host);
    join();
    for (int step = 1; step <= 10; ++step) {
      host.cue(kJoin + 5 * step, "pad 5 0 0 " + std::to_string(2500 * step));
      guest.cue(kJoin + 5 * step, "pad 5 0 0 " + std::to_string(-1000 * step));
    }
  }
};

TEST_F(NetplayTestCard, SticksCrossTheLinkBothWays) {
  move_both_sticks();
  play_until(kLast);
  expect_in_step();
  EXPECT_EQ(guest.trace().frames.at(kLast).input.pads[0].axes[headless::kLeftX], 25000);
  EXPECT_EQ(host.trace().frames.at(kLast).input.pads[1].axes[headless::kLeftX], -10000);
}

// Asked for the stick of a plain RetroPad, netplay answers with the first port's that has one.
TEST_F(NetplayTestCard, APortWithoutSticksIsNotSteeredByAnother) {
  ports_with_sticks = {0};
  move_both_sticks();
  play_until(kLast);
  expect_in_step();
  const headless::Input input = host.trace().frames.at(kLast).input;
  EXPECT_EQ(input.pads[0].axes[headless::kLeftX], 25000);
  EXPECT_EQ(input.pads[1].axes[headless::kLeftX], 0);
}

TEST_F(NetplayTestCard, TheComparisonFindsOneCorruptedByte) {
  move_both_sticks();
  guest.cue(50, "poke 20000 1");
  play_until(kLast);
  EXPECT_STREQ(in_step(host.trace(), guest.trace(), kJoin + 1, kLast).message(),
               "the states differ after frame 50");
}

TEST_F(NetplayTestCard, RetroArchOnlyWarnsOfAnotherVersionOfTheCore) {
  headless::write_text(guest.path("version.txt"), "0.1");
  move_both_sticks();
  play_until(kLast);
  expect_in_step();
  for (const Instance* side : {&host, &guest})
    EXPECT_THAT(side->log(), testing::HasSubstr("different version of the core"));
}

class NetplayDisc : public Netplay {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(kOneTrackDisc);
    Netplay::SetUp();
    content = support::disc_path(kOneTrackDisc).string();
    host.options["revs_gearbox"] = "automatic";
  }

  void start_racing() {
    host.options["revs_start"] = "race";
    plain = like(host);
    support::play_unwatched(*plain, R"(wait 50
                                       hold pad.a pad2.a             # the lights wait for engines
                                       wait until &6D mask &80 == 0
                                       release all)");
  }

  /// The test driver's pedals are the triggers, which only a plain RetroPad has.
  template <class Action>
  void with_triggers(Action action) {
    for (const unsigned port : ports_with_sticks) plain->set_port_device(port, RETRO_DEVICE_JOYPAD);
    action();
    for (const unsigned port : ports_with_sticks) plain->set_port_device(port, RETRO_DEVICE_ANALOG);
  }

  int speed() { return GameRam(*plain).player_speed(); }
  int second_speed() { return GameRam(*plain).speed(GameRam::car_of_human(1)); }
};

TEST_F(NetplayDisc, AGuestSeesTheHostsGhostAndKeepsItsOwnRecords) {
  constexpr int kLast = 60;
  host.options["revs_start"] = "practice";
  plain = like(host);
  with_triggers([this] {
    Replay unused;
    set_a_lap(*plain, unused);
    drive_behind_the_ghost(*plain, unused);
  });
  const headless::Bytes hosts = plain->save_ram().bytes();
  headless::write_file(host.path(kSaveFile), hosts);

  const auto other = like(guest);
  answer_page(*other, "COMPETITION");
  answer_page(*other, "WING SETTINGS", {"right", "a", "a"});
  wait_for_cockpit(*other);
  const headless::Bytes guests = other->save_ram().bytes();
  ASSERT_NE(guests, headless::Bytes(guests.size()));
  headless::write_file(guest.path(kSaveFile), guests);

  join();
  play_until(kLast);
  expect_in_step(hosts);
  EXPECT_TRUE(headless::read_file(guest.path(kSaveFile)) == guests);
}

using SlowNetplayDisc = NetplayDisc;

TEST_F(SlowNetplayDisc, DriversTakeTurnsOnTheirOwnPorts) {
  ports_with_sticks = {};
  plain = like(host);
  answer_page(*plain, "COMPETITION", {"down", "a"});
  for (const char* page : {"CLASS OF RACE", "DURATION", "NAME OF DRIVER"})
    answer_page(*plain, page);
  answer_page(*plain, "WING SETTINGS", {"a", "a"});
  wait_for_cockpit(*plain);
  join();

  int frame = kJoin;
  const auto press = [&frame](Instance& side, std::initializer_list<unsigned> buttons) {
    for (const unsigned button : buttons) side.tap(frame += 8, button);
  };
  // Each steers the opposite way to the other, and the wheel shows who has it.
  const auto both_steer = [&] {
    host.tap(frame + 5, RETRO_DEVICE_ID_JOYPAD_LEFT, 30);
    guest.tap(frame + 5, RETRO_DEVICE_ID_JOYPAD_RIGHT, 30);
    return (frame += 40) - 8;
  };
  constexpr unsigned kStart = RETRO_DEVICE_ID_JOYPAD_START;
  constexpr unsigned kUp = RETRO_DEVICE_ID_JOYPAD_UP;
  constexpr unsigned kDown = RETRO_DEVICE_ID_JOYPAD_DOWN;
  constexpr unsigned kA = RETRO_DEVICE_ID_JOYPAD_A;
  const int first_turn = both_steer();
  press(host, {kStart, kDown, kDown, kDown, kA});  // retire
  frame += 110;
  press(guest, {kUp, kA});                // another driver
  for (int page = 0; page < 3; ++page) {  // name and wings
    frame += 20;
    press(guest, {kA});
  }
  frame += 30;
  const int second_turn = both_steer();
  play_until(frame);

  expect_in_step();
  const auto expect_turn = [&](int when, int driver, bool left) {
    ASSERT_TRUE(plain->load_state(headless::read_file(host.path("start.state"))));
    ASSERT_TRUE(repeats(*plain, host.trace(), 1, when));
    const GameRam game(*plain);
    EXPECT_EQ(game.player_car(), GameRam::car_of_human(driver));
    EXPECT_GT(game.steering(), 256);
    EXPECT_EQ(game.steering() & 1, left);
    EXPECT_TRUE(plain->input().pads[0].buttons.any() && plain->input().pads[1].buttons.any());
  };
  expect_turn(first_turn, 0, true);
  expect_turn(second_turn, 1, false);
  for (const Instance* side : {&host, &guest}) {
    // PLEASE WAIT asks for it, and must not leave it on.
    const std::vector<std::string> events = side->trace().events;
    const auto count = [&](const char* event) {
      return std::count(events.begin(), events.end(), event);
    };
    EXPECT_GT(count("fast_forward on"), 0);
    EXPECT_EQ(count("fast_forward on"), count("fast_forward off"));
  }
}

/// The parameter is the delay in each direction, in milliseconds.
class NetplayDelayed : public NetplayDisc, public testing::WithParamInterface<int> {};

TEST_P(NetplayDelayed, AGuestJoinsMidRaceWatchesAndTakesTheWheel) {
  constexpr int kHandOver = 100;
  constexpr int kLast = 300;
  start_racing();
  with_triggers([this] {
    support::TestDriver driver = practice_driver();
    support::drive(*plain, driver, 500);
  });

  guest.configure("netplay_start_as_spectator", "true");
  guest.options.insert({{"revs_aspect", "4:3"},
                        {"revs_players", "2"},
                        {"revs_start", "practice"},
                        {"revs_pace", "original"},
                        {"revs_steering_range", "100"},
                        {"revs_refresh", "60"}});
  host.cue(0, "drive");
  join("Got connection from");
  host.cue(kHandOver, "command NETPLAY_GAME_WATCH");
  guest.cue(kHandOver, "await ../host/log.txt You have left the game");
  guest.cue(kHandOver, "command NETPLAY_GAME_WATCH");
  guest.cue(kHandOver, "drive");
  meet(kHandOver, guest, "You have joined as player 1");
  play_until(kLast, GetParam());

  expect_in_step();
  EXPECT_GT(speed(), 30);
  EXPECT_GT(stick_positions(guest.trace(), 0, kJoin + 1, kHandOver), 5);
  EXPECT_GT(stick_positions(host.trace(), 0, kHandOver + 1, kLast), 5);
  EXPECT_THAT(guest.trace().events, Contains("av_info 50"));
}

TEST_P(NetplayDelayed, TwoPlayersRaceEachWatchingTheirOwnCar) {
  constexpr int kLast = 400;
  host.options.insert(
      {{"revs_players", "2"}, {"revs_gearbox_2", "automatic"}, {"revs_watch", "1"}});
  guest.options["revs_watch"] = "2";
  start_racing();
  join();
  host.cue(kJoin, "drive");
  // The test driver cannot see the second machine, so the guest weaves gently at half throttle.
  guest.cue(kJoin, "pad 5 1 1 -16384");
  for (int step = 1; step <= 20; ++step)
    guest.cue(kJoin + 15 * step,
              "pad 5 0 0 " + std::to_string(step % 2 == 0 ? 250 * step : -250 * step));
  play_until(kLast, GetParam());

  expect_in_step();
  EXPECT_NE(host.screenshot(), guest.screenshot());
  EXPECT_GT(stick_positions(guest.trace(), 0, kJoin + 1, kLast), 5);
  EXPECT_GT(stick_positions(host.trace(), 1, kJoin + 1, kLast), 5);
  EXPECT_GT(speed(), 20);
  EXPECT_GT(second_speed(), 20);
  // A rival would drive on.
  support::play_unwatched(*plain, "release all \n hold pad2.y \n wait 300");
  EXPECT_LE(second_speed(), 1);
}

TEST_P(NetplayDelayed, ASpectatorJoinsARemasteredSeasonLate) {
  constexpr int kLast = 150;
  choose_remastered_season(host);
  guest.options.insert({{"revs_view", "remastered"}, {"revs_camera", "chase"}});
  guest.configure("netplay_start_as_spectator", "true");
  plain = like(host);
  support::play_unwatched(*plain, kBeginSeason);
  support::play_unwatched(*plain, "hold pad.b \n wait until &63 > 30 \n release all");
  const headless::Bytes hosts = plain->save_ram().bytes();
  headless::write_file(host.path(kSaveFile), hosts);

  join("Got connection from");
  host.tap(kJoin + 5, RETRO_DEVICE_ID_JOYPAD_B, kLast);
  host.tap(kJoin + 40, RETRO_DEVICE_ID_JOYPAD_LEFT);
  play_until(kLast, GetParam());
  expect_in_step(hosts);
  EXPECT_NE(host.screenshot(), guest.screenshot());
  EXPECT_GT(speed(), 30) << "the aids drive on the throttle alone";
}

INSTANTIATE_TEST_SUITE_P(SlowInMilliseconds, NetplayDelayed, testing::Values(0, 100),
                         testing::PrintToStringParamName());

}  // namespace
}  // namespace retroarch
