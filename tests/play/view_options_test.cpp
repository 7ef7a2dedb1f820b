// The options that change the picture's size and rate, and what the frontend is told of them.
#include <gtest/gtest.h>

#include "tests/play/strict_rig.hpp"
#include "tools/drive/headless_pad.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace stand_in::view_options_test {
namespace {

std::unique_ptr<Rig> wide_race(Options options = {}) {
  options.insert({{"revs_view", "enhanced"},
                  {"revs_pace", "steady"},
                  {"revs_start", "race"},
                  {"revs_grid", "10"}});
  headless::Config config;
  config.options = options;
  return strict_rig_with(support::kAcornsoftDisc, config);
}

std::unique_ptr<Rig> with_no_options() {
  auto rig = Rig::unloaded(support::up_to_date());
  rig->insert({});
  return rig;
}

TEST(View, TheDefaultIs16To9At480Lines) {
  const auto frontend = with_no_options();
  frontend->run();
  const retro_game_geometry& geometry = frontend->record().av_info.geometry;
  EXPECT_EQ(frontend->picture().width, 854U);
  EXPECT_EQ(frontend->picture().height, 480U);
  EXPECT_NEAR(geometry.aspect_ratio, 16.0 / 9, 0.002);
  EXPECT_LE(geometry.max_height, 600U);
}

TEST(View, RatioAndViewChangeThroughGeometryAlone) {
  const auto frontend = with_no_options();
  for (const auto& [ratio, width] : std::map<std::string, unsigned>{
           {"4:3", 640}, {"3:2", 720}, {"16:10", 768}, {"21:9", 1120}, {"32:9", 1706}}) {
    frontend->set_option("revs_aspect", ratio);
    frontend->run();
    EXPECT_EQ(frontend->picture().width, width);
    EXPECT_EQ(frontend->record().geometry_changes.back().base_width, width);
  }
  frontend->set_option("revs_view", "original");
  frontend->run(3);
  EXPECT_EQ(frontend->picture().width, 480U);
  EXPECT_EQ(frontend->record().geometry_changes.size(), 6U);
  EXPECT_TRUE(frontend->record().av_info_changes.empty());
}

TEST(View, ResolutionAndRefreshChangeTheDeclaredMaximumAndTiming) {
  const auto frontend = with_no_options();
  frontend->set_option("revs_resolution", "1080");
  frontend->run();
  EXPECT_EQ(frontend->picture().width, 1920U);
  EXPECT_EQ(frontend->record().av_info.geometry.max_height, 1080U);

  frontend->set_option("revs_resolution", "240");
  frontend->set_option("revs_refresh", "50");
  frontend->run();
  EXPECT_EQ(frontend->record().av_info.timing.fps, 50);
  EXPECT_EQ(frontend->record().av_info_changes.size(), 2U);
  std::size_t samples = 0;
  for (int frame = 0; frame < 50; ++frame) {
    frontend->run();
    samples += frontend->audio().size() / 2;
  }
  EXPECT_NEAR(static_cast<double>(samples), 48000, 20);
}

// Some frontends restart their drivers for SET_SYSTEM_AV_INFO.
TEST(View, OnlyALargerMaximumNeedsNewAvInfo) {
  const auto frontend = with_no_options();
  for (const auto& [lines, changes] :
       {std::pair{240U, 0U}, {480U, 0U}, {1080U, 1U}, {720U, 1U}, {240U, 1U}, {1080U, 1U}}) {
    frontend->set_option("revs_resolution", std::to_string(lines));
    frontend->run();
    EXPECT_EQ(frontend->picture().height, lines);
    EXPECT_EQ(frontend->record().av_info.geometry.base_height, lines);
    EXPECT_EQ(frontend->record().av_info_changes.size(), changes) << lines;
  }
}

TEST(View, TheRegionFollowsTheFrameRate) {
  const auto frontend = with_no_options();
  const auto region = [&] { return frontend->call(frontend->api().get_region); };
  EXPECT_EQ(frontend->record().av_info.timing.fps, 60);
  EXPECT_EQ(region(), unsigned{RETRO_REGION_NTSC});
  frontend->play("option revs_refresh 50; wait 1");
  EXPECT_EQ(region(), unsigned{RETRO_REGION_PAL});
}

TEST(View, At60HzTheSoundIsTheVerySame) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto start = wide_race();
  support::play(*start, "wait 50 \n hold pad.b \n wait 150");
  std::vector<headless::Samples> sounds;
  for (const int refresh : {50, 60}) {
    const auto frontend = wide_race();
    ASSERT_TRUE(frontend->load_state(start->save_state()));
    frontend->input() = start->input();
    frontend->set_option("revs_refresh", std::to_string(refresh));
    headless::Samples& sound = sounds.emplace_back();
    for (int frame = 0; frame < 2 * refresh; ++frame) {
      frontend->run();
      sound.insert(sound.end(), frontend->audio().begin(), frontend->audio().end());
    }
    sound.resize(180'000);
  }
  EXPECT_GT(*std::max_element(sounds[0].begin(), sounds[0].end()), 1000);
  EXPECT_TRUE(sounds[0] == sounds[1]);
}

TEST(SlowView, NoPictureSettingChangesAByteOfTheState) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  std::vector<std::unique_ptr<Rig>> frontends;
  for (const Options& options :
       std::vector<Options>{{},
                            {{"revs_view", "original"}},
                            {{"revs_aspect", "4:3"}, {"revs_resolution", "1080"}},
                            {{"revs_aspect", "3:2"}, {"revs_resolution", "720"}},
                            {{"revs_aspect", "16:10"}, {"revs_motion", "original"}},
                            {{"revs_aspect", "21:9"}, {"revs_resolution", "240"}},
                            {{"revs_aspect", "32:9"}, {"revs_resolution", "240"}}}) {
    frontends.push_back(wide_race(options));
    frontends.back()->config().capture = false;
  }
  support::TestDriver driver;
  for (int frame = 0; frame < 2000; ++frame) {
    support::drive(*frontends[0], driver);
    const headless::Bytes state = frontends[0]->save_state();
    for (std::size_t i = 1; i < frontends.size(); ++i) {
      frontends[i]->input() = frontends[0]->input();
      frontends[i]->run();
      ASSERT_TRUE(frontends[i]->save_state() == state) << "settings " << i << ", frame " << frame;
    }
  }
}

