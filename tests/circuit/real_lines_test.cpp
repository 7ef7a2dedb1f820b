// Compiles and drives whole circuits. REVS_CIRCUIT_LINES may name a folder of real centre lines, in
// any format that revs-circuit reads. Without it, these tests use the project's own lines.
#include <gtest/gtest.h>

#include <map>

#include "tests/circuit/made_up_lines.hpp"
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

}  // namespace
}  // namespace circuit
