// Save states, as rewind, run-ahead, netplay and automatic resume use them.
#include <gmock/gmock.h>

#include <cstdlib>
#include <set>

#include "emu/base/checksum.hpp"
#include "revs/circuit/track_file.hpp"
#include "tests/play/strict_rig.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::state_test {
namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

/// Somewhere to start, and what the player does there.
struct Scene {
  const char* name;
  const char* disc;  // Null for none.
  const char* track;
  void (*reach)(Frontend&);
  const char* script;
};

void PrintTo(const Scene& scene, std::ostream* out) { *out << scene.name; }

constexpr const char* kRaceScript = "wait 60\ntap q for 15\ntap l space for 60\ntap a for 30";

constexpr std::array<Scene, 5> kScenes = {{
    {"TestCard", nullptr, "ask", nullptr, "tap s\ntap l q\naxis pad.left_x 50%\nwait 20"},
    {"TrackMenu", kSuperiorDisc, "ask", nullptr, "tap down\ntap 4\ntap up\ntap space\nwait 30"},
    {"MenusToCockpit", kAcornsoftDisc, "ask", nullptr,
     "wait 30\ntap 1\ntap space\ntap 9\ntap return\ntap 9\ntap return\ntap space\ntap t for 50"},
    {"AcornsoftRace", kAcornsoftDisc, "ask", go_to_race, kRaceScript},
    {"SuperiorRace", kSuperiorDisc, "brands_hatch", go_to_race, kRaceScript},
}};

class StateIn : public testing::TestWithParam<Scene> {
 protected:
  void SetUp() override {
    const Scene& scene = GetParam();
    if (scene.disc != nullptr) {
      SKIP_WITHOUT_DISC(scene.disc);
    }
    const auto straight = start(with_track(scene.track));
    if (scene.reach != nullptr) scene.reach(*straight);
    first_state_ = straight->save_state();
    first_input_ = straight->input();
    headless::Player player(*straight, headless::parse_script(scene.script));
    std::set<headless::Hash> pictures;
    while (player.step()) {
      straight_.push_back(FrameHashes::of(*straight));
      pictures.insert(straight_.back().video);
    }
    ASSERT_GT(pictures.size(), 3U) << "nothing happens in this scene";
  }

  /// Plays the scene on a new instance, calling `before_frame` each time. Like run-ahead's second
  /// instance, it is never asked for its AV info. Output that it discards is not compared.
  template <class Action>
  testing::AssertionResult matches_straight_run(Action before_frame) const {
    headless::Config config;
    config.query_av_info = false;
    const auto frontend = start(config);
    if (!frontend->load_state(first_state_)) return testing::AssertionFailure() << "refused";
    frontend->input() = first_input_;
    headless::Player player(*frontend, headless::parse_script(GetParam().script));
    std::vector<FrameHashes> frames;
    while (player.prepare_frame()) {
      before_frame(*frontend);
      frontend->run();
      const FrameHashes& straight = straight_.at(frames.size());
      FrameHashes& frame = frames.emplace_back(FrameHashes::of(*frontend));
      if (!frontend->config().video_enabled) frame.video = straight.video;
      if (!frontend->config().audio_enabled) frame.audio = straight.audio;
    }
    return same_frames(frames, straight_);
  }

 private:
  static std::unique_ptr<Rig> start(const headless::Config& config) {
    if (GetParam().disc != nullptr) return strict_rig_with(GetParam().disc, config);
    auto frontend = strict_rig(config);
    EXPECT_TRUE(frontend->load_no_content());
    return frontend;
  }

  Data first_state_;
  headless::Input first_input_;
  std::vector<FrameHashes> straight_;
};

TEST_P(StateIn, RollingBackOnEveryFrameChangesNothing) {
  EXPECT_TRUE(matches_straight_run([](Frontend& frontend) {
    headless::roll_back(frontend, frontend.frame() % 7 == 0 ? 6 : 1);
  }));
}

// A rollback cannot show a field that is missing from the state and that other input leaves alone.
TEST_P(StateIn, ResettingBetweenSaveAndLoadOnEveryFrameChangesNothing) {
  EXPECT_TRUE(matches_straight_run([](Frontend& frontend) {
    const Data state = frontend.save_state();
    frontend.reset();
    EXPECT_TRUE(frontend.load_state(state));
  }));
}

TEST_P(StateIn, DiscardingVideoOrAudioChangesNothingLater) {
  EXPECT_TRUE(matches_straight_run([](Frontend& frontend) {
    frontend.config().video_enabled = frontend.frame() % 5 >= 3;
    frontend.config().audio_enabled = frontend.frame() % 7 >= 3;
  }));
}

