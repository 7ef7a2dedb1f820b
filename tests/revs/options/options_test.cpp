// The option table, and who has the last word on a setting.
#include "revs/options/options.hpp"

#include <gmock/gmock.h>

#include <map>
#include <set>

#include "emu/state/archive.hpp"

namespace revs::options_test {
namespace {

TEST(OptionTable, KeysIdsAndChoicesAreUnique) {
  std::set<std::string> keys;
  std::set<u32> ids;
  for (const Option& option : option_table()) {
    SCOPED_TRACE(option.key);
    EXPECT_TRUE(keys.insert(option.key).second);
    EXPECT_TRUE(ids.insert(option.id).second);
    EXPECT_EQ(&option_for(option.field), &option);
    for (const Choice& choice : option.choices) {
      EXPECT_EQ(option.find(choice.value), &choice);
      EXPECT_EQ(option.find(choice.number), &choice);
    }
  }
}

TEST(OptionTable, EachChoiceSetsOnlyItsOwnField) {
  for (const Option& option : option_table()) {
    EXPECT_NE(option.find(option.field.read({})), nullptr) << option.key << "'s default";
    for (const Choice& choice : option.choices) {
      Settings settings;
      option.field.write(settings, choice.number);
      for (const Option& each : option_table()) {
        ASSERT_EQ(each.field.read(settings), &each == &option ? choice.number : each.field.read({}))
            << option.key << '=' << choice.value << " and " << each.key;
      }
    }
  }
}

TEST(OptionTable, TheDefaultsAreABeginnersRemasteredRaceFromHome) {
  const std::map<std::string, std::string> wanted = {
      {"revs_start", "home"},    {"revs_view", "remastered"},
      {"revs_camera", "chase"},  {"revs_sound", "remastered"},
      {"revs_line", "corners"},  {"revs_aids", "full"},
      {"revs_aids_2", "full"},   {"revs_gearbox", "automatic"},
      {"revs_class", "matched"}, {"revs_gearbox_2", "automatic"},
      {"revs_laps", "3"},        {"revs_refresh", "60"}};
  std::map<std::string, std::string> defaults;
  for (const Option& option : option_table()) defaults[option.key] = option.default_choice().value;
  EXPECT_THAT(defaults, testing::IsSupersetOf(wanted));
}

TEST(OptionTable, SteppingGoesRoundAtEitherEnd) {
  for (const Option& option : option_table()) {
    Settings settings;
    option.field.write(settings, option.choices.front().number);
    EXPECT_EQ(&option.step_from(settings, -1), &option.choices.back());
    option.field.write(settings, option.choices.back().number);
    EXPECT_EQ(&option.step_from(settings, 1), &option.choices.front());
  }
}

class OptionOwner : public testing::Test {
 protected:
  OptionOwner() { profile.read_file(); }

  void choose(const Option& option, const char* value, bool netplay = false) {
    options.choose(option, *option.find(value), profile, netplay);
    profile.journal().end_frame();
  }

  /// The settings after the core is loaded again, from a frontend that has this many laps.
  Settings next_time(u8 frontends_laps = PlaySettings{}.laps) {
    Profile reloaded;
    std::copy(profile.save_ram().begin(), profile.save_ram().end(), reloaded.save_ram().begin());
    reloaded.read_file();
    Settings frontends;
    frontends.play.laps = frontends_laps;
    Options later(frontends);
    later.follow(reloaded);
    later.play_by_saved_choices();
    return later.in_force();
  }

  const Option& laps = option_for(field<&PlaySettings::laps>());
  const Option& camera = option_for(field<&OutputSettings::camera>());
  Profile profile;
  Options options{Settings{}};
};

TEST_F(OptionOwner, AChoiceInTheMenusOutlastsAFrontendThatForgetsIt) {
  choose(laps, "10");
  EXPECT_EQ(options.play().laps, 10);
  EXPECT_EQ(next_time().play.laps, 10);
}

TEST_F(OptionOwner, AChangeInTheFrontendEndsTheChoice) {
  choose(laps, "10");
  EXPECT_EQ(next_time(20).play.laps, 20) << "while the core was closed";
  options.change_in_frontend(laps, *laps.find("1"), profile);
  profile.journal().end_frame();
  EXPECT_EQ(options.play().laps, 1);
  EXPECT_EQ(next_time().play.laps, 3);
}

TEST_F(OptionOwner, ARollbackTakesAChoiceBack) {
  profile.journal().expect_rollback(5);
  profile.journal().begin_event(1);
  choose(camera, "nose");
  EXPECT_EQ(options.output().camera, CameraMount::kNose);
  EXPECT_EQ(options.kept(profile).output.camera, CameraMount::kChase);
  profile.journal().roll_back_to(0);
  options.follow(profile);
  EXPECT_EQ(options.output().camera, CameraMount::kChase);
}

TEST_F(OptionOwner, AChoiceInNetplayHoldsButIsNotSaved) {
  choose(laps, "10", true);
  choose(camera, "nose", true);
  EXPECT_EQ(options.play().laps, 10);
  EXPECT_EQ(options.output().camera, CameraMount::kNose);
  EXPECT_EQ(next_time().play.laps, 3);
  EXPECT_EQ(next_time().output.camera, CameraMount::kChase);
}

TEST_F(OptionOwner, AStateBringsOnlyPlayAndAResetGoesBackToThePlayersOwn) {
  Settings others;
  others.play.laps = 20;
  others.output.camera = CameraMount::kNose;
  Options saver(others);
  std::vector<u8> state(1000);
  emu::Writer{state}(saver);
  emu::Reader reader(state);
  reader(options);
  ASSERT_TRUE(reader.ok());
  EXPECT_EQ(options.play().laps, 20);
  EXPECT_EQ(options.output().camera, CameraMount::kChase);
  EXPECT_THAT(options.differences(), testing::StartsWith("Race Laps: 20"));
  options.play_by_own_values();
  EXPECT_EQ(options.differences(), "");
}

}  // namespace
}  // namespace revs::options_test
