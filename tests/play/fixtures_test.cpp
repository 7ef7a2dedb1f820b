// What a released version saved must mean the same for ever. See docs/testing.md.
#include "tests/stand_in/fixtures.hpp"

#include <gmock/gmock.h>
#include <zlib.h>

#include <algorithm>
#include <set>

#include "emu/base/checksum.hpp"
#include "emu/os/os_rom.hpp"
#include "tests/play/saved.hpp"
#include "tests/stand_in/twin.hpp"
#include "tools/headless/frontend/files.hpp"

namespace stand_in {

struct ReleasedFixture {
  const Release& release;
  const Fixture& fixture;
};

static void PrintTo(const ReleasedFixture& each, std::ostream* out) { *out << each.fixture.name; }

namespace {

const Release& kVersion1 = first_release();

std::unique_ptr<Rig> resume(std::string_view name) {
  return kVersion1.resume(kVersion1[name], built_core());
}

std::vector<ReleasedFixture> fixtures_of(const Release& release) {
  std::vector<ReleasedFixture> all;
  for (const Fixture& fixture : release.fixtures()) all.push_back({release, fixture});
  return all;
}

class ReleasedTrace : public testing::TestWithParam<ReleasedFixture> {
 protected:
  static void expect_to_repeat(Rig& rig) {
    const auto& [release, fixture] = GetParam();
    std::set<int> with_new_sounds;
    const std::string now = trace(rig, fixture.after, [&] {
      if (&GetParam().release != &kVersion1 && has_sounds_added_since(rig))
        with_new_sounds.insert(static_cast<int>(rig.frame()));
    });
    EXPECT_EQ(comparable(now, with_new_sounds),
              comparable(headless::read_text(release.trace_path(fixture)), with_new_sounds));
  }

 private:
  // Version 1.1.0's remastered sound had no tune, cues or crowd, and another demonstration.
  static bool has_sounds_added_since(Rig& rig) {
    const revs::Soundscape& sound = rig.twin().session.state().soundscape;
    const revs::Jukebox::Moment& playing = sound.jukebox().to();
    const auto is_cue = [](const auto& each) { return each.cue != revs::Cue::kNone; };
    const auto hears_crowd = [&](int player) {
      return sound.cockpit(player).listener.frame().to.mix.levels[revs::SoundMix::kCrowd] > 0;
    };
    return playing.tune_level > 0 || sound.spectator().frame().to.level > 0 || hears_crowd(0) ||
           hears_crowd(1) || std::any_of(playing.cues.begin(), playing.cues.end(), is_cue);
  }

