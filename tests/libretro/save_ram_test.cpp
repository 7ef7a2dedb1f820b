#include <gmock/gmock.h>

#include "tests/support/menu_rig.hpp"

namespace {

using support::play;

/// As a frontend does, it fills the save RAM after loading the game.
std::unique_ptr<headless::Frontend> start_with(const headless::Bytes& save_ram) {
  auto frontend = support::load_disc(support::kAcornsoftDisc);
  std::copy(save_ram.begin(), save_ram.end(), frontend->save_ram().begin());
  return frontend;
}

headless::Bytes save_ram_of(headless::Frontend& frontend) {
  return {frontend.save_ram().begin(), frontend.save_ram().end()};
}

constexpr const char* kToTheWings = "wait 50 \n tap pad.a \n wait 30 \n";
constexpr const char* kOntoTheTrack = "tap pad.a \n wait 20 \n tap pad.a \n wait 100 \n";

headless::Bytes with_rear_wing_25() {
  const auto frontend = start_with({});
  play(*frontend, std::string(kToTheWings) + "tap pad.right \n" + kOntoTheTrack);
  return save_ram_of(*frontend);
}

TEST(SaveRam, OffersTheLastWingsAgain) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto frontend = start_with(with_rear_wing_25());
  play(*frontend, std::string(kToTheWings) + kOntoTheTrack);
  EXPECT_EQ(frontend->system_ram()[revs::at::kRearWingSetting], 25);
  EXPECT_THAT(frontend->record().messages, testing::IsEmpty());
}

TEST(SaveRam, AGuestWithOtherSaveRamStaysInStepEvenThroughAReset) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto host = start_with({});
  const auto guest = start_with(with_rear_wing_25());
  host->run(5);
  guest->run(3);
  ASSERT_TRUE(guest->load_state(host->save_state()));
  for (headless::Frontend* peer : {host.get(), guest.get()}) {
    play(*peer, std::string(kToTheWings) + "reset \n" + kToTheWings + kOntoTheTrack);
  }
  EXPECT_TRUE(host->save_state() == guest->save_state());
}

TEST(SaveRam, IfDamagedIsReportedOnScreenAndLeftAsItIs) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  headless::Bytes damaged = with_rear_wing_25();
  damaged[30] ^= 1;  // the rear wing
  const auto frontend = start_with(damaged);
  play(*frontend, std::string(kToTheWings) + "tap pad.left \n" + kOntoTheTrack);
  EXPECT_THAT(frontend->record().messages, testing::ElementsAre(testing::HasSubstr("damaged")));
  EXPECT_TRUE(save_ram_of(*frontend) == damaged);
}

TEST(SaveRam, ThePauseMenuHasARecordsPage) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto frontend = start_with({});
  frontend->run(50);
  support::choose_from_pause_menu(*frontend, revs::PauseMenu::kRecords);
  EXPECT_TRUE(support::overlay_says(*frontend, "No laps yet", revs::colour::kYellow));
  play(*frontend, "tap pad.b");
  EXPECT_TRUE(support::overlay_says(*frontend, "PAUSED", revs::colour::kCyan));
}

}  // namespace
