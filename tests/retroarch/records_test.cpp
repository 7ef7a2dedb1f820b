#include <gmock/gmock.h>

#include "revs/render/ui/page_parts.hpp"
#include "tests/retroarch/practice.hpp"
#include "tests/retroarch/rig.hpp"
#include "tests/support/lettering.hpp"
#include "tools/headless/frontend/files.hpp"

namespace retroarch {
namespace {

std::vector<revs::Pixel> pixels_of(const headless::Picture& picture) {
  std::vector<revs::Pixel> pixels(picture.rgb.size() / 3);
  const emu::u8* rgb = picture.rgb.data();
  for (revs::Pixel& pixel : pixels) {
    pixel = static_cast<revs::Pixel>((rgb[0] >> 3) << 11 | (rgb[1] >> 2) << 5 | rgb[2] >> 3);
    rgb += 3;
  }
  return pixels;
}

class SlowRetroArchRecords : public Rig {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(kOneTrackDisc);
    Rig::SetUp();
    host.options = {
        {"revs_start", "practice"}, {"revs_gearbox", "automatic"}, {"revs_resolution", "240"}};
  }

  std::unique_ptr<headless::Frontend> start(const headless::Bytes& save_ram = {}) const {
    auto frontend = std::make_unique<headless::Frontend>(REVS_CORE, host.headless_config());
    if (!frontend->load_file(disc)) throw std::runtime_error("the core refused " + disc);
    std::copy(save_ram.begin(), save_ram.end(), frontend->save_ram().begin());
    return frontend;
  }

  /// What the next frame would show if no lap had been saved.
  headless::Picture without_records(headless::Frontend& frontend) const {
    const auto blank = start();
    EXPECT_TRUE(blank->load_state(frontend.save_state()));
    blank->input() = frontend.input();
    blank->run();
    return blank->picture();
  }

  /// Runs one more frame, and has RetroArch play everything so far.
  void expect_records_on_screen(headless::Frontend& frontend, Replay& replay,
                                const std::string& name) {
    SCOPED_TRACE(name);
    const headless::Picture blank = without_records(frontend);
    replay.record(frontend, "wait 1");
    const headless::Picture screenshot = play(disc, replay);
    headless::write_png(scratch(name + ".png"), screenshot);
    EXPECT_TRUE(same_picture(screenshot, frontend.picture()));
    EXPECT_TRUE(screenshot != blank);
  }

  const std::string disc = support::disc_path(kOneTrackDisc).string();
};

TEST_F(SlowRetroArchRecords, ALapAndItsGhostSurviveARestart) {
  const auto first = start();
  Replay lap;
  set_a_lap(*first, lap);
  play(disc, lap);
  const headless::Bytes saved = headless::read_file(host.path(kSaveFile));
  ASSERT_TRUE(saved == first->save_ram().bytes());

  const auto second = start(saved);
  Replay replay;
  support::TestDriver driver = practice_driver();
  const GameRam game(*second);
  const auto segment = [&] { return game.segment(game.player_car()); };
  drive_until(*second, driver, replay, [&] { return second->frame() > 100 && segment() > 500; });
  drive_until(*second, driver, replay, [&] { return segment() == 15; });  // just over the line
  drive_behind_the_ghost(*second, replay);
  expect_records_on_screen(*second, replay, "ghost");

  replay.record(*second, R"(release all
                            tap pad.start
                            tap pad.up
                            tap pad.up
                            tap pad.a  # REPLAY AND LAPS
                            tap pad.up
                            tap pad.a  # RECORDS)");
  expect_records_on_screen(*second, replay, "records");
  const headless::Picture page = host.screenshot();
  std::vector<revs::Pixel> pixels = pixels_of(page);
  const auto width = static_cast<int>(page.width);
  const revs::Picture picture = {pixels.data(), width, static_cast<int>(page.height), width};
  EXPECT_TRUE(support::has_lettering(picture, "DRIVER 1", {revs::ui::kSmall, revs::ui::ink::kNavy},
                                     revs::ui::ink::kYellow));
}

}  // namespace
}  // namespace retroarch
