// Cheats and netplay peers can put anything in RAM or the 6845. The hooks and both views must stay
// in bounds, which the sanitisers check, and every frame must end.
#include <gtest/gtest.h>

#include <random>

#include "revs/app/presenter.hpp"
#include "revs/app/save_state.hpp"
#include "revs/game/surveyor.hpp"
#include "tests/support/cockpit.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/made_up_game.hpp"
#include "tests/support/two_cockpits.hpp"

namespace revs::any_memory_test {
namespace {

class Vandal {
 public:
  Vandal(Session session, u32 seed) : session_(std::move(session)), random_(seed) {}

  /// Extremes are likelier than in plain noise.
  void scribble(int bytes, int below = emu::Machine::kRamSize) {
    constexpr std::array<u8, 5> kExtremes = {0x00, 0x01, 0x7F, 0x80, 0xFF};
    while (bytes-- > 0) {
      const u8 value = pick(2) == 0 ? kExtremes[pick(5)] : emu::low_byte(pick(256));
      const int player = pick(session_.race().size());
      session_.ram(player)[pick(below)] = value;
    }
  }

  void upset_display() {
    for (int count = pick(20); count > 0; --count) {
      machine().write(emu::Machine::kCrtc, emu::low_byte(pick(18)));
      machine().write(emu::Machine::kCrtc + 1, emu::low_byte(pick(256) >> pick(8)));
    }
    machine().write(emu::Machine::kUlaControl, emu::low_byte(pick(256)));
  }

  /// Gives every hook its turn, with any registers.
  void fire_hooks() {
    player_ = pick(session_.race().size());
    const Span<const Hook> hooks = Game::hooks();
    Race& race = session_.state().race;
    const emu::Mos6502 before = machine().cpu();
    for (std::size_t count = 0; count < 2 * hooks.size(); ++count) {
      emu::Mos6502& cpu = machine().cpu();
      const u16 hook = hooks[pick(hooks.size())].address;
      if (hook == support::hook::kSessionEnds && pick(4) != 0)
        continue;  // It would hide the wide view.
      cpu.pc = hook;
      for (u8* reg : {&cpu.a, &cpu.x, &cpu.y, &cpu.s}) *reg = emu::low_byte(pick(256));
      if (hook == support::hook::kMainLoop && session_.race().size() > 1)
        continue;  // It would part them.
      seat().game().on_trap(machine(), {session_.seat_settings()[player_], race[player_],
                                        race.linked() ? &race.link() : nullptr, player_});
    }
    machine().cpu() = before;
    player_ = 0;
  }

  /// Of whatever the track's data and code have become.
  void survey() {
    read_artwork(machine());
    const auto circuit = std::make_unique<Circuit>();
    const auto surveyor = std::make_unique<Surveyor>(machine());
    surveyor->begin(machine(), *circuit);
    while (!surveyor->done()) surveyor->advance(*circuit);
  }

  /// With any pad, in any view. Returns whether it was the wide one.
  bool run_frame(Presenter& screen) {
    constexpr std::array<int, 4> kLines = {240, 480, 720, 1080};
    OutputSettings output = {static_cast<View>(pick(8) == 0 ? 0 : 1 + pick(2)),
                             static_cast<Aspect>(pick(6)), kLines[pick(8) == 0 ? pick(4) : 0],
                             pick(2) == 0};
    output.watch = static_cast<Watch>(pick(3));
    output.camera = static_cast<CameraMount>(pick(3));
    output.detail = static_cast<Detail>(pick(output.lines == 240 ? 3 : 1));
    screen.configure(output);
    Controls controls;
    Pad& pad = controls.pads[0];
    pad.buttons = static_cast<u16>(pick(0x4000) & ~mask(Button::kStart) & ~mask(Button::kSelect));
    for (i16* axis :
         {&pad.left_x, &pad.left_y, &pad.right_y, &pad.left_trigger, &pad.right_trigger})
      *axis = static_cast<i16>(pick(0x10000));

    const Cycles start = machine().now();
    const Frame frame = session_.run_frame(controls, profile_, screen.monitor(session_), log_);
    const Picture picture = screen.draw(session_, frame, profile_);
    EXPECT_LE(machine().now() - start, 2 * emu::Machine::kFieldCycles);
    EXPECT_EQ(picture.width, screen.plan(session_).geometry().width);
    EXPECT_EQ(picture.height, screen.plan(session_).geometry().height);
    return output.view != View::kOriginal && seat().game().on_track();
  }

