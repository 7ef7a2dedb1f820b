// Whose pad does what, and who is told what.
#include <gmock/gmock.h>

#include "tests/play/reading.hpp"
#include "tests/stand_in/rig.hpp"

namespace stand_in::pads_test {
namespace {

using testing::HasSubstr;

TEST(Pads, TheOnlyOneDrivesFromAnyPort) {
  for (const std::string pad : {"pad2", "pad4"}) {
    Rig rig(assisted(practice()));
    rig.wait_for_cockpit();
    rig.play("axis " + pad + ".r2 40%; wait until &63 > 5 within 300");
    rig.play("tap pad.y; wait 10");
    EXPECT_NE(rig[kPedalState], 1) << "port 1 takes over once it is used";
  }
}

TEST(Pads, TheKeyboardTakesOverOnlyThePadThatOpenedIt) {
  for (const char* players : {"1", "2"}) {
    Rig rig(readable(assisted(practice({{"revs_players", players}, {"revs_watch", "1"}}))));
    rig.wait_for_cockpit();
    rig.play("tap pad.b; tap pad2.select; hold pad.b; wait 30");
    EXPECT_EQ(rig[kPedalState], 1);
    EXPECT_TRUE(shows_keyboard(rig)) << "the driver's B is not the keyboard's";
    rig.tap("pad2.b");
    EXPECT_FALSE(shows_keyboard(rig));
  }
}

TEST(Assistance, AnEditionWithoutItSaysSo) {
  Rig from_the_start(assisted(practice()), Rig::read(acornsoft_disc()));
  Rig later(practice(), Rig::read(acornsoft_disc()));
  Rig superior(assisted(practice()));
  for (Rig* rig : {&from_the_start, &later, &superior}) {
    rig->wait_for_cockpit();
    rig->play("option revs_steering_assist on; wait 20");
    const auto& messages = rig->record().messages;
    EXPECT_EQ(messages.size(), rig == &superior ? 0U : 1U);
    EXPECT_THAT(messages, testing::Each(HasSubstr("no steering assistance")));
  }
}

}  // namespace
}  // namespace stand_in::pads_test