INSTANTIATE_TEST_SUITE_P(Scenes, StateIn, testing::ValuesIn(kScenes),
                         testing::PrintToStringParamName());

TEST(State, ResumesARaceInANewInstanceBeforeItsFirstFrame) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto straight = strict_rig_with(kSuperiorDisc, with_track("oulton_park"));
  go_to_race(*straight);
  const auto resumed = strict_rig_with(kSuperiorDisc);
  ASSERT_TRUE(resumed->load_state(straight->save_state()));
  resumed->input() = straight->input();
  EXPECT_TRUE(same_frames(hash_frames(*resumed, 500), hash_frames(*straight, 500)));
}

TEST(State, ResumesARaceInANewProcessWith64MBOfAddressSpace) {
#if defined(__SANITIZE_ADDRESS__) || !defined(__linux__)
  GTEST_SKIP() << "needs Linux's ulimit -v, and a build without AddressSanitizer";
#endif
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto straight = strict_rig_with(kAcornsoftDisc);
  go_to_race(*straight);
  const headless::TemporaryDirectory folder;
  headless::write_file(folder / "before", straight->save_state());
  headless::write_file(folder / "revs.ssd", read_disc(kAcornsoftDisc));
  const std::string command = "cd '" + folder.path() +
                              "' && ulimit -v 62500 && '" REVS_HEADLESS "' '" REVS_CORE
                              "' revs.ssd --load-state before --frames 500 --save-state after";
  ASSERT_EQ(std::system(command.c_str()), 0) << command;
  play_unwatched(*straight, "release all\nwait 500");
  EXPECT_TRUE(read_file(folder / "after") == straight->save_state());
}

TEST(State, InNetplayItsSettingsHoldUntilThePlayerChangesThatOption) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  const auto host = strict_rig_with(kSuperiorDisc, with_track("snetterton"));
  const auto guest = strict_rig_with(kSuperiorDisc, with_track("silverstone"));
  guest->config().savestate_context = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
  ASSERT_TRUE(guest->load_state(host->save_state()));
  for (Frontend* frontend : {host.get(), guest.get()}) play(*frontend, "wait 5\nreset\nwait 5");
  EXPECT_EQ(guest->state_hash(), host->state_hash());
  play(*guest, "option revs_track ask\nreset\nwait 5");
  EXPECT_EQ(guest->menu().title, "CHOOSE A TRACK");
}

// The header, as docs/formats.md gives it.
constexpr std::size_t kVersionAt = 4;
constexpr std::size_t kBodySizeAt = 6;
constexpr std::size_t kChecksumAt = 10;
constexpr std::size_t kBodyAt = 18;

std::size_t used_size(const Data& state) {
  std::size_t size = 0;
  for (std::size_t at = kBodySizeAt; at < kChecksumAt; ++at) size = size << 8 | state[at];
  return kBodyAt + size;
}

Data with_checksum_mended(Data state) {
  emu::u64 sum =
      emu::quick_checksum(emu::Bytes(state).subspan(kBodyAt, used_size(state) - kBodyAt));
  for (std::size_t at = kBodyAt; at-- > kChecksumAt; sum >>= 8)
    state[at] = static_cast<emu::u8>(sum);
  return state;
}

void expect_refused(Frontend& frontend, const Data& state, const std::string& cause) {
  const Data before = frontend.save_state();
  frontend.record().messages.clear();
  EXPECT_FALSE(frontend.load_state(state));
  EXPECT_THAT(frontend.record().messages, ElementsAre(HasSubstr(cause)));
  EXPECT_TRUE(frontend.save_state() == before);
}

class StateFile : public testing::Test {
 protected:
  void SetUp() override {
    ASSERT_TRUE(frontend->load_no_content());
    play(*frontend, "hold s\nwait 5");
    state = frontend->save_state();
    play(*frontend, "release s\nwait 5");
  }

  std::unique_ptr<Rig> frontend = strict_rig();
  Data state;
};

TEST_F(StateFile, Is160KiBWithRoomForASecondMachine) {
  EXPECT_EQ(state.size(), 160U * 1024);
  EXPECT_EQ(strict_rig()->state_size(), state.size());
  EXPECT_EQ(std::string(state.begin(), state.begin() + kVersionAt), "REVS");
  EXPECT_LT(2 * used_size(state) + 17 * revs::kTrackSize, state.size());
}

