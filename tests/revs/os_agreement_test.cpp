// The same round of a competition under the built-in OS and under OS 1.20, with the same input and
// the same random bytes. os_timing_test.cpp compares the length of ticks in more detail.
#include <gtest/gtest.h>

#include <iostream>
#include <set>

#include "emu/state/archive.hpp"
#include "revs/drive/driver.hpp"
#include "revs/game/game.hpp"
#include "tests/support/either_os.hpp"
#include "tests/support/hook_addresses.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/drive/test_driver.hpp"

namespace revs::os_agreement_test {
namespace {

using support::Data;
using support::Os;

/// A channel, its divider or noise control, and its attenuation.
using Tone = std::tuple<int, int, int>;

constexpr int kSquealChannel = 0;  // as the chip numbers them

/// An archive that picks the sound chip's registers out of a machine.
struct ChipReader {
  static constexpr bool kLoading = false;
  static constexpr int kSilent = 15;

  template <class... Fields>
  void operator()(Fields&... fields) {
    (visit(fields), ...);
  }
  template <class Other>
  void visit(Other& /*other*/) {}
  void visit(emu::Sound& sound) { sound.serialize(*this); }
  void visit(emu::Sn76489& chip) { chip.serialize(*this); }

  /// The chip's own list of fields.
  void operator()(std::array<u16, 3>& dividers, std::array<u8, 4>& attenuations,
                  std::array<i32, 4>& /*edges*/, std::array<bool, 3>& /*levels*/, u8& noise,
                  u16& /*shift_register*/, u8& /*latched*/) {
    for (int channel = 0; channel < 4; ++channel) {
      if (attenuations[channel] == kSilent) continue;
      tones.emplace(channel, channel < 3 ? dividers[channel] : noise, attenuations[channel]);
    }
  }
  template <class... Arguments>
  void since(Arguments&&... /*arguments*/) {}
  static void bytes(Bytes /*ram*/) {}
  static void require(bool /*condition*/) {}
  static void require_time(Cycles /*time*/) {}

  std::set<Tone> tones;
};

struct Tick {
  Data cars;
  Cycles length = 0;
  std::set<Tone> tones;
};

struct OnlyDrives final : SeatClient {
  void begin_game() override {}
  void begin_session() override { driver.begin_session(); }
  void begin_tick(const CarState& /*car*/) override {}
  void steer(const CarState& /*car*/, const SeatSettings& settings, Command& command) override {
    driver.steer(settings, command);
  }
  void drive(const CarState& car, const SeatSettings& settings, Command& command) override {
    driver.drive(car, settings, command);
  }
  void feel(const Jolt& /*jolt*/) override {}
  void cross_line(Hundredths /*since_last*/, const DriverName& /*name*/) override {}
  void move(LapDistance /*lap_distance*/, u8 /*assists*/, const Motion& /*motion*/) override {}
  void abandon_lap() override {}
  bool drive_rivals(RaceCars& /*field*/, const revs::Tick* /*tick*/) override { return false; }
  Hundredths ideal_lap(Cycles /*tick*/) const override { return {}; }

  Driver driver;
};

/// Qualifying, given up at once; a lap of the race, with a slide at its end; and the results.
class Round final : public support::GameUnderOs {
 public:
  Round(const std::string& disc, Os os) : GameUnderOs(disc, os) {
    settings_.steady_pace = false;
    settings_.seats[0].automatic_gearbox = true;
    driver_ = support::TestDriver(settings_);
    game_.attach(machine(), edition());
    constexpr Cycles kLongest = 400 * Cycles{emu::kCyclesPerSecond};
    while (!over_ && machine().now() < kLongest) listen();
    EXPECT_TRUE(over_) << "after " << pages.size() << " pages and " << ticks.size() << " ticks";
  }

  std::vector<Tick> ticks;
  std::vector<std::string> pages;

