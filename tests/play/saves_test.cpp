// The save file belongs to the player: no state, reset, rollback or other player costs it anything.
#include "tests/play/acorn_rig.hpp"
#include "tests/play/each_disc.hpp"
#include "tests/play/saved.hpp"
#include "tests/support/made_up_game.hpp"

namespace stand_in::saves_test {
namespace {

using headless::Bytes;
using revs::Button;
using revs::Prompt;
using testing::ElementsAre;
using testing::HasSubstr;

Options in_menus() { return {{"revs_track", "silverstone"}}; }

/// From the game's first menu to qualifying.
void give_name_and_wings(Rig& rig, const std::string& letters, const std::string& rear_wing) {
  rig.answer(Prompt::kMode, "pad.down pad.a pad.a pad.a");
  rig.answer(Prompt::kName, letters + " return");
  rig.answer(Prompt::kRearWing, rear_wing + " return pad.a");
  rig.wait_for_cockpit();
}

std::string name_and_rear_wing(Rig& rig) {
  const revs::Preferences kept = saved(rig)->preferences();
  return std::string(revs::printable(kept.name.text())) + ' ' +
         std::to_string(kept.wings_for(support::kSilverstone).rear);
}

/// Does something in frames that the frontend then takes back, and waits for the file.
template <class Action>
void do_and_roll_back(Rig& rig, Action action) {
  rig.config().savestate_context = RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
  const Bytes before = rig.save_state();
  action();
  ASSERT_TRUE(rig.load_state(before));
  rig.run(kFramesToKeep);
}

TEST(Saves, TheNameAndWingsOutlastAnOlderStateAResetAndAQuickRace) {
  Rig rig(in_menus());
  give_name_and_wings(rig, "a l", "1 1");
  const Bytes older = rig.save_state();
  rig.reset();
  give_name_and_wings(rig, "b o", "3 3");
  ASSERT_EQ(name_and_rear_wing(rig), "BO 33");

  ASSERT_TRUE(rig.load_state(older));
  rig.play("wait 20; option revs_start race; reset");
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kRearWing], 33);
  EXPECT_EQ(name_and_rear_wing(rig), "BO 33");
}

TEST(Saves, AGuestStaysInStepThroughAResetAndKeepsItsOwnNameAndWings) {
  Rig host(in_menus());
  Rig guest(in_menus());
  give_name_and_wings(host, "a l", "1 1");
  give_name_and_wings(guest, "b o", "3 3");
  const Bytes file = guest.save_ram().bytes();
  for (Rig* peer : {&host, &guest})
    peer->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  ASSERT_TRUE(guest.load_state(host.save_state()));
  for (Rig* peer : {&host, &guest}) {
    peer->play("wait 20; reset");
    give_name_and_wings(*peer, "c y", "7");
    peer->run(kFramesToKeep);
  }
  EXPECT_TRUE(guest.save_state() == host.save_state());
  EXPECT_TRUE(guest.save_ram().bytes() == file);
}

TEST(Saves, ANameOrWingsInAFrameThatIsRolledBackLeaveWithIt) {
  Rig rig(in_menus());
  rig.answer(Prompt::kMode, "pad.down pad.a pad.a pad.a");
  rig.answer(Prompt::kName, "a l");
  do_and_roll_back(rig, [&] {
    rig.tap("return pad.up pad.a pad.a");
    rig.wait_for_cockpit();
  });
  EXPECT_THAT(rig.save_ram().bytes(), testing::Each(0));
}

TEST(Saves, AWheelStaysCalibratedThroughAnOlderStateAndAReset) {
  const std::string at_rest = "axis pad.left_x 0; axis pad.r2 100%; axis pad.l2 100%;";
  Rig rig(practice());
  rig.play("device pad 517");
  rig.wait_for_cockpit();
  const Bytes older = rig.save_state();
  rig.pause_and_choose("SETTINGS > CONTROLS > CALIBRATE WHEEL");
  for (const char* position :
       {"", "axis pad.left_x -100%", "axis pad.left_x 100%", "axis pad.r2 0", "axis pad.l2 0"})
    rig.play(at_rest + position + "; tap pad.a");

  ASSERT_TRUE(rig.load_state(older));
  rig.play(at_rest + "wait 12");
  EXPECT_EQ(rig[kPedalState], 0x80) << "both feet are up";
  rig.reset();
  rig.wait_for_cockpit();
  EXPECT_EQ(rig[kPedalState], 0x80);
  rig.play("axis pad.r2 0; wait 12");
  EXPECT_EQ(rig[kPedalState], 1);
}

