// Compiles and drives whole circuits. REVS_CIRCUIT_LINES may name a folder of real centre lines, in
// any format that revs-circuit reads. Without it, these tests use the project's own lines.
#include <gtest/gtest.h>

#include <iostream>
#include <map>
#include <memory>
#include <stdexcept>

#include "revs/circuit/made_tracks.hpp"
#include "revs/game/readings.hpp"
#include "tests/circuit/made_up_lines.hpp"
#include "tests/circuit/view_watcher.hpp"
#include "tests/support/content.hpp"
#include "tools/circuit/clean/trace.hpp"
#include "tools/circuit/compiler.hpp"
#include "tools/circuit/disc_copy.hpp"
#include "tools/circuit/files.hpp"
#include "tools/drive/clumsy_driver.hpp"
#include "tools/drive/test_driver.hpp"
#include "tools/drive/trial.hpp"

namespace circuit {
namespace {

std::map<std::string, Compiled> compile_every_line() {
  std::map<std::string, Compiled> tracks;
  const auto add = [&](const std::string& name, const Drawing& drawing) {
    SCOPED_TRACE(name);
    EXPECT_EQ(made_up::refusal_of(
                  [&] { tracks[name] = compile(find_lap(drawing), made_up::named(name)); }),
              "accepted");
  };
  if (const char* folder = std::getenv("REVS_CIRCUIT_LINES")) {
    for (const auto& entry : std::filesystem::directory_iterator(folder)) {
      const std::filesystem::path& path = entry.path();
      if (path.has_extension())
        add(path.stem(), read_drawing(read_whole_file(path, kMostFileBytes), path.string()));
    }
  } else {
    add("club", made_up::drawing_of({made_up::club_circuit()}));
    add("eight", made_up::drawing_of({made_up::figure_of_eight()}));
    add("oval", made_up::drawing_of({made_up::oval()}));
  }
  EXPECT_FALSE(tracks.empty());
  return tracks;
}

TEST(SlowCentreLines, AllCompileAtFullScaleAndCloseToTheLine) {
  std::vector<double> rms;
  for (const auto& [name, compiled] : compile_every_line()) {
    EXPECT_EQ(compiled.scale, 1) << name;
    EXPECT_LE(compiled.misfit.worst, 15) << name;
    rms.push_back(compiled.misfit.rms);
  }
  EXPECT_LE(median(rms), 2);
}

/// `make_driver` is given the Trial and its settings.
template <class MakeDriver>
void expect_clean_laps(const char* aids, MakeDriver make_driver) {
  constexpr const char* kDisc = "revs-acornsoft.ssd";
  SKIP_WITHOUT_DISC(kDisc);
  const revs::Settings settings = support::settings_of(support::for_robots({{"revs_aids", aids}}));
  for (const auto& [name, compiled] : compile_every_line()) {
    const DiscCopy copy = copy_disc_with_track(support::read_disc(kDisc), kDisc, compiled.file, "");
    support::Trial trial({revs::examine_disc(copy.image)}, settings);
    auto driver = make_driver(trial, settings);
    const support::TrialResult result = trial.run(driver, 1);
    EXPECT_TRUE(result.finished && result.laps.at(0).clean && result.crashes == 0) << name;
  }
}

TEST(SlowCentreLines, AreLappedCleanlyByThePassengerWithFullAids) {
  expect_clean_laps("full", [](support::Trial&, const revs::Settings&) {
    return support::ClumsyDriver(*support::find_beginner("passenger"), 1);
  });
}

TEST(SlowCentreLines, AreLappedCleanlyByTheExpert) {
  expect_clean_laps("off", [](support::Trial&, const revs::Settings& settings) {
    return support::TestDriver(settings.play, support::kExpertStyle);
  });
}

/// The built-in circuits, three numbered ones, and the compiled lines.
std::vector<revs::TrackFile> every_written_track() {
  std::vector<revs::TrackFile> tracks(revs::built_in_tracks().begin(),
                                      revs::built_in_tracks().end());
  for (const revs::u32 number : {0U, 1985U, 999999U})
    tracks.push_back(revs::numbered_track(number));
  for (const auto& [name, compiled] : compile_every_line())
    tracks.push_back(revs::read_track(compiled.file, name));
  return tracks;
}

/// This disc has the later edition of the game, and all six of its tracks.
constexpr const char* kSixTrackDisc = "revs-plus.ssd";

revs::Disc disc_with(const revs::TrackFile& track) {
  revs::Disc disc = revs::examine_disc(support::read_disc(kSixTrackDisc));
  disc.tracks = {track};
  return disc;
}

/// The game on one track, a tick at a time.
class TickedGame {
 public:
  TickedGame(const revs::TrackFile& track, const support::Options& options)
      : settings_(support::settings_of(support::for_robots(options))),
        session_(std::make_unique<revs::Session>(std::vector{disc_with(track)}, settings_)) {}

  /// Stops within a frame of the next tick's physics. The screen then still has the whole picture
  /// of the tick before.
  template <class Driver>
  void run_tick(Driver& driver) {
    constexpr int kMostFrames = 3000;
    const revs::Cycles last = game().motion().latest_time();
    emu::SilentLog log;
    revs::Controls controls;
    for (int frame = 0; frame < kMostFrames; ++frame) {
      controls.pads[0] = game().is_driving() ? driver.drive(session_->ram()) : revs::Pad{};
      session_->run_frame(controls, profile_, nullptr, log);
      if (game().is_driving() && game().motion().latest_time() != last) return;
    }
    throw std::runtime_error("The game has stopped.");
  }

