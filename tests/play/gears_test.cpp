// The pedals, the starter and both gearboxes.
#include "tests/play/each_disc.hpp"

namespace stand_in::gears_test {
namespace {

/// Plays a script, and lets two ticks see what it holds.
Rig& after(Rig& rig, const std::string& script) {
  rig.play(script + "; wait 10");
  return rig;
}

class Pedals : public OnEachDisc {
 protected:
  struct Case {
    const char* script;
    int state;
    int amount;
  };

  static void expect_each(Rig& car, std::initializer_list<Case> cases) {
    for (const Case& each : cases) {
      after(car, std::string("release all; wait 10; ") + each.script + "; wait 10");
      EXPECT_EQ(car[kPedalState], each.state) << each.script;
      // With no pedal down, Revs keeps the engine's idling there.
      if (each.state == 0x80 && !is_stand_in()) continue;
      EXPECT_NEAR(car[kPedal], each.amount, 1) << each.script;
    }
  }
};

TEST_P(Pedals, EveryControlWorksThem) {
  expect_each(in_cockpit(practice({{"revs_dead_zone", "0"}})), {{"hold pad.b", 1, 255},
                                                                {"hold pad.r2", 1, 255},
                                                                {"axis pad.r2 75%", 1, 189},
                                                                {"axis pad.r2 50%", 1, 124},
                                                                {"axis pad.right_y -50%", 1, 124},
                                                                {"hold pad.y", 0, 250},
                                                                {"axis pad.l2 50%", 0, 121},
                                                                {"axis pad.l2 25%", 0, 57},
                                                                {"axis pad.right_y 100%", 0, 250},
                                                                {"hold pad.b pad.y", 0, 250},
                                                                {"hold pad.b a", 0, 250},
                                                                {"axis pad.r2 2%", 0x80, 0}});
}

TEST_P(Pedals, TheNetplayDeviceHasThemOnTheRightStickAndAsButtons) {
  Rig& car = in_cockpit();
  car.config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  car.play("device pad 5");
  expect_each(car, {{"axis pad.right_y -55%", 1, 127},
                    {"axis pad.right_y 55%", 0, 125},
                    {"axis pad.r2 75%", 1, 255}});
  ASSERT_FALSE(car.input_queries().empty());
  for (const headless::InputQuery& query : car.input_queries())
    EXPECT_FALSE(query.port == 0 && query.index == RETRO_DEVICE_INDEX_ANALOG_BUTTON);
}

TEST_P(Pedals, ATapOfOneFrameIsNeverLost) {
  for (const char* input : {"pad.y", "a"}) {
    Rig& car = in_cockpit();
    for (int gap = 10; gap < 15; ++gap) {
      car.play(std::string("hold ") + input + "; wait 1; release all");
      EXPECT_NO_THROW(car.play("wait until &3E == 0 within 6")) << input;
      car.run(gap);
    }
  }
}

PLAY_ON_EACH_DISC(Pedals);

class Gears : public OnEachDisc {
 protected:
  /// The stand-in's engine fires at once, and Revs' by chance.
  static std::string until_engine_runs() {
    return std::string("; wait until &61 == 255 within ") + (is_stand_in() ? "10" : "500");
  }
};

TEST_P(Gears, TheThrottleWorksTheStarterUnlessThatIsManual) {
  in_cockpit().play("hold pad.b" + until_engine_runs());
  Rig& car = in_cockpit(practice({{"revs_starter", "manual"}}));
  EXPECT_EQ(after(car, "hold pad.b; wait 200")[kEngineRuns], 0);
  car.play((is_stand_in() ? "tap pad.a for 1" : "hold pad.a") + until_engine_runs());
}

TEST_P(Gears, TheStarterDeclutchesToStartInGear) {
  Rig& car = in_cockpit();
  car.play("tap pad.r; wait 10; hold pad.b" + until_engine_runs());
  car.run(is_stand_in() ? 90 : 200);
  EXPECT_EQ(car[kGear], 2);
  EXPECT_GT(car[kSpeed], 15);
}

TEST_P(Gears, QuickTapsAreQueuedAndStopAtEachEnd) {
  Rig& car = in_cockpit();
  for (int tap = 0; tap < 3; ++tap) car.play("tap pad.r for 1 gap 1");
  EXPECT_EQ(after(car, "wait 15")[kGear], 4);
  car.tap("pad.r q pad.r");
  EXPECT_EQ(after(car, "wait 5")[kGear], 6);
  car.tap("pad.l tab pad.l pad.l pad.l pad.l pad.l");
  EXPECT_EQ(after(car, "wait 5")[kGear], 0);
}

TEST_P(Gears, AHeldLeverIsTheClutchAndLettingGoStalls) {
  Rig& car = in_cockpit();
  car.play("hold pad.a" + until_engine_runs() + "; release all; hold pad.r; wait 50");
  EXPECT_EQ(car[kGear], 2);
  EXPECT_EQ(car[kEngineRuns], 255);
  car.play(std::string("release all; wait until &61 == 0 within ") +
           (is_stand_in() ? "10" : "100"));
}

TEST_P(Gears, TheAutomaticGoesUpAndDownInOrderAndNeverStalls) {
  Rig& car = in_cockpit(is_stand_in() ? assisted(practice()) : automatic(practice()));
  std::vector<int> gears = {car[kGear]};
  const auto watch = [&](const std::string& script, int frames, int last_gear) {
    car.play(script);
    for (; frames > 0 && car[kGear] != last_gear; --frames) {
      car.run();
      if (car[kGear] != gears.back()) gears.push_back(car[kGear]);
    }
  };
  // With nobody steering, a real track has room for only the first two gears.
  const int top = is_stand_in() ? 6 : 3;
  watch("hold pad.b", is_stand_in() ? 400 : 800, top);
  watch("release all; axis pad.l2 60%", 300, -1);
  const std::vector<int> all = {1, 2, 3, 4, 5, 6, 5, 4, 3, 2};
  EXPECT_EQ(gears, is_stand_in() ? all : (std::vector{1, 2, 3, 2}));
  EXPECT_EQ(car[kSpeed], 0);
  EXPECT_EQ(car[kEngineRuns], 255);
}

TEST_P(Gears, TheAutomaticReversesOnlyFromAStandstill) {
  Rig& car = in_cockpit(automatic(practice()));
  const auto segment = [&car] { return car[kCarSegment + car[kPlayer]]; };
  const int start = segment();
  EXPECT_EQ(after(car, "tap pad.l")[kGear], 0);
  car.play("hold pad.b" + until_engine_runs() + "; wait 100; tap pad.r");
  EXPECT_EQ(car[kGear], 0);
  EXPECT_LT(static_cast<std::int8_t>(segment() - start), 0);
}

TEST_P(Gears, TheAutomaticHoldsOnTheGridUntilTheGreenLight) {
  Rig& car = in_cockpit(automatic(race()));
  car.play("hold pad.b" + until_engine_runs() + "; wait 50");
  ASSERT_GE(car[kLights], 0x80);
  EXPECT_NE(car[kClutchDown], 0);
  car.play(std::string("wait until &6D < &80; wait ") + (is_stand_in() ? "25" : "100"));
  EXPECT_GT(car[kSpeed], 5);
}

TEST_P(Gears, ManualOnesWorkWithEveryAid) {
  for (const char* aids : {"stability", "braking", "full"}) {
    Rig& car = in_cockpit(practice({{"revs_aids", aids}, {"revs_gearbox", "manual"}}));
    car.play("hold pad.b" + until_engine_runs() + "; wait 50");
    EXPECT_EQ(car[kGear], 1) << aids;
    car.play("tap pad.r for 10");
    int highest = 0;
    for (int frame = 0; frame < 500; ++frame, car.run()) highest = std::max(highest, car[kGear]);
    EXPECT_EQ(highest, 2) << aids;
  }
}

PLAY_ON_EACH_DISC(Gears);

// Only the stand-in keeps its speed in one byte that can be overwritten.
TEST(AutomaticGears, SurviveBeingStoppedDead) {
  Rig car(assisted(practice()));
  car.wait_for_cockpit();
  car.play("hold pad.b; wait until &63 > 15; wait 3");
  car.system_ram()[kSpeed] = 0;
  car.run(30);
  EXPECT_EQ(car[kEngineRuns], 255);
  EXPECT_GT(car[kSpeed], 3);
}

}  // namespace
}  // namespace stand_in::gears_test
