// The option revs_start, and the options for a quick race.
#include "tests/play/each_disc.hpp"
#include "tests/play/strict_rig.hpp"

namespace stand_in::quick_start_test {
namespace {

using revs::Prompt;

constexpr std::array<const char*, 3> kClasses = {"novice", "amateur", "professional"};

struct Venue {
  const char* edition;
  const char* disc;  // null for the stand-in
  const char* track;
  int race_class;  // a place in the game's menu
  int laps;
  int grid;
};

void PrintTo(const Venue& venue, std::ostream* out) { *out << venue.edition << '_' << venue.track; }

class QuickStart : public testing::TestWithParam<Venue> {
 protected:
  void SetUp() override {
    if (GetParam().disc == nullptr) return;
    SKIP_WITHOUT_DISC(GetParam().disc);
  }

  static std::unique_ptr<Rig> start(const char* session, const char* view = "enhanced") {
    const Venue& venue = GetParam();
    return std::make_unique<Rig>(
        Options{{"revs_track", venue.track},
                {"revs_start", session},
                {"revs_view", view},
                {"revs_class", kClasses[venue.race_class]},
                {"revs_laps", std::to_string(venue.laps)},
                {"revs_grid", std::to_string(venue.grid)}},
        venue.disc != nullptr ? support::read_disc(venue.disc) : Rig::read(superior_disc()));
  }

  /// Revs has two seconds, and the stand-in half of one.
  static void expect_cockpit_soon(Rig& rig) {
    const bool is_real = GetParam().disc != nullptr;
    const std::uint64_t began = rig.frame();
    rig.wait_for_cockpit();
    EXPECT_LT(rig.frame() - began, is_real ? 100U : 26U);
    EXPECT_TRUE(!is_real || shows_cockpit(rig));
  }

  static void expect_chosen_race(Rig& rig) {
    expect_cockpit_soon(rig);
    EXPECT_GE(rig[kRacing], 0x80);
    EXPECT_GE(rig[kLights], 0x80);
    EXPECT_EQ(rig[kRaceClass], GetParam().race_class);
    EXPECT_EQ(rig[kRaceLaps], GetParam().laps);
    EXPECT_EQ(rig[kPlaceInBcd], GetParam().grid / 10 * 16 + GetParam().grid % 10);
  }
};

TEST_P(QuickStart, PracticeBeginsAtOnceAndShowsNoMenu) {
  for (const char* view : {"original", "enhanced"}) {
    const auto rig = start("practice", view);
    EXPECT_EQ(count_pixels(rig->look(), kRed), 0) << view;
    expect_cockpit_soon(*rig);
    EXPECT_GE((*rig)[kQualifyingTime], 0x80);
    rig->play("hold pad.r2; wait until &61 == 255 within 500");
  }
}

TEST_P(QuickStart, TheChosenRaceBeginsAtOnceAndAgainOnRestart) {
  const auto rig = start("race");
  expect_chosen_race(*rig);
  rig->play("hold pad.r2; wait until &6D mask &80 == 0; release all");
  rig->pause_and_choose("RESTART");
  expect_chosen_race(*rig);
}

using support::kAcornsoftDisc;
using support::kFourTracksDisc;
using support::kRevsPlusDisc;

// No disc has the Nurburgring with Acornsoft's engine.
constexpr std::array<Venue, 12> kVenues = {{
    {"stand_in", nullptr, "silverstone", 2, 20, 12},
    {"acornsoft", kAcornsoftDisc, "silverstone", 0, 5, 20},
    {"acornsoft", kFourTracksDisc, "brands_hatch", 1, 10, 1},
    {"acornsoft", kFourTracksDisc, "donington_park", 2, 20, 2},
    {"acornsoft", kFourTracksDisc, "oulton_park", 0, 10, 7},
    {"acornsoft", kFourTracksDisc, "snetterton", 1, 20, 10},
    {"superior", kRevsPlusDisc, "silverstone", 2, 5, 1},
    {"superior", kRevsPlusDisc, "brands_hatch", 0, 20, 19},
    {"superior", kRevsPlusDisc, "donington_park", 1, 5, 11},
    {"superior", kRevsPlusDisc, "oulton_park", 2, 10, 20},
    {"superior", kRevsPlusDisc, "snetterton", 0, 5, 3},
    {"superior", kRevsPlusDisc, "nurburgring", 2, 20, 16},
}};

INSTANTIATE_TEST_SUITE_P(Tracks, QuickStart, testing::ValuesIn(kVenues),
                         testing::PrintToStringParamName());

class QuickRace : public OnEachDisc {};

TEST_P(QuickRace, EndsWithTheGamesOwnResultsAndANextRound) {
  Rig& rig = in_cockpit(race());
  rig.set_option("revs_start", "menu");
  rig.pause_and_choose("RETIRE");
  rig.wait_for(Prompt::kPage, kLongWait);
  EXPECT_THAT(rig.page(), testing::ContainsRegex("2[0O] +DRIVER 1"));
  turn_pages_to(rig, Prompt::kLastTable);
  rig.tap("pad.a");
  rig.answer(is_stand_in() ? Prompt::kMode : Prompt::kQualifying);
  turn_pages_to(rig, Prompt::kRearWing);
  take_wings(rig);
  EXPECT_LT(rig[kRacing], 0x80);
}

PLAY_ON_EACH_DISC(QuickRace);

}  // namespace
}  // namespace stand_in::quick_start_test