  // Version 1.0.0 drew its list of tracks in the machine's RAM, and had other labels on its test
  // card. While those show, only the sound is compared, and other tests check what they mean.
  // Where there are new sounds, only the RAM is compared.
  static std::string comparable(const std::string& trace, const std::set<int>& with_new_sounds) {
    std::map<std::string, int> frames_unlike;
    if (&GetParam().release == &kVersion1)
      frames_unlike = {{"test_card", 15}, {"track_menu", 20}, {"records", 10}};
    std::istringstream lines(trace);
    std::string kept;
    int last = 0;
    for (std::string line; std::getline(lines, line);) {
      if (line[0] == '#') continue;
      const int first = std::exchange(last, std::stoi(line));
      if (with_new_sounds.lower_bound(first) != with_new_sounds.upper_bound(last))
        line.erase(line.find(' '), line.rfind(' ') - line.find(' '));
      if (last <= frames_unlike[GetParam().fixture.name]) line.erase(line.rfind(' '));
      kept += line + '\n';
    }
    return kept;
  }
};

TEST_P(ReleasedTrace, IsRepeated) {
  const auto& [release, fixture] = GetParam();
  expect_to_repeat(*release.resume(fixture, built_core()));
}

TEST_P(ReleasedTrace, IsRepeatedAfterSavingInThePresentFormat) {
  const auto& [release, fixture] = GetParam();
  const auto rig = release.start(fixture, release.listening(), built_core());
  ASSERT_TRUE(rig->load_state(release.resume(fixture, built_core())->save_state()));
  expect_to_repeat(*rig);
}

INSTANTIATE_TEST_SUITE_P(Version1, ReleasedTrace, testing::ValuesIn(fixtures_of(first_release())),
                         testing::PrintToStringParamName());
INSTANTIATE_TEST_SUITE_P(Version2, ReleasedTrace, testing::ValuesIn(fixtures_of(second_release())),
                         testing::PrintToStringParamName());

TEST(Version1State, KeepsItsPlaceAmongTheTracks) {
  EXPECT_EQ(resume("track_menu")->menu().chosen, "Home Loop");
}

TEST(Version1State, HasATestCardThatLooksAndWorksAsANewOneDoes) {
  const auto old = resume("test_card");
  Rig fresh(Options{}, headless::Bytes{});
  const auto screen = [](Rig& rig) {
    return headless::Bytes(&rig.system_ram()[0x7C00], &rig.system_ram()[0x7C00 + 1000]);
  };
  for (const char* script : {"wait 10", "hold pad.r; axis pad.left_x 50%; wait 10"}) {
    for (Rig* rig : {old.get(), &fresh}) rig->play(script);
    EXPECT_EQ(old->page(), fresh.page());
    EXPECT_TRUE(screen(*old) == screen(fresh)) << script;
  }
}

TEST(Version1State, KeepsAHalfTypedName) {
  const auto rig = resume("name");
  rig->tap("e");
  EXPECT_THAT(rig->page(), testing::HasSubstr(" ZOE "));
}

TEST(Version1State, KeepsThePauseMenusCursor) {
  const MenuWords menu = resume("paused")->menu();
  EXPECT_EQ(menu.chosen, "PITS");
  EXPECT_EQ(menu.note, "Stop the car first");
}

TEST(Version1State, KeepsShiftDownOnTheKeyboard) {
  const auto rig = resume("keyboard");
  rig->tap("pad.down pad.down pad.left pad.a");  // f0
  rig->wait_for_page("IN THE PITS");
}

TEST(Version1State, KeepsItsSettingsOverTheFrontends) {
  const auto rig = resume("settings");
  rig->play("axis pad.left_x 19%; wait 10");
  EXPECT_EQ(rig->steering(), 0);
  rig->play("axis pad.left_x 100%; wait 10; release all");
  EXPECT_EQ(rig->steering(), 0x9100 / 2);
  EXPECT_EQ(rig->record().av_info.timing.fps, 60);

  rig->pause_and_choose("RESTART > YES");
  rig->play("hold pad.b; wait 50");
  EXPECT_EQ((*rig)[kRaceClass], 2);
  EXPECT_EQ((*rig)[kRaceLaps], 10);
  EXPECT_EQ((*rig)[kPlaceInBcd], 3);
  EXPECT_EQ((*rig)[kEngineRuns], 0);
}

TEST(Version1State, SavesTheLapThatHadJustEnded) {
  const auto rig = resume("lap_ending");
  ASSERT_EQ(rig->best_lap(0), 1215);
  rig->run(30);
  EXPECT_THAT(records_page(*rig), testing::ElementsAre("1 DRIVER 1 G S 0:12.1"));
}

TEST(Version1State, LetsTwoPlayersFinishTheirRace) {
  const auto rig = resume("two_players");
  rig->play("hold pad.b pad2.b; tap pad2.r gap 50; tap pad2.r gap 50; tap pad2.r");
  rig->wait_for_page("RESULTS", 8000);
  EXPECT_THAT(rig->page(), testing::ContainsRegex("DRIVER 1 +01:"));
  EXPECT_THAT(rig->page(), testing::ContainsRegex("DRIVER 2 +01:"));
}

struct SavedTrack {
  const char* presses;  // that choose it
  int rear_wing;
  int front_wing;
  const char* best;
  const char* second;
};

/// The wings are those that record_fixtures.cpp gave, and the laps those that version 1.0.0 showed.
void expect_every_track(const headless::Bytes& save_ram) {
  for (const SavedTrack& track :
       {SavedTrack{"pad.a", 15, 21, "1 ANN G S 0:11.9", "2 ANN G S 0:12.7"},
        {"pad.down pad.a", 31, 8, "1 ANN G S 0:10.2", "2 ANN G S 0:12.1"},
        {"pad.down pad.down pad.a", 4, 40, "1 ANN S 0:16.5", "2 ANN S 0:17.1"}}) {
    SCOPED_TRACE(track.best);
    Rig rig(assisted({{"revs_start", "practice"}}), kVersion1.read("disc_superior"));
    rig.load_save_ram(save_ram);
    rig.tap(track.presses);
    rig.wait_for_cockpit();
    EXPECT_EQ(rig[kRearWing], track.rear_wing);
    EXPECT_EQ(rig[kFrontWing], track.front_wing);

    // The ghost's was a flying lap, so it draws away from a standing start.
    rig.play("hold pad.b; wait 130; release all");
    EXPECT_GT(count_pixels(rig.look(), kCyan, {20, 50, 80, 70}), 20);
    EXPECT_THAT(records_page(rig), testing::ElementsAre(track.best, track.second));
    EXPECT_THAT(rig.record().messages, testing::IsEmpty());
  }
}

TEST(Version1SaveRam, HasItsLapsGhostsAndWings) { expect_every_track(kVersion1.read("save_ram")); }

TEST(Version1SaveRam, OffersItsNameAndLosesNothingWhenWrittenAgain) {
  const auto rig = resume("records");
  rig->tap("pad.a pad.down pad.a pad.a pad.a");
  rig->wait_for_page(" ANN ");
  const headless::Bytes before = rig->save_ram().bytes();
  rig->tap("pad.right pad.a");
  ASSERT_FALSE(rig->save_ram().bytes() == before);
  expect_every_track(rig->save_ram().bytes());
}

// A state's program counter, stack and vectors may point at any of this code, and the fixtures stop
// in only some of it. New routines can go anywhere else.
TEST(Version1Rom, IsWhereItWas) {
  const auto roms = emu::os::make_rom();
  const auto crc = [&roms](std::size_t first, std::size_t end) {
    return emu::crc32(emu::Bytes(roms->os).subspan(first - 0xC000, end - first));
  };
  EXPECT_EQ(crc(0xE000, 0xE050), 0xE5EB3C7F);
  EXPECT_EQ(crc(0xE100, 0xE11D), 0xC5FC0EE7);
  EXPECT_EQ(crc(0xFFB9, 0x10000), 0x6A71CBCB);
}

TEST(FileChecksum, Crc32IsThatOfZipAndPng) {
  const headless::Bytes digits = {'1', '2', '3', '4', '5', '6', '7', '8', '9'};
  EXPECT_EQ(emu::crc32(digits), 0xCBF43926);  // the standard's check value
  const headless::Bytes disc = kVersion1.read("disc_superior");
  EXPECT_EQ(emu::crc32(disc), crc32_z(0, disc.data(), disc.size()));
}

// This one is the project's own, so the known answers are those in the headers of released files.
TEST(FileChecksum, QuickChecksumIsThatOfVersion1) {
  for (const char* name : {"test_card", "two_players", "save_ram"}) {
    const headless::Bytes file = kVersion1.read(name);
    const auto field = [&file](std::size_t first, std::size_t end) {
      std::uint64_t value = 0;
      for (std::size_t at = first; at < end; ++at) value = value << 8 | file.at(at);
      return value;
    };
    EXPECT_EQ(emu::quick_checksum(emu::Bytes(file).subspan(18, field(6, 10))), field(10, 18))
        << name;
  }
}

}  // namespace
}  // namespace stand_in