TEST_F(StateFile, FillsTheBufferWhateverItHeldAndRefusesASmallOne) {
  Data buffer = noise(state.size());
  EXPECT_FALSE(frontend->call(frontend->api().serialize, buffer.data(), buffer.size() - 1));
  EXPECT_TRUE(frontend->call(frontend->api().serialize, buffer.data(), buffer.size()));
  EXPECT_TRUE(buffer == frontend->save_state());
}

TEST_F(StateFile, LoadsWithItsPaddingTrimmedOrExtended) {
  for (const std::size_t size : {used_size(state), state.size() + 512}) {
    frontend->run();
    EXPECT_TRUE(frontend->load_state(resized(state, size, 0xFF)));
    EXPECT_TRUE(frontend->save_state() == state);
  }
}

TEST_F(StateFile, IsRefusedIfCutShort) {
  for (const std::size_t size : {kVersionAt, kChecksumAt, kBodyAt, used_size(state) - 1}) {
    SCOPED_TRACE(size);
    expect_refused(*frontend, resized(state, size), "cut short");
  }
}

TEST_F(StateFile, IsRefusedIfDamaged) {
  for (std::size_t at = kChecksumAt; at < used_size(state); at += 331) {
    SCOPED_TRACE(at);
    Data damaged = state;
    damaged[at] ^= static_cast<emu::u8>(1 << at % 8);
    expect_refused(*frontend, damaged, "damaged");
  }
}

TEST_F(StateFile, IsRefusedIfNewerOrFromAnotherCore) {
  ++state[kVersionAt + 1];
  expect_refused(*frontend, state, "newer version");
  expect_refused(*frontend, noise(state.size()), "not a save state");
  expect_refused(*frontend, {}, "not a save state");
}

// The checksum hides the checks on each field, so this mends it. RAM may hold anything.
TEST_F(StateFile, WithAnyOneFieldWrongIsRefusedWholeOrRuns) {
  ASSERT_TRUE(frontend->load_state(state));
  const headless::Memory ram = frontend->system_ram();
  const auto ram_at = static_cast<std::size_t>(
      std::search(state.begin(), state.end(), ram.begin(), ram.end()) - state.begin());
  int refused = 0;
  int ran = 0;
  for (std::size_t at = kBodyAt; at < used_size(state); ++at) {
    if (at >= ram_at && at < ram_at + ram.size()) continue;
    Data wrong = state;
    wrong[at] ^= 0xFF;
    const headless::Hash before = frontend->state_hash();
    if (frontend->load_state(with_checksum_mended(wrong))) {
      frontend->run();
      ++ran;
    } else {
      ASSERT_EQ(frontend->state_hash(), before) << "byte " << at;
      ++refused;
    }
  }
  EXPECT_GT(refused, 0);
  EXPECT_GT(ran, 0);
}

TEST(State, FromAnotherGameIsRefused) {
  for (const char* disc : {kAcornsoftDisc, kSuperiorDisc, kRevsPlusDisc}) SKIP_WITHOUT_DISC(disc);
  const auto no_disc = strict_rig();
  ASSERT_TRUE(no_disc->load_no_content());
  const auto acornsoft = strict_rig_with(kAcornsoftDisc);
  const auto superior = strict_rig_with(kSuperiorDisc, with_track("silverstone"));
  const auto nurburgring = strict_rig_with(kRevsPlusDisc, with_track("nurburgring"));
  expect_refused(*no_disc, acornsoft->save_state(), "needs its Revs disc");
  expect_refused(*acornsoft, no_disc->save_state(), "no disc");
  expect_refused(*acornsoft, superior->save_state(), "from the Superior edition");
  expect_refused(*superior, acornsoft->save_state(), "from the Acornsoft edition");
  expect_refused(*superior, nurburgring->save_state(), "track that is not on this disc");
}

TEST(State, MovesToAnotherDiscWithTheSameEngineAndTrack) {
  SKIP_WITHOUT_DISC(kSuperiorDisc);
  SKIP_WITHOUT_DISC(kRevsPlusDisc);
  const auto superior = strict_rig_with(kSuperiorDisc, with_track("snetterton"));
  const auto plus = strict_rig_with(kRevsPlusDisc);
  go_to_practice(*superior);
  ASSERT_TRUE(plus->load_state(superior->save_state()));
  EXPECT_TRUE(same_frames(hash_frames(*plus, 20), hash_frames(*superior, 20)));
}

}  // namespace
}  // namespace stand_in::state_test