  /// Rewind and run-ahead go on working, whatever has happened.
  std::string reload() {
    std::vector<u8> state(kStateSize);
    Session scratch = session_;
    return save_state(session_, state) ? load_state(session_, scratch, state) : "too large";
  }

  void vary_settings() {
    PlaySettings settings = session_.state().options.play();
    for (bool* flag : {&settings.steady_pace, &settings.seats[0].automatic_gearbox,
                       &settings.automatic_starter, &settings.seats[0].steering_assistance})
      *flag = pick(2) == 0;
    settings.refresh = pick(4) == 0 ? 60 : 50;
    support::play_by(session_, settings);
  }

 private:
  int pick(std::size_t count) { return static_cast<int>(random_() % count); }
  Seat& seat() { return session_.state().race[player_].seat(); }
  emu::Machine& machine() { return seat().machine(); }

  Session session_;
  Profile profile_;
  int player_ = 0;
  std::mt19937 random_;
  emu::SilentLog log_;
};

/// REVS_TEST_ROUNDS asks for a longer search.
void vandalise(const Session& session, int rounds) {
  if (const char* more = std::getenv("REVS_TEST_ROUNDS")) rounds = std::stoi(more);
  int wide_frames = 0;
  for (int round = 0; round < rounds && !testing::Test::HasFailure(); ++round) {
    SCOPED_TRACE("round " + std::to_string(round));
    Vandal vandal(session, round);
    const auto screen = std::make_unique<Presenter>();
    vandal.vary_settings();
    for (int frame = 0; frame < 4; ++frame) {
      vandal.scribble(1 << round % 16);
      vandal.scribble(round % 3 * 100, 0x0B00);  // where most of the game's variables are
      if (round % 4 == 3) vandal.upset_display();
      if (frame == 0) vandal.survey();
      vandal.fire_hooks();
      wide_frames += vandal.run_frame(*screen) ? 1 : 0;
      EXPECT_EQ(vandal.reload(), "");
    }
  }
  EXPECT_GT(wide_frames, rounds);
}

/// The parameter is the number of rounds.
using AnyMemoryOfAMadeUpGame = testing::TestWithParam<int>;

TEST_P(AnyMemoryOfAMadeUpGame, StaysInBounds) {
  Session session({support::made_up_revs_disc()}, {support::plain_play(), {}});
  Controls confirm;
  confirm.pads[0].buttons = mask(Button::kA);
  Profile profile;
  emu::SilentLog log;
  for (int frame = 0; frame < 10; ++frame) session.run_frame(confirm, profile, nullptr, log);
  ASSERT_TRUE(session.seat().game().on_track());
  vandalise(session, GetParam());
}

INSTANTIATE_TEST_SUITE_P(Briefly, AnyMemoryOfAMadeUpGame, testing::Values(16));
INSTANTIATE_TEST_SUITE_P(SlowAtLength, AnyMemoryOfAMadeUpGame, testing::Values(64));

TEST(AnyMemory, ARaceStaysInBounds) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  PlaySettings settings = support::Cockpit::practice(support::kBrandsHatch);
  settings.start = Start::kRace;
  vandalise(support::Cockpit(settings).session, 64);
}

TEST(AnyMemory, TwoPlayersStayInBounds) {
  SKIP_WITHOUT_DISC(support::Cockpit::kDisc);
  using support::TwoCockpits;
  vandalise(TwoCockpits(TwoCockpits::starting(Start::kRace)).session, 48);
}

}  // namespace
}  // namespace revs::any_memory_test
