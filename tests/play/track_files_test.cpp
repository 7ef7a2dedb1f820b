// .track files as content, in playlists and in the system folder, and the states that carry them.
#include <gmock/gmock.h>

#include "revs/circuit/made_tracks.hpp"
#include "tests/play/acorn_rig.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"

namespace stand_in::track_files_test {
namespace {

using support::as_data;
using support::Data;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;

constexpr unsigned kLapLength = 0x59FC;
constexpr int kOvalLength = 128;
constexpr int kLoopLength = 140;

class TrackFiles : public AcornRig {
 protected:
  /// A track that the stand-in can drive, and that its one-track disc lacks.
  static Data loop() { return revs::examine_disc(Rig::read(superior_disc())).tracks.at(2).data; }
  static Data one_track_disc() {
    const revs::Disc whole = revs::examine_disc(Rig::read(superior_disc()));
    return support::build_side({{"REVS", whole.program}, {"OVAL", whole.tracks.at(0).data}});
  }

  std::unique_ptr<Rig> at_home() const {
    auto rig = boot(one_track_disc(), assisted({{"revs_start", "home"}}));
    rig->run(2);
    return rig;
  }

  /// A machine with no track files.
  static std::unique_ptr<Rig> elsewhere() {
    return std::make_unique<Rig>(assisted({{"revs_start", "home"}}), one_track_disc());
  }
};

TEST_F(TrackFiles, AsContentStartWithoutAskingOnTheSystemFoldersDisc) {
  put("Revs.ssd", one_track_disc());
  const auto rig = make(practice());
  ASSERT_TRUE(rig->load_file(put("mine/Loop.TRACK", support::resized(loop(), 4096))));
  rig->run(100);
  EXPECT_EQ((*rig)[kLapLength], kLoopLength);
  rig->reset();
  rig->run(100);
  EXPECT_EQ((*rig)[kLapLength], kLoopLength);
}

TEST_F(TrackFiles, AsContentSayWhatIsMissingOrWrong) {
  Data damaged = support::joined(loop(), as_data("REVSLoop\r"));
  ++damaged[100];
  for (const auto& [bytes, message] :
       {std::pair{loop(), "needs the game too. Put a Revs disc image in"},
        {damaged, "a.track: The track is damaged"},
        {Data(100, 1), "a.track: The file is too short"},
        {Data(5000, 'x'), "a.track: This is not a Revs track"},
        {Data(70'000), "a.track: The file is over 64 KiB"}}) {
    const auto rig = make();
    EXPECT_FALSE(rig->load_file(put("a.track", bytes)));
    EXPECT_THAT(rig->record().messages, ElementsAre(HasSubstr(message)));
  }
}

TEST_F(TrackFiles, OneInAPlaylistIsChosenAndTwoAreOnlyListed) {
  put("set/revs.ssd", one_track_disc());
  put("set/tracks/loop.track", loop());
  put("set/other.track", support::made_up_track(1));
  for (const auto& [lines, length] :
       {std::pair{"tracks\\loop.track\r\nrevs.ssd\r\n", kLoopLength},
        {"revs.ssd\ntracks/loop.track\nother.track\n", kOvalLength}}) {
    const auto rig = make(practice({{"revs_track", "ask"}}));
    ASSERT_TRUE(rig->load_file(put("set/set.m3u", as_data(lines))));
    rig->run(100);
    EXPECT_EQ((*rig)[kLapLength], length) << lines;
    EXPECT_EQ(rig->call(discs_of(*rig).get_num_images), 1U);
  }
}

TEST_F(TrackFiles, InTheFolderFollowTheDiscsAndTheBuiltInOnesAndADamagedOneIsNamed) {
  put("circuits/a bad one.track", Data(2000));
  put("circuits/._My Loop.track", Data(4096));
  put("circuits/My Loop.track", loop());
  put("circuits/same again.track", loop());
  put("circuits/notes.txt", as_data("not a track"));
  const auto rig = at_home();
  EXPECT_THAT(rig->record().messages, ElementsAre(HasSubstr("a bad one.track: ")));
  rig->tap("pad.y");
  EXPECT_THAT(rig->menu().items,
              ElementsAre("Silverstone", "Lantern Street", "Red Mesa", "Eagle Pass", "Marram Sands",
                          "Anchor Quay", "Windmill Park", "My Loop"));

  const auto scripted = boot(one_track_disc(), practice({{"revs_track", "ask"}}));
  scripted->wait_for_cockpit();
  EXPECT_EQ((*scripted)[kLapLength], kOvalLength) << "a one-track disc still does not ask";
}

TEST_F(TrackFiles, AStateLoadsWithoutTheFileAndCanRaceThereAgain) {
  put("circuits/My Loop.track", loop());
  const auto rig = at_home();
  rig->tap("pad.left");
  rig->choose("PRACTICE > START PRACTICE");
  rig->wait_for_cockpit();
  const auto other = elsewhere();
  ASSERT_TRUE(other->load_state(rig->save_state()));
  other->drive_to_lap(2);
  other->pause_and_choose("HOME");
  EXPECT_EQ(other->menu().track, "My Loop");
  other->choose("RECORDS");
  EXPECT_EQ(other->menu().table.size(), 1U);
  other->back_out();
  other->choose("QUICK RACE > START RACE");
  other->wait_for_cockpit();
  EXPECT_EQ((*other)[kLapLength], kLoopLength);
}

TEST_F(TrackFiles, ASeasonsRoundMovesIfItsFileHasGone) {
  put("circuits/My Loop.track", loop());
  const auto rig = at_home();
  rig->tap("pad.left");
  rig->choose("SEASON > CALENDAR");
  rig->tap("pad.y pad.b");
  rig->choose("START SEASON");
  EXPECT_EQ(rig->menu().subtitle, "My Loop");

  const auto next_day = elsewhere();
  next_day->load_save_ram({rig->save_ram().begin(), rig->save_ram().end()});
  next_day->choose("SEASON");
  EXPECT_EQ(next_day->menu().subtitle, "MOVED TO Silverstone");
  next_day->choose("RACE");
  next_day->wait_for_cockpit();
  EXPECT_EQ((*next_day)[kLapLength], kOvalLength);
}

TEST_F(TrackFiles, PeersWithDifferentFoldersStayInStep) {
  put("circuits/zz guest.track", support::made_up_track(99));
  const auto guest = at_home();
  put("circuits/a loop.track", loop());
  for (int file = 1; file <= 30; ++file)
    put("circuits/host " + std::to_string(file) + ".track", support::made_up_track(file));
  const auto host = at_home();
  for (Rig* rig : {host.get(), guest.get()})
    rig->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  ASSERT_TRUE(guest->load_state(host->save_state()));
  const auto both = [&](const std::string& presses) {
    for (Rig* rig : {host.get(), guest.get()}) rig->tap(presses);
    ASSERT_TRUE(host->save_state() == guest->save_state()) << presses;
  };
  both("pad.left pad.left pad.y pad.right pad.down pad.a");
  both("pad.up pad.up pad.up pad.a pad.a pad.down pad.down pad.down pad.a pad.b");  // NEW CIRCUIT
  while (host->menu().track != "a loop" && host->frame() < 2000) both("pad.right");
  both("pad.down pad.down pad.down pad.a pad.a");
  guest->wait_for_cockpit();
  EXPECT_EQ((*guest)[kLapLength], kLoopLength);
}

TEST(NewCircuit, IsKeptByItsNumberUntilItIsLetGo) {
  Rig rig(Options{{"revs_start", "home"}});
  rig.choose("NEW CIRCUIT");
  const std::string first = rig.menu().track;
  rig.choose("ANOTHER ONE");
  EXPECT_NE(rig.menu().track, first);
  rig.choose("ENTER A NUMBER");
  rig.tap("1 9 8 7 delete 4 return");
  EXPECT_EQ(rig.menu().values["NUMBER"], "001984");
  rig.choose("ENTER A NUMBER");
  rig.set("SIXTH", "5");
  rig.choose("DONE");
  EXPECT_EQ(rig.menu().values["NUMBER"], "001985");
  EXPECT_EQ(rig.twin().session.circuit_on_page(), revs::numbered_track(1985).id);
  rig.set("KEEP IT", "Yes");

  Rig next_day(Options{{"revs_start", "home"}});
  next_day.load_save_ram({rig.save_ram().begin(), rig.save_ram().end()});
  next_day.run(2);
  EXPECT_EQ(next_day.menu().track, revs::numbered_track(1985).name);
  next_day.choose("NEW CIRCUIT");
  EXPECT_EQ(next_day.menu().values["KEEP IT"], "Yes");
  next_day.set("KEEP IT", "No");
  next_day.back_out();
  EXPECT_EQ(next_day.twin().session.tracks().size(), 3 + 6);
  EXPECT_TRUE(saved(next_day)->kept_circuits().empty());
}

TEST(NewCircuit, StaysWhileTheSeasonHasARoundThere) {
  Rig rig(Options{{"revs_start", "home"}});
  rig.choose("NEW CIRCUIT");
  rig.set("KEEP IT", "Yes");
  rig.back_out();
  rig.choose("SEASON > CALENDAR");
  rig.tap("pad.y pad.b");
  rig.choose("START SEASON");
  rig.back_out();
  rig.choose("NEW CIRCUIT > KEEP IT");
  EXPECT_EQ(rig.menu().values["KEEP IT"], "Yes");
  EXPECT_THAT(rig.record().messages, Contains(HasSubstr("your season has a round there")));
}

TEST(SeasonCalendar, HasTheBuiltInCircuitsOnAOneTrackDiscAndCanBeChosen) {
  Rig rig({{"revs_start", "season"}}, Rig::read(acornsoft_disc()));
  rig.point_at("CALENDAR");
  EXPECT_EQ(rig.menu().note, "7 rounds, from Silverstone");
  rig.tap("pad.a pad.down pad.down pad.y pad.a");
  EXPECT_EQ(rig.menu().note, "1 round") << "the last round cannot be dropped";
  rig.tap("pad.up pad.a pad.up pad.a pad.down pad.a pad.b");
  rig.choose("START SEASON");
  const revs::Season season = saved(rig)->season();
  ASSERT_EQ(season.round_count, 2);
  EXPECT_EQ(season.rounds[0].circuit, revs::built_in_tracks()[1].id);
  EXPECT_EQ(season.rounds[1].circuit, revs::CircuitId{1});
}

TEST(ChangeOfCircuit, IsDarkAndThenFadesInTheSameAfterALoad) {
  const Options options = {{"revs_start", "home"}, {"revs_resolution", "240"}};
  Rig rig(options);
  const Area sky = {50, 0, 60, 5};
  EXPECT_EQ(count_pixels(rig.look(), kBlack, sky), 0);
  rig.play("hold pad.right; wait 1; release all");
  EXPECT_GT(count_pixels(rig.look(), kBlack, sky), 400);
  for (int frame = 0; frame < 36; frame += 3) {
    Rig loaded(options);
    ASSERT_TRUE(loaded.load_state(rig.save_state()));
    EXPECT_TRUE(loaded.look().rgb == rig.look().rgb) << frame;
    rig.look();
    rig.look();
  }
  EXPECT_EQ(count_pixels(rig.look(), kBlack, sky), 0);
}

TEST(BuiltInCircuits, CanBeNamedInTheTrackOptionWithTheOneTrackDisc) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  Rig rig(practice({{"revs_track", "eagle_pass"}}), support::read_disc(support::kAcornsoftDisc));
  rig.wait_for_cockpit();
  EXPECT_EQ(rig.twin().game().circuit(), revs::CircuitId{9});
}

}  // namespace
}  // namespace stand_in::track_files_test
