// The comparison with a release must be able to fail. The fake core plays both parts here.
#include "tests/released/lockstep.hpp"

#include "tests/headless/fixture.hpp"

namespace released {
namespace {

using headless::CheckFailure;
using headless::fails_with;
using testing::ElementsAre;

struct FakePair {
  explicit FakePair(const std::string& allowed = "") : exceptions(allowed, "list") {}

  auto stepping() {
    return [this] { cores.step(); };
  }

  Exceptions exceptions;
  Lockstep cores{"fake/run", {FAKE_CORE, FAKE_CORE}, {}, exceptions};
};

TEST(Lockstep, GivesBothCoresTheSameInput) {
  FakePair pair;
  pair.cores.released.input().keys[RETROK_SPACE] = true;
  pair.cores.step();
  EXPECT_EQ(pair.cores.present.system_ram()[fake::kSpaceKey], 1);
}

TEST(Lockstep, NoticesEachOutput) {
  FakePair picture;
  picture.cores.present.set_option("fake_quirk", "dupe");
  EXPECT_THAT(picture.stepping(), fails_with<CheckFailure>("frame 1 the picture differs in 8 "));

  FakePair timing;
  timing.cores.present.set_option("fake_quirk", "resize");
  EXPECT_THAT(timing.stepping(), fails_with<CheckFailure>("the frame rate"));

  FakePair sound("f * 1 1 picture");
  sound.cores.present.system_ram()[fake::kFrames] = 9;
  EXPECT_THAT(sound.stepping(), fails_with<CheckFailure>("the sound differs"));

  FakePair ram;
  ram.cores.present.system_ram()[fake::kDevice] = 9;
  EXPECT_THAT(ram.stepping(), fails_with<CheckFailure>("the RAM differs"));

  FakePair rumble;
  rumble.cores.present.record().rumble.push_back({0, 3, RETRO_RUMBLE_WEAK, 1});
  EXPECT_THAT(rumble.stepping(), fails_with<CheckFailure>("the rumble differs"));
}

TEST(Lockstep, AnExceptionLastsOnlyForItsFrames) {
  FakePair pair("device fake/* 1 2 ram");
  pair.cores.present.system_ram()[fake::kDevice] = 9;
  pair.cores.step();
  pair.cores.step();
  EXPECT_THAT(pair.stepping(), fails_with<CheckFailure>("on frame 3 the RAM differs"));
}

TEST(Lockstep, OptionsMayBeAddedButNotTakenAway) {
  headless::Config one_option;
  one_option.options_version = 1;
  const headless::FakeFrontend fewer(one_option);
  const headless::FakeFrontend more;
  EXPECT_THAT(lost_declarations(fewer, more), ElementsAre());
  EXPECT_THAT(lost_declarations(more, fewer),
              testing::IsSupersetOf({"fake_format=8888", "the default fake_quirk=none"}));
  EXPECT_THAT(lost_declarations(more, headless::Frontend(FAKE_CORE)),
              testing::Contains(testing::StartsWith("device ")));
}

TEST(Exceptions, AllowOnlyWhatTheyName) {
  Exceptions exceptions("seams race/* 10 20 picture pixels 50\nstale menu 1 9 sound ram", "list");
  EXPECT_FALSE(exceptions.allow({"ghost/start", 10, kPicture, 50}));
  EXPECT_FALSE(exceptions.allow({"race/start", 9, kPicture, 50}));
  EXPECT_FALSE(exceptions.allow({"race/start", 10, kPicture, 51}));
  EXPECT_FALSE(exceptions.allow({"race/start", 10, kSound}));
  EXPECT_TRUE(exceptions.allow({"race/start", 10, kPicture, 50}));
  EXPECT_THAT(exceptions.unused(), ElementsAre("stale"));
  EXPECT_THAT([] { Exceptions("all * 1 9", "list"); },
              fails_with<headless::InputError>("list:1: expected some of picture"));
}

}  // namespace
}  // namespace released