  const revs::PlaySettings& settings() const { return settings_.play; }
  const revs::Tick& tick() const { return game().motion().latest(); }
  const revs::Circuit& road() const { return session_->race().circuit(); }
  revs::Memory memory() { return revs::Memory(session_->ram()); }

 private:
  const revs::Game& game() const { return session_->seat().game(); }

  revs::Settings settings_;
  std::unique_ptr<revs::Session> session_;
  revs::Profile profile_;
};

struct ParkedDriver {
  static revs::Pad drive(emu::Bytes /*ram*/) { return {}; }
};

/// Drives gently for a whole lap, or until the first few faults.
ViewWatcher watch_lap(const revs::TrackFile& track, bool backwards) {
  constexpr int kSettlingTicks = 8;
  constexpr int kMostTicksPerSegment = 8;
  constexpr std::size_t kMostFaults = 10;
  TickedGame game(track, {});
  ParkedDriver parked;
  for (int tick = 0; tick < 2 * kSettlingTicks; ++tick) {
    if (backwards && tick == kSettlingTicks) game.memory()[revs::at::kPlayerYawAngle.high] ^= 0x80;
    game.run_tick(parked);
  }

  support::DrivingStyle gentle = support::kExpertStyle;
  gentle.grip = 80;
  gentle.look_ahead = 3;  // With more, it cuts the tightest chicanes when going backwards.
  support::TestDriver driver(game.settings(), gentle);
  ViewWatcher watcher;
  const int lap = game.road().length();
  const auto is_done = [&] { return (backwards ? -1 : 1) * watcher.segments_moved() > lap; };
  while (!is_done() && watcher.ticks() < kMostTicksPerSegment * lap &&
         watcher.faults().size() < kMostFaults) {
    const revs::Camera camera = game.tick().pose.camera;
    game.run_tick(driver);
    watcher.watch(game.memory(), camera, game.road());
  }
  EXPECT_TRUE(is_done());
  return watcher;
}

TEST(SlowOriginalView, HasNoFalseGrassLostRoadOrFlashInEitherDirection) {
  SKIP_WITHOUT_DISC(kSixTrackDisc);
  const std::vector<revs::TrackFile> tracks = every_written_track();
  for (const bool backwards : {false, true}) {
    const char* const way = backwards ? "backwards" : "forwards";
    int ticks = 0;
    for (const revs::TrackFile& track : tracks) {
      SCOPED_TRACE(track.name + ", " + way);
      const ViewWatcher watcher = watch_lap(track, backwards);
      EXPECT_EQ(watcher.faults(), std::vector<std::string>());
      ticks += watcher.ticks();
    }
    std::cout << tracks.size() << " circuits, " << ticks << " ticks " << way << "\n";
  }
}

/// The median of the professional rivals' best laps, by the game's clock, when all have finished
/// their first flying lap of a race.
double time_professionals(const revs::TrackFile& track) {
  constexpr int kMostTicks = 10'000;
  constexpr int kRivals = revs::kDrivers - 1;
  TickedGame game(track, {{"revs_start", "race"},
                          {"revs_class", "professional"},
                          {"revs_rivals", "original"},
                          {"revs_aids", "full"}});
  support::ClumsyDriver driver(*support::find_beginner("passenger"), 1);
  const auto all_are_timed = [&game] {
    const auto& cars = game.tick().progress;
    return std::all_of(cars.begin(), cars.begin() + kRivals,
                       [](const revs::CarProgress& car) { return car.lap > 2; });
  };
  for (int tick = 0; tick < kMostTicks && !all_are_timed(); ++tick) game.run_tick(driver);
  EXPECT_TRUE(all_are_timed());
  std::vector<double> laps(kRivals);
  for (int car = 0; car < kRivals; ++car) laps[car] = revs::read_best_lap(game.memory(), car).count;
  return median(laps);
}

/// The expert's first flying lap of practice, by the game's clock.
double time_expert(const revs::TrackFile& track) {
  const revs::Settings settings = support::settings_of(support::for_robots({}));
  support::TestDriver driver(settings.play, support::kExpertStyle);
  const support::TrialResult result = support::Trial({disc_with(track)}, settings).run(driver, 1);
  EXPECT_TRUE(result.laps.at(0).clean);
  return result.laps.at(0).hundredths;
}

double rivals_over_expert(const revs::TrackFile& track) {
  SCOPED_TRACE(track.name);
  const double rivals = time_professionals(track);
  const double expert = time_expert(track);
  std::cout << track.name << ": " << rivals / 100 << " s over " << expert / 100 << " s is "
            << rivals / expert << "\n";
  return rivals / expert;
}

TEST(SlowRivalLaps, AreAsFarAheadOfTheExpertAsOnTheGamesOwnTracks) {
  SKIP_WITHOUT_DISC(kSixTrackDisc);
  const revs::Disc disc = revs::examine_disc(support::read_disc(kSixTrackDisc));
  ASSERT_EQ(disc.tracks.size(), 6U);
  double mean = 0;
  for (const revs::TrackFile& track : disc.tracks) mean += rivals_over_expert(track) / 6;
  for (const revs::TrackFile& track : every_written_track())
    EXPECT_NEAR(rivals_over_expert(track), mean, 0.05 * mean) << track.name;
}

}  // namespace
}  // namespace circuit