 private:
  /// A tone counts once it has lasted from one look to the next, as half-written ones do not.
  void listen() {
    constexpr Cycles kInterval = 5000;
    machine().run_until(machine().now() + kInterval, *this);
    machine().take_sound();
    ChipReader chip;
    machine().serialize(chip);
    for (const Tone& tone : chip.tones) {
      if (racing() && last_tones_.count(tone) != 0) ticks.back().tones.insert(tone);
    }
    last_tones_ = chip.tones;
  }

  bool racing() const { return game_.is_driving() && !ticks.empty(); }

  Cycles on_game_trap() override {
    const u16 hook = machine().cpu().pc;
    const Cycles wake = game_.on_trap(machine(), {support::seat_settings(settings_), occupant_});
    if (hook == support::hook::kTick) drive();
    if (hook == support::hook::kMenuLoop || hook == support::hook::kTextLoop ||
        hook == support::hook::kWaitLoop)
      answer();
    return wake;
  }

  /// Takes what each prompt suggests, but for a competition, once the page has settled.
  void answer() {
    if (++waits_ < 50) return;
    waits_ = 0;
    const Prompt prompt = game_.prompt();
    const Bytes screen = machine().ram().subspan(emu::Vdu::kScreen, 1000);
    pages.emplace_back(screen.begin(), screen.end());
    over_ = prompt == Prompt::kLastTable && lap_done_;
    Controls controls;
    controls.pads[0].buttons = mask(pages.size() == 1 ? Button::kDown : Button::kA);
    MenuInput input;
    input.update(controls);
    game_.update({}, input);
  }

  void drive() {
    const Memory memory(machine().ram());
    if (!memory.flag(at::kRaceStarted) || slide_ticks_ == 12) {
      game_.leave(Leave::kRetire, memory);
      return;
    }
    if (!ticks.empty()) ticks.back().length = machine().now() - tick_began_;
    tick_began_ = machine().now();
    ticks.push_back({cars(memory), 0, {}});

    driver_.drive(machine().ram());  // It acts only on what it has seen twice.
    Pad pad = driver_.drive(machine().ram());
    lap_done_ = support::RoadAhead(machine().ram()).lap() >= 2;
    if (lap_done_) {
      ++slide_ticks_;
      pad = {static_cast<u16>(mask(Button::kLeft) | mask(Button::kY))};
    }
    game_.update({}, {});
    occupant_.driver.update(pad, {}, support::seat_settings(settings_), false);
  }

  static Data cars(ConstMemory memory) {
    Data state;
    const auto take = [&](int first, int count) {
      state.insert(state.end(), &memory[first], &memory[first + count]);
    };
    for (const WordAddress word : {at::kPlayerYawAngle, at::kPlayerSpeed, at::kSteering}) {
      take(word.low, 1);
      take(word.high, 1);
    }
    for (const int byte : {at::kPlayerPitchAngle, at::kRevCount, at::kGearNumber,
                           at::kHeightAboveTrack, at::kCurrentPosition, at::kEngineStatus})
      take(byte, 1);
    take(at::kPlayerCoord.low, 6);
    take(at::kPlayerCoordFraction, 3);
    take(at::kTyreSqueal, 2);
    for (const int table : std::initializer_list<int>{
             at::kCarSpeed, at::kCarProgress, at::kCarRacingLine, at::kObjectSegment.low,
             at::kObjectSegment.high, at::kBestLapTenths, at::kBestLapSeconds})
      take(table, kDrivers);
    return state;
  }

