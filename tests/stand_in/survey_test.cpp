// The survey of a circuit is spread over many frames, and that must not show.
#include <gtest/gtest.h>

#include "tests/stand_in/bare_session.hpp"

namespace stand_in {
namespace {

std::unique_ptr<BareSession> unpacked_game() {
  revs::PlaySettings settings;
  settings.track = revs::TrackId::kSilverstone;
  auto rig = std::make_unique<BareSession>(superior_disc(), settings);
  EXPECT_TRUE(rig->run_until([&] { return rig->game().has_unpacked(); }, 2));
  return rig;
}

TEST(Survey, IsSpreadOverTheMenusUnlessItIsAskedFor) {
  const auto patient = unpacked_game();
  const revs::Race& race = patient->session.race();
  patient->run(revs::RacingLine::kStages / 2);
  EXPECT_FALSE(race.survey().done());
  ASSERT_TRUE(patient->run_until([&] { return race.survey().done(); }, 1));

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
}  // namespace stand_in
