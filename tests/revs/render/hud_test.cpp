// Against docs/picture-and-sound.md, with a made-up race.
#include "revs/render/ui/hud.hpp"

#include <gtest/gtest.h>

#include "revs/render/layout.hpp"
#include "revs/render/livery.hpp"
#include "revs/render/ui/page_parts.hpp"
#include "revs/render/ui/pages.hpp"
#include "tests/support/lettering.hpp"
#include "tests/support/made_up_scene.hpp"

namespace revs::ui::hud_test {
namespace {

using support::has_lettering;
using support::OwnPicture;

class HudTest : public testing::Test {
 protected:
  static constexpr Pixel kScene = 0x1234;

  HudTest() {
    tick.backdrop.has_rivals = true;
    tick.backdrop.player = 19;
    tick.place = {12};
    tick.progress[19].lap = 2;
    tick.car.gear = Gear::kThird;
    timing.session = Timing::Session::kRace;
    timing.race_laps = 5;
    timing.lap = {8325};
    timing.best = {9140};
    timing.ahead = 3;
    timing.behind = 4;
    timing.gap_ahead = {156};
    timing.gap_behind = {10'450};
    field.last_lap = {9279};
    std::copy_n("Ann Example ", 12, field.names[3].begin());
    std::copy_n("Twelve Chars", 12, field.names[4].begin());
    field.add({CarKind::kPlayer, 19, {}, 0, speed_steps(55), FreeCar{}});
  }

  Readout read(bool kilometres = false) const { return read_out(field, kilometres); }
  OwnPicture draw(int width, int height, CameraMount camera, HudShown shown = HudShown::kFull) {
    OwnPicture own(width, height, kScene);
    hud->draw(Graphics(masks, own.picture, Hud::kHeight), field, read(), camera, shown);
    return own;
  }

  support::MadeUpScene scene;
  Artwork artwork;
  Tick tick;
  Timing& timing = tick.timing;
  Scene field = {*scene.circuit, artwork, tick};
  MaskCache masks;
  std::unique_ptr<Hud> hud = std::make_unique<Hud>();
};

TEST_F(HudTest, ARaceShowsEverythingAtTheSmallestSize) {
  const OwnPicture own = draw(320, 239, CameraMount::kChase);
  for (const char* text : {"EXAMPLE", "CHARS"})
    EXPECT_TRUE(has_lettering(own.picture, text, {7, ink::kWhite}, ink::kNavy)) << text;
  for (const char* text : {"+1.5", "-104", "1:31.4"})
    EXPECT_TRUE(has_lettering(own.picture, text, {7, ink::kYellow}, ink::kNavy)) << text;
  EXPECT_TRUE(has_lettering(own.picture, "12", {14, ink::kWhite}, ink::kNavy));
  EXPECT_TRUE(has_lettering(own.picture, "LAP 2/5", {7, ink::kNavy}, ink::kYellow));
  EXPECT_TRUE(has_lettering(own.picture, "1:23.25", {9, ink::kWhite}, ink::kNavy));
  EXPECT_TRUE(has_lettering(own.picture, "100", {11, ink::kWhite}, ink::kNavy));
  EXPECT_TRUE(has_lettering(own.picture, "3", {13, ink::kNavy}, ink::kYellow));
  timing.lap = {400};
  EXPECT_TRUE(has_lettering(draw(320, 239, CameraMount::kChase).picture, "1:32.7", {7, ink::kWhite},
                            ink::kNavy));
}

TEST_F(HudTest, AtItsBusiestItCoversATenthOfTheSmallestPicture) {
  LapTelemetry lap;
  for (int mark = 1; !lap.whole(); ++mark) lap.push_back({50 * mark, {}, 0, Gear::kFirst});
  field.telemetry = &lap;
  field.aid_activity = {Aids::kFull, true, true, true};
  field.add({CarKind::kRival, 3, {-100, 900}});
  const auto covered = [this](HudShown shown) {
    const OwnPicture own = draw(320, 240, CameraMount::kChase, shown);
    return 320 * 240 - std::count(own.pixels.begin(), own.pixels.end(), kScene);
  };
  RecordProperty("pixels", static_cast<int>(covered(HudShown::kFull)));
  EXPECT_LE(covered(HudShown::kFull), 320 * 240 / 10);
  EXPECT_GT(covered(HudShown::kMinimal), 1000);
  EXPECT_LT(covered(HudShown::kMinimal), covered(HudShown::kFull) / 2);
  EXPECT_EQ(covered(HudShown::kOff), 0);
}

TEST_F(HudTest, BeforeTheCountdownACardNamesTheCircuitAndTheFrontRow) {
  timing.ticks_to_green = 100;
  field.circuit_name = "Home Loop";
  const i32 line = scene.circuit->lap_length();
  field.car_list[0].place.along = line - 3000;
  field.add({CarKind::kRival, 3, {line - 1000}});
  field.add({CarKind::kRival, 4, {line - 500}});
  const Readout::Card card = read().card.value();
  EXPECT_EQ(card.title.view(), "Home Loop");
  ASSERT_EQ(card.drivers.size(), 2);
  EXPECT_EQ(card.drivers[0].name.view(), "Twelve Chars");
  EXPECT_EQ(card.drivers[1].name.view(), "Ann Example");
  timing.ticks_to_green = Timing::kCountdownTicks;
  EXPECT_FALSE(read().card);
  EXPECT_EQ(read().red_lights, 1);
}

TEST_F(HudTest, TheRoadAndTheCockpitAreLeftClearAtEverySize) {
  timing.ticks_to_green = 1;
  for (const Aspect aspect : {Aspect::k4To3, Aspect::k16To9, Aspect::k32To9}) {
    for (const Layout layout : {Layout::of(aspect, 240), Layout::of(aspect, 480).half(),
                                Layout::of(aspect, 1080).half()}) {
      const OwnPicture own = draw(layout.width, layout.height, CameraMount::kCockpit);
      const auto horizon = own.pixels.begin() + layout.height / 3 * layout.width;
      EXPECT_EQ(std::count(horizon, own.pixels.end(), kScene), own.pixels.end() - horizon);
      EXPECT_GT(std::count(own.pixels.begin(), horizon, to_pixel(meaning::kStop)), 400)
          << layout.width;
    }
  }
}

TEST_F(HudTest, LapsCountDownToTheFinish) {
  tick.progress[19].lap = 0;
  EXPECT_EQ(read().heading.view(), "LAP 1/5");
  EXPECT_EQ(read().to_go.view(), "") << "the heading has said it";
  tick.progress[19].lap = 5;
  EXPECT_TRUE(read().ending);
  EXPECT_EQ(read().message.view(), "");
  timing.lap = {100};
  EXPECT_EQ(read().message.view(), "LAST LAP");
  tick.progress[19].lap = 6;
  EXPECT_EQ(read().heading.view(), "LAP 5/5");
  field.car_list[0].free->moments.since_finish = 0;
  field.car_list[0].free->moments.finishing_place = {12};
  EXPECT_TRUE(has_lettering(draw(320, 240, CameraMount::kNose).picture, "12TH", {22, ink::kWhite},
                            ink::kRed));
  field.finishing = true;
  EXPECT_EQ(read().message.view(), "PLEASE WAIT");
}

TEST_F(HudTest, QualifyingWarnsOfItsEnd) {
  timing.session = Timing::Session::kQualifying;
  timing.qualifying_minutes = 5;
  timing.clock = {23'999};
  EXPECT_EQ(read().to_go.view(), "1:01 TO GO");
  EXPECT_EQ(read().message.view(), "");
  timing.clock = {24'000};
  EXPECT_EQ(read().message.view(), "LESS THAN ONE MINUTE TO GO");
  timing.clock = {29'999};
  EXPECT_TRUE(read().ending);
  EXPECT_EQ(read().message.view(), "");
  timing.clock = {30'000};
  EXPECT_EQ(read().message.view(), "YOUR TIME IS UP!");
}

TEST_F(HudTest, BeforeTheLineOnlyARaceIsTimed) {
  timing.lap = Timing::kNoTime;
  timing.clock = {450};
  EXPECT_EQ(read().lap_time.view(), "0:04.50");
  timing.session = Timing::Session::kPractice;
  EXPECT_EQ(read().lap_time.view(), "OUT LAP");
}

TEST_F(HudTest, TheTimeRunsBetweenTicksButNotPastTheNext) {
  field.car_list[0].free->since_tick = Fraction::ratio(1, 2);
  EXPECT_EQ(read().lap_time.view(), "1:23.29");
  field.car_list[0].free->since_tick = Fraction::wholes(2);
  EXPECT_EQ(read().lap_time.view(), "1:23.33");
}

TEST_F(HudTest, SpeedIsInEitherUnit) {
  EXPECT_EQ(read(true).speed.view(), "161");
  EXPECT_EQ(read(true).speed_unit.view(), "KM/H");
}

TEST_F(HudTest, BeatingTheGhostIsShownAsAGain) {
  field.lost_to_ghost = Hundredths{-234};
  EXPECT_TRUE(has_lettering(draw(320, 240, CameraMount::kNose).picture, "-2.3", {7, meaning::kGain},
                            ink::kNavy));
}

TEST_F(HudTest, TheMapIsTheSameWhereverTheCoordinatesWrap) {
  field.car_list[0].place.along = 100 * CarPlace::kSegment;  // the top of the ring
  const OwnPicture whole = draw(320, 240, CameraMount::kCockpit);
  EXPECT_EQ(whole.picture.row(8)[291], to_pixel(kLiveries[19].body));

  Circuit& circuit = *scene.circuit;
  for (int number = 0; number < circuit.length(); ++number) {
    const Vector right = circuit[number].right + Vector{30'000 * kUnit, 0, 30'000 * kUnit};
    circuit.set_segment(number, right, right + circuit[number].across, 0);
  }
  circuit.identify(new_circuit_id(1), 1);
  EXPECT_TRUE(draw(320, 240, CameraMount::kCockpit).pixels == whole.pixels);
}

TEST_F(HudTest, WhatWasDrawnBeforeNeverShows) {
  const OwnPicture first = draw(854, 480, CameraMount::kChase);
  // More shapes than are kept.
  for (int lines = 240; lines < 700; lines += 12) draw(lines * 4 / 3, lines, CameraMount::kChase);
  EXPECT_TRUE(draw(854, 480, CameraMount::kChase).pixels == first.pixels);
}

TEST_F(HudTest, APageStaysInsideAnyPicture) {
  const Text longest = std::string_view("WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW");
  Page page = {Page::Kind::kList, longest, longest, longest};
  for (int row = 0; row < 30; ++row) page.add({longest, longest, longest, true, false, 0});
  for (const Page::Kind kind :
       {Page::Kind::kList, Page::Kind::kName, Page::Kind::kNotice, Page::Kind::kTable}) {
    page.kind = kind;
    OwnPicture own(340, 260, kScene);
    const Picture inside = own.picture.part(10, 10, 320, 240);
    draw_page(Graphics(masks, inside, kPageHeight), page);
    for (int y = 0; y < inside.height; ++y) std::fill_n(inside.row(y), inside.width, kScene);
    EXPECT_EQ(std::count(own.pixels.begin(), own.pixels.end(), kScene), 340 * 260);
  }
}

}  // namespace
}  // namespace revs::ui::hud_test
