// States and rollback on the stand-in, in each kind of session.
#include <gmock/gmock.h>

#include "tests/stand_in/rig.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::rollback_test {
namespace {

struct Scenario {
  const char* name;
  Options options;
  const char* script;
};

void PrintTo(const Scenario& situation, std::ostream* out) { *out << situation.name; }

class States : public testing::TestWithParam<Scenario> {
 protected:
  States() { straight.play(GetParam().script); }

  /// Runs a frame of each, with the same input.
  testing::AssertionResult same_frame(Rig& other) {
    other.input() = straight.input();
    if (straight.look() != other.look()) return testing::AssertionFailure() << "pictures differ";
    if (straight.audio() != other.audio()) return testing::AssertionFailure() << "sounds differ";
    return straight.save_state() == other.save_state()
               ? testing::AssertionSuccess()
               : testing::AssertionFailure() << "states differ";
  }

  Rig straight{GetParam().options};
};

TEST_P(States, GoOnInANewCoreAsInAStraightRun) {
  Rig loaded;
  loaded.load_save_ram(straight.save_ram().bytes());
  ASSERT_TRUE(loaded.load_state(straight.save_state()));
  for (int frame = 0; frame < 20; ++frame) ASSERT_TRUE(same_frame(loaded)) << frame;
}

TEST_P(States, RollbackLeavesNoTrace) {
  Rig rolled(GetParam().options);
  rolled.play(GetParam().script);
  for (int frame = 0; frame < 20; ++frame) {
    headless::roll_back(rolled, 3);
    ASSERT_TRUE(same_frame(rolled)) << frame;
  }
}

TEST_P(States, DoNotDependOnThePictureOptions) {
  Options options = GetParam().options;
  options.insert({{"revs_view", "original"}, {"revs_volume", "0"}, {"revs_ghost", "off"}});
  Rig plain(options);
  plain.play(GetParam().script);
  for (int frame = 0; frame < 5; ++frame) {
    plain.look();
    straight.look();
  }
  EXPECT_TRUE(plain.save_state() == straight.save_state());
}

INSTANTIATE_TEST_SUITE_P(
    StandIn, States,
    testing::Values(Scenario{"Wings", {}, "tap pad.a; tap pad.a; hold pad.up; wait 15"},
                    Scenario{"GhostLap", assisted(practice()), "hold pad.b; wait 950"},
                    Scenario{"Crash", practice({{"revs_gearbox", "automatic"}}),
                             "hold pad.b; wait until &0B07 != 0; wait 30"},
                    Scenario{"RaceAt60Hz",
                             assisted(race({{"revs_refresh", "60"}, {"revs_pace", "original"}})),
                             "hold pad.b; wait 400"},
                    Scenario{"TwoPlayers", assisted(race({{"revs_players", "2"}})),
                             "hold pad.b pad2.b; wait 400"}),
    testing::PrintToStringParamName());

TEST(StateOfAnotherDisc, IsRefusedWithTheReason) {
  const auto message = [](const headless::Bytes& disc) {
    Rig superior(practice());
    superior.run(20);
    Rig other({}, disc);
    EXPECT_FALSE(other.load_state(superior.save_state()));
    return other.record().messages.back();
  };
  EXPECT_EQ(message(Rig::read(acornsoft_disc())),
            "This state is from the Superior edition of Revs, but the disc has the Acornsoft "
            "edition.");
  EXPECT_EQ(message({}), "This state needs its Revs disc, and none is loaded.");
}

}  // namespace
}  // namespace stand_in::rollback_test
