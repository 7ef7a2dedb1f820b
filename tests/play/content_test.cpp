// Discs as frontends hand them over, and choosing a track.
#include <gmock/gmock.h>

#include <set>

#include "emu/disc/dfs.hpp"
#include "tests/play/strict_rig.hpp"
#include "tools/headless/frontend/files.hpp"

namespace stand_in::content_test {
namespace {

using namespace support;
using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr const char* kTestCardText = "No Revs disc is loaded";
constexpr const char* kTrackMenuText = "CHOOSE A TRACK";

std::vector<FrameHashes> first_cockpit_frames(Frontend& frontend) {
  go_to_practice(frontend);
  return hash_frames(frontend, 3);
}

TEST(Content, EveryFormOfAnImageReachesTheSameFrames) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const Data disc = read_disc(kAcornsoftDisc);
  std::size_t used = 0;
  for (const emu::dfs::File& file : emu::dfs::read_catalogue(disc)) {
    used = std::max(used, file.offset + file.length);
  }
  const Data both_sides = interleave(disc, {});
  const std::vector<std::pair<std::string, Data>> forms = {
      {"", disc},
      {"cut.ssd", resized(disc, used)},
      {"spare byte.ssd", resized(disc, used + 1)},
      {"padded.SSD", resized(resized(disc, used), 204'800, 0xE5)},
      {"revs.dsd", both_sides},
      {"REVS.DSD", both_sides},
      {"revs.zip#revs.dsd", both_sides},
      {"misnamed.ssd", both_sides},
      {"", both_sides},
      {"second side.dsd", interleave(build_side({}), disc)},
  };
  const auto wanted = first_cockpit_frames(*strict_rig_with(kAcornsoftDisc));
  const auto frontend = strict_rig();
  for (const auto& [path, image] : forms) {
    SCOPED_TRACE(path + ", " + std::to_string(image.size()) + " bytes");
    ASSERT_TRUE(frontend->load(image, path));
    EXPECT_TRUE(same_frames(first_cockpit_frames(*frontend), wanted));
  }
  EXPECT_THAT(frontend->record().messages, IsEmpty());
}

void expect_refusal(const Data& image, const std::string& cause, headless::Config config = {}) {
  const auto frontend = strict_rig(std::move(config));
  EXPECT_FALSE(frontend->load(image));
  EXPECT_THAT(frontend->record().messages, ElementsAre(HasSubstr(cause)));
  EXPECT_THAT(frontend->record().log,
              Contains(testing::Field(&headless::LogLine::text, HasSubstr(cause))));
}

TEST(Content, ARefusalReachesTheScreenAndTheLog) {
  expect_refusal({}, "empty");
  expect_refusal(noise(30'000), "not a BBC Micro disc");
  expect_refusal(build_side({{"ELITE", noise(5000)}}), "Revs is not on this disc");
  expect_refusal(Data(2 << 20), "too large");

  headless::Config old_frontend;
  old_frontend.refused = {RETRO_ENVIRONMENT_GET_MESSAGE_INTERFACE_VERSION,
                          RETRO_ENVIRONMENT_SET_MESSAGE_EXT};
  expect_refusal({}, "empty", old_frontend);
}

TEST(Content, AnImageCutInsideTheProgramIsRefused) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const Data disc = read_disc(kAcornsoftDisc);
  const std::vector<emu::dfs::File> files = emu::dfs::read_catalogue(disc);
  const auto program = std::max_element(
      files.begin(), files.end(), [](const auto& a, const auto& b) { return a.length < b.length; });
  expect_refusal(resized(disc, program->offset + program->length / 2), "cut short");
}

class NoContent : public testing::Test {
 protected:
  void put(const std::string& name, const Data& data) const {
    headless::write_file(system_ / ("revs/" + name), data);
  }

  std::unique_ptr<Rig> start() const {
    headless::Config config;
    config.system_directory = system_.path();
    auto frontend = strict_rig(config);
    EXPECT_TRUE(frontend->load_no_content());
    return frontend;
  }

  std::string folder() const { return system_ / "revs"; }

 private:
  headless::TemporaryDirectory system_;
};

TEST_F(NoContent, AnEmptySystemFolderGivesTheTestCardAndSaysWhereADiscGoes) {
  const auto frontend = start();
  wait_for_text(*frontend, kTestCardText);
  EXPECT_THAT(frontend->record().messages, ElementsAre(HasSubstr(folder())));
}

TEST_F(NoContent, AnotherDiscIsNamedWithItsProblem) {
  put("100%s élite.ssd", build_side({{"ELITE", noise(5000)}}));
  const auto frontend = start();
  wait_for_text(*frontend, kTestCardText);
  const std::string message = "100%s élite.ssd: Revs is not on this disc.";
  EXPECT_THAT(frontend->record().messages, ElementsAre(message));
  EXPECT_THAT(frontend->record().log,
              Contains(testing::Field(&headless::LogLine::text, HasSubstr(message))));
}

TEST_F(NoContent, FindsADiscInAnyLetterCaseAmongOtherFiles) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const Data disc = read_disc(kAcornsoftDisc);
  const auto wanted = hash_frames(*strict_rig_with(kAcornsoftDisc), 20);
  for (const std::string name : {"revs.ssd", "REVS.SSD", "Revs (1985).Dsd"}) {
    SCOPED_TRACE(name);
    std::filesystem::remove_all(folder());
    put("A game.ssd", build_side({{"ELITE", noise(5000)}}));
    put("A folder.ssd/notes.txt", noise(10));
    put(name, name.find(".Dsd") == std::string::npos ? disc : interleave(disc, {}));
    const auto frontend = start();
    EXPECT_TRUE(same_frames(hash_frames(*frontend, 20), wanted));
    EXPECT_THAT(frontend->record().messages, IsEmpty());
  }
}

/// The track's data, which tells one from another.
Data track_in_memory(Frontend& frontend) {
  wait_for_first_menu(frontend);
  const headless::Memory ram = frontend.system_ram();
  return {ram.begin() + 0x5300, ram.begin() + 0x5400};
}

TEST(Track, TheOptionAndTheMenuStartTheSameSixTracksWithinASecond) {
  SKIP_WITHOUT_DISC(kRevsPlusDisc);
  const std::vector<std::string> names = {"silverstone", "brands_hatch", "donington_park",
                                          "oulton_park", "snetterton",   "nurburgring"};
  std::set<Data> tracks;
  for (std::size_t i = 0; i < names.size(); ++i) {
    SCOPED_TRACE(names[i]);
    const auto direct = strict_rig_with(kRevsPlusDisc, with_track(names[i]));
    const Data track = track_in_memory(*direct);
    EXPECT_LE(direct->frame(), 50U);
    tracks.insert(track);

    const auto asked = strict_rig_with(kRevsPlusDisc);
    EXPECT_EQ(asked->menu().title, kTrackMenuText);
    play_unwatched(*asked, "tap " + std::to_string(i + 1) + "\ntap space");
    EXPECT_TRUE(track_in_memory(*asked) == track);
  }
  EXPECT_EQ(tracks.size(), names.size());
}

TEST(Track, TheArrowKeysWrapRoundTheMenu) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto frontend = strict_rig_with(kSuperiorDisc);
  play_unwatched(*frontend, "tap down\ntap up\ntap up\ntap return");
  EXPECT_TRUE(track_in_memory(*frontend) ==
              track_in_memory(*strict_rig_with(kSuperiorDisc, with_track("windmill_park"))));
}

TEST(Track, OneThatTheDiscLacksAsks) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto frontend = strict_rig_with(kSuperiorDisc, with_track("nurburgring"));
  play_unwatched(*frontend, "wait 50");
  EXPECT_EQ(frontend->menu().title, kTrackMenuText);
}

TEST(Track, ADiscWithOneNeverAsks) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  for (const char* track : {"ask", "snetterton"}) {
    EXPECT_NO_THROW(wait_for_first_menu(*strict_rig_with(kAcornsoftDisc, with_track(track))))
        << track;
  }
}

TEST(Track, AChangedOptionWaitsForAReset) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto frontend = strict_rig_with(kSuperiorDisc, with_track("silverstone"));
  const Data silverstone = track_in_memory(*frontend);
  play_unwatched(*frontend, "option revs_track snetterton\nwait 50");
  EXPECT_TRUE(track_in_memory(*frontend) == silverstone);
  frontend->reset();
  EXPECT_TRUE(track_in_memory(*frontend) ==
              track_in_memory(*strict_rig_with(kSuperiorDisc, with_track("snetterton"))));
  play_unwatched(*frontend, "option revs_track ask\nreset\nwait 5");
  EXPECT_EQ(frontend->menu().title, kTrackMenuText);
}

}  // namespace
}  // namespace stand_in::content_test
