// Laps and rounds count once, for the right track, and the pages say what really happened to them.
#include <gmock/gmock.h>

#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"

namespace stand_in::results_test {
namespace {

using headless::Bytes;

/// The first track is Silverstone in all but the speed of its professional rivals.
Bytes disc_with_edited_silverstone() {
  constexpr int kProfessionalsSpeed = 0x716;
  Bytes disc = Rig::read(superior_disc());
  const Bytes track = revs::examine_disc(disc).tracks.at(0).data;
  // The game's checksum counts only the low two bits of each byte.
  std::search(disc.begin(), disc.end(), track.begin(), track.end())[kProfessionalsSpeed] ^= 4;
  return disc;
}

TEST(Results, AnEditedTrackHasItsOwnRecordsAndIsRestartedAsItself) {
  Rig rig(assisted({{"revs_start", "home"}}), disc_with_edited_silverstone());
  rig.point_at("PRACTICE > TRACK");
  while (rig.menu().track == "Brands Hatch" || rig.menu().track == "Home Loop")
    rig.tap("pad.right");
  rig.choose("START PRACTICE");
  rig.wait_for_cockpit();
  const revs::CircuitId edited = rig.twin().game().circuit();
  EXPECT_TRUE(revs::is_new_circuit(edited));
  rig.drive_to_lap(2);
  rig.run();
  EXPECT_THAT(saved_laps(rig, {edited}), testing::ElementsAre(rig.best_lap(0)));
  EXPECT_THAT(saved_laps(rig), testing::IsEmpty());
  rig.pause_and_choose("RESTART");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig.twin().game().circuit(), edited);
}

TEST(Results, OneLapFinishedFromOneStateOnFiveDaysCountsOnce) {
  Rig first(assisted(practice()));
  first.play("hold pad.b; wait 400");
  Bytes file;
  for (int day = 0; day < 5; ++day) {
    Rig rig(assisted(practice()));
    rig.load_save_ram(file);
    ASSERT_TRUE(rig.load_state(first.save_state()));
    rig.drive_to_lap(2);
    rig.run();
    EXPECT_THAT(saved_laps(rig), testing::ElementsAre(rig.best_lap(0))) << day;
    file = rig.save_ram().bytes();
  }
}

Options short_season() { return assisted({{"revs_start", "season"}, {"revs_laps", "1"}}); }

TEST(Results, ARoundThatIsRacedAgainFromAStateSaysThatItIsNotSaved) {
  Rig rig(short_season());
  rig.run();
  rig.choose("START SEASON > RACE");
  rig.wait_for_cockpit();
  const Bytes on_the_grid = rig.save_state();
  rig.pause_and_choose("RETIRE > YES");
  drive_to_result(rig);
  EXPECT_EQ(rig.menu().note, "The season is saved");
  ASSERT_TRUE(rig.load_state(on_the_grid));
  drive_to_result(rig);
  EXPECT_EQ(rig.menu().note, "Not saved: this round's first result stands");
}

TEST(Results, ARoundWithAnUnusableFileSaysThatNothingIsSaved) {
  Rig rig(short_season());
  rig.load_save_ram({'n', 'o', 't', 'e', 's'});
  rig.run();
  rig.choose("LEAVE IT > START SEASON > RACE");
  rig.wait_for_cockpit();
  drive_to_result(rig);
  EXPECT_EQ(rig.menu().note, "Nothing is saved: the save file is unusable");
}

TEST(Results, ResumingOnesOwnStateBeforeTheFirstFrameBringsNoMessage) {
  const auto launch = [] {
    headless::Config config = first_launch();
    config.refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
    auto rig = Rig::unloaded(config);
    rig->insert();
    return rig;
  };
  const auto first = launch();
  first->set("QUICK RACE > LEVEL", "Club");
  const auto next = launch();
  next->load_save_ram(first->save_ram().bytes());
  ASSERT_TRUE(next->load_state(first->save_state()));
  next->run(5);
  EXPECT_THAT(next->record().messages, testing::IsEmpty());

  const auto stranger = launch();
  ASSERT_TRUE(stranger->load_state(first->save_state()));
  EXPECT_THAT(stranger->record().messages,
              testing::ElementsAre(testing::HasSubstr("other options")));
}

}  // namespace
}  // namespace stand_in::results_test