TEST(Saves, NothingIsWrittenBeforeTheFileHasBeenReadByAnyOrderOfCalls) {
  Rig first(in_menus());
  give_name_and_wings(first, "a l", "1 1");
  const Bytes file = first.save_ram().bytes();
  const Bytes state = Rig(in_menus()).save_state();
  std::string order = "flors";
  do {
    Rig rig(in_menus());
    for (const char call : order) {
      if (call == 'f') rig.load_save_ram(file);
      if (call == 'l') static_cast<void>(rig.load_state(state));
      if (call == 'o') rig.set_option("revs_laps", "10");
      if (call == 'r') rig.reset();
      if (call == 's') rig.save_state();
    }
    rig.run(2);
    ASSERT_TRUE(rig.save_ram().bytes() == file) << order;
  } while (std::next_permutation(order.begin(), order.end()));
}

TEST(Saves, AFileThatCannotBeReadIsReportedAndLeftAlone) {
  Rig rig(in_menus());
  rig.load_save_ram({'n', 'o', 't', 'e', 's'});
  const Bytes before = rig.save_ram().bytes();
  give_name_and_wings(rig, "a l", "1 1");
  EXPECT_THAT(rig.record().messages, ElementsAre(HasSubstr("nothing can be saved")));
  EXPECT_TRUE(rig.save_ram().bytes() == before);
}

TEST(Saves, HomeOffersAFreshStartThatKeepsACopy) {
  const headless::TemporaryDirectory folder;
  headless::Config config = first_launch();
  config.save_directory = folder.path();
  const auto rig = Rig::unloaded(config);
  rig->insert();
  rig->load_save_ram({'n', 'o', 't', 'e', 's'});
  const Bytes before = rig->save_ram().bytes();
  rig->run();
  EXPECT_EQ(rig->menu().title, "SAVE FILE");
  EXPECT_EQ(rig->menu().chosen, "LEAVE IT");
  rig->choose("START AFRESH");
  EXPECT_TRUE(saved(*rig)->can_save());
  const std::filesystem::directory_iterator copy(folder.path());
  ASSERT_NE(copy, std::filesystem::directory_iterator());
  EXPECT_TRUE(support::read_file(copy->path()) == before);
}

class ButtonKeys : public AcornRig {
 protected:
  ButtonKeys() {
    for (const char* name : support::kAcornRomNames) put(name, support::made_up_rom());
    rig = boot(disc);
    rig->pause_and_choose("BUTTON KEYS");
  }

  /// Puts the next key along on a button.
  void assign(const std::string& button) { rig->tap("pad.right pad.a pad." + button); }

  /// Of those that have no key at first.
  int buttons_saved() {
    const revs::PadKeys keys =
        saved(*rig)->pad_keys(revs::examine_disc(disc).crc).value_or(revs::PadKeys());
    int count = 0;
    for (const Button button : {Button::kX, Button::kY, Button::kL, Button::kR})
      count += keys[button] ? 1 : 0;
    return count;
  }

  const Data disc = typing_disc("");
  std::unique_ptr<Rig> rig;
};

TEST_F(ButtonKeys, OutlastAnOlderState) {
  const Bytes older = rig->save_state();
  for (const char* button : {"x", "y", "l"}) assign(button);
  ASSERT_EQ(buttons_saved(), 3);
  ASSERT_TRUE(rig->load_state(older));
  assign("r");
  EXPECT_EQ(buttons_saved(), 4);
}

TEST_F(ButtonKeys, OneInAFrameThatIsRolledBackLeavesWithIt) {
  assign("x");
  do_and_roll_back(*rig, [this] { assign("y"); });
  EXPECT_EQ(buttons_saved(), 1);
}

}  // namespace
}  // namespace stand_in::saves_test
