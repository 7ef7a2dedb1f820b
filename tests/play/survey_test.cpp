// The survey of a circuit is spread over many frames, and that must not show.
#include <gtest/gtest.h>

#include "tests/stand_in/rig.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/plain_settings.hpp"

namespace stand_in::survey_test {
namespace {

/// No state holds the survey, so this session runs by itself from the start.
std::unique_ptr<Twin> unpacked_game() {
  auto twin = std::make_unique<Twin>(
      std::vector{revs::examine_disc(Rig::read(superior_disc()))},
      support::settings_of(support::plain({{"revs_track", "silverstone"}})), revs::AcornRoms{});
  EXPECT_TRUE(twin->run_until([&] { return twin->game().has_unpacked(); }, 100));
  return twin;
}

TEST(Survey, IsSpreadOverTheMenusUnlessItIsAskedFor) {
  const auto patient = unpacked_game();
  const revs::Race& race = patient->session.race();
  patient->run(revs::RacingLine::kLayingSteps / 2);
  EXPECT_FALSE(race.survey().done());
  ASSERT_TRUE(patient->run_until([&] { return race.survey().done(); }, 50));

  const auto hasty = unpacked_game();
  const revs::Race& other = hasty->session.race();
  ASSERT_GT(other.circuit().length(), 100);
  for (int i = 0; i < race.circuit().length(); ++i) {
    const auto facts = [i](const revs::Race& it) {
      return std::tuple(it.circuit()[i].right.x, it.circuit()[i].width, it.racing_line()[i].across,
                        it.racing_line()[i].speed.count);
    };
    ASSERT_EQ(facts(other), facts(race)) << "segment " << i;
  }
}

}  // namespace
}  // namespace stand_in::survey_test