  PlaySettings settings_ = support::plain_play();
  Game game_;
  OnlyDrives occupant_;
  support::TestDriver driver_;
  std::set<Tone> last_tones_;
  Cycles tick_began_ = 0;
  int waits_ = 0;
  int slide_ticks_ = 0;
  bool lap_done_ = false;
  bool over_ = false;
};

void expect_same_cars_and_pace(const std::vector<Tick>& builtin, const std::vector<Tick>& acorn) {
  Cycles total = 0;
  Cycles wanted = 0;
  for (std::size_t tick = 0; tick < acorn.size(); ++tick) {
    ASSERT_EQ(builtin[tick].cars, acorn[tick].cars) << "tick " << tick;
    total += builtin[tick].length;
    wanted += acorn[tick].length;
  }
  std::cout << acorn.size() << " ticks: " << total << " cycles, " << wanted << " under OS 1.20\n";
  EXPECT_LE(std::abs(total - wanted), wanted / 100);
}

/// The OS's timer is not in step with the game, so a tone may fall in the tick before or after, and
/// now and then one is replaced before it has sounded.
void expect_engine_tones_among(const std::vector<Tick>& ticks, const std::vector<Tick>& others) {
  int heard = 0;
  int unmatched = 0;
  for (std::size_t tick = 1; tick + 1 < ticks.size(); ++tick) {
    for (const Tone& tone : ticks[tick].tones) {
      if (std::get<0>(tone) == kSquealChannel) continue;
      const auto has = [&tone](const Tick& other) { return other.tones.count(tone) != 0; };
      ++heard;
      if (std::none_of(&others[tick - 1], &others[tick + 1] + 1, has)) ++unmatched;
    }
  }
  std::cout << unmatched << " of " << heard << " engine tones are unmatched\n";
  EXPECT_GT(heard, 5000);
  EXPECT_LE(unmatched, heard / 100);
}

/// Every divider (1) or attenuation (2) that the squeal's envelope passes through.
template <int kField>
std::set<int> squeal_steps(const std::vector<Tick>& ticks) {
  std::set<int> steps;
  for (const Tick& tick : ticks) {
    for (const Tone& tone : tick.tones) {
      if (std::get<0>(tone) == kSquealChannel) steps.insert(std::get<kField>(tone));
    }
  }
  EXPECT_GT(steps.size(), 5U);
  return steps;
}

class OsAgreement : public testing::TestWithParam<const char*> {};

TEST_P(OsAgreement, ARoundHasTheSameCarsPaceSoundAndPages) {
  SKIP_WITHOUT_DISC(GetParam());
  SKIP_WITHOUT_ACORN_ROMS();
  const Round acorn(GetParam(), Os::kAcorn);
  const Round builtin(GetParam(), Os::kBuiltin);
  ASSERT_GT(acorn.ticks.size(), 900U);
  ASSERT_EQ(builtin.ticks.size(), acorn.ticks.size());
  expect_same_cars_and_pace(builtin.ticks, acorn.ticks);
  expect_engine_tones_among(builtin.ticks, acorn.ticks);
  expect_engine_tones_among(acorn.ticks, builtin.ticks);
  // The two timers are out of phase, so the longest squeal may last one more step under either OS.
  const std::set<int> ours = squeal_steps<1>(builtin.ticks);
  const std::set<int> theirs = squeal_steps<1>(acorn.ticks);
  std::vector<int> heard_once;
  std::set_symmetric_difference(ours.begin(), ours.end(), theirs.begin(), theirs.end(),
                                std::back_inserter(heard_once));
  EXPECT_LE(heard_once.size(), 1U) << testing::PrintToString(heard_once);
  EXPECT_EQ(squeal_steps<2>(builtin.ticks), squeal_steps<2>(acorn.ticks));

  std::cout << acorn.pages.size() << " pages\n";
  ASSERT_GT(acorn.pages.size(), 15U);
  ASSERT_EQ(builtin.pages.size(), acorn.pages.size());
  for (std::size_t page = 0; page < acorn.pages.size(); ++page) {
    EXPECT_EQ(builtin.pages[page], acorn.pages[page]) << "page " << page;
  }
}

INSTANTIATE_TEST_SUITE_P(Acornsoft, OsAgreement, testing::Values("revs-acornsoft.ssd"));
INSTANTIATE_TEST_SUITE_P(SlowSuperior, OsAgreement, testing::Values("revs-superior.ssd"));

}  // namespace
}  // namespace revs::os_agreement_test