TEST(SlowView, RollbackOnEveryFrameGivesAStraightRunsPictures) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  for (const char* refresh : {"50", "60"}) {
    const Options options = {{"revs_resolution", "240"}, {"revs_refresh", refresh}};
    const auto straight = wide_race(options);
    const auto rolled = wide_race(options);
    support::TestDriver driver;
    for (int frame = 0; frame < 1200; ++frame) {
      support::drive(*straight, driver);
      headless::roll_back(*rolled, frame % 7 == 0 ? 5 : 1);
      rolled->input() = straight->input();
      rolled->run();
      ASSERT_TRUE(rolled->picture() == straight->picture()) << "frame " << frame;
    }
    // So does a core that has never seen the circuit.
    const auto fresh = wide_race(options);
    ASSERT_TRUE(fresh->load_state(straight->save_state()));
    fresh->input() = straight->input();
    fresh->run();
    straight->run();
    EXPECT_TRUE(fresh->picture() == straight->picture());
  }
}

TEST(View, AMenuIsTheOriginalPageCentredAndUnscaled) {
  SKIP_WITHOUT_DISC(support::kAcornsoftDisc);
  const auto wide = wide_race({{"revs_start", "menu"}});
  const auto original = wide_race({{"revs_start", "menu"}, {"revs_view", "original"}});
  wide->run(60);
  original->run(60);
  constexpr unsigned kTopOfLegend = 450;
  for (unsigned y = 0; y < kTopOfLegend; ++y) {
    for (unsigned x = 0; x < 854; ++x) {
      const bool on_page = x >= 187 && x < 187 + 480;  // less its blank top row
      ASSERT_EQ(wide->picture().pixel(x, y),
                on_page ? original->picture().pixel(x - 187, y + 20) : 0);
    }
  }
}

}  // namespace
}  // namespace stand_in::view_options_test
