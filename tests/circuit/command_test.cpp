// Runs the revs-circuit program itself, in a scratch folder.
#include <gmock/gmock.h>
#include <png.h>
#include <sys/wait.h>

#include "revs/circuit/known_circuits.hpp"
#include "revs/circuit/random_circuit.hpp"
#include "revs/disc/content.hpp"
#include "tests/circuit/made_up_lines.hpp"
#include "tests/revs/disc/made_up_track.hpp"
#include "tools/circuit/files.hpp"

namespace circuit {
namespace {

using testing::HasSubstr;
namespace fs = std::filesystem;

class CircuitCommand : public testing::Test {
 protected:
  void SetUp() override {
    std::string name = testing::TempDir() + "revs-circuit-XXXXXX";
    ASSERT_NE(mkdtemp(name.data()), nullptr);
    folder_ = name;
    put("oval.csv", made_up::csv_of(made_up::oval()));
  }
  void TearDown() override { fs::remove_all(folder_); }

  fs::path path(const std::string& name) const { return folder_ / name; }
  void put(const std::string& name, const std::string& text) const {
    replace_file(path(name), bytes_of(text), {});
  }
  std::string get(const std::string& name) const { return read_whole_file(path(name), 1 << 20); }

  /// Returns the command's exit status, and leaves its output in the file "printed".
  int shell(const std::string& command) const {
    const std::string whole = "cd '" + folder_.string() + "'; " + command + " >printed 2>&1";
    const int status = std::system(whole.c_str());
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
  }

  /// Runs revs-circuit, and returns all that it prints. `before` is a shell command to run first.
  std::string run(const std::string& arguments, int expected_status,
                  const std::string& before = ":") const {
    EXPECT_EQ(shell(before + "; '" REVS_CIRCUIT "' " + arguments), expected_status)
        << arguments << ": " << get("printed");
    return get("printed");
  }

  /// How many of a picture's pixels are strongly red.
  int red_pixels(const std::string& name) const {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    EXPECT_TRUE(png_image_begin_read_from_file(&image, path(name).c_str()));
    image.format = PNG_FORMAT_RGB;
    std::vector<png_byte> rgb(PNG_IMAGE_SIZE(image));
    EXPECT_TRUE(png_image_finish_read(&image, nullptr, rgb.data(), 0, nullptr));
    int count = 0;
    for (std::size_t i = 0; i < rgb.size(); i += 3) count += rgb[i] > rgb[i + 1] + 80 ? 1 : 0;
    return count;
  }

 private:
  fs::path folder_;
};

TEST_F(CircuitCommand, GivesATrackTheSceneryThatIsAskedFor) {
  for (const auto& [name, landscape] :
       {std::pair{"City", revs::Landscape::kCity}, {"tulips", revs::Landscape::kTulips}}) {
    run(std::string("compile oval.csv -o oval.track --scenery ") + name, 0);
    const std::string file = get("oval.track");
    const auto track = revs::examine_track(bytes_of(file), "").track;
    EXPECT_EQ(revs::landscape_of(track.value_or(revs::TrackFile{}).id), landscape);
  }
  EXPECT_THAT(run("compile oval.csv -o oval.track --scenery moon", 2), HasSubstr("harvest"));
}

TEST_F(CircuitCommand, CompilesALineAndMapsItWithItsSourceIfThatCanBeFound) {
  const std::string report =
      run("compile oval.csv -o oval.track --start -50 --direction reverse", 0);
  EXPECT_THAT(report, HasSubstr("Oval: 1.96 km, clockwise"));
  EXPECT_THAT(report, HasSubstr("m RMS"));
  run("map oval.track -o beside.png", 0);
  EXPECT_GT(red_pixels("beside.png"), 3000);
  fs::rename(path("oval.csv"), path("moved.csv"));
  run("map oval.track -o alone.png", 0);
  EXPECT_EQ(red_pixels("alone.png"), 0);
  run("map oval.track --line moved.csv -o named.png", 0);
  EXPECT_EQ(get("named.png"), get("beside.png"));
}

TEST_F(CircuitCommand, MakesTheSameTrackFromANumberAsTheCoreDoes) {
  run("random 01985 -o a.track", 0);
  const std::vector<revs::u8> bytes =
      revs::sealed(revs::write_track(revs::random_circuit(1985)).bytes);
  EXPECT_EQ(get("a.track"), std::string(bytes.begin(), bytes.end()));
  for (const std::string number : {"1000000", "12x", "1.5", "99999999999999999999"})
    EXPECT_THAT(run("random " + number + " -o b.track", 2), HasSubstr("from 0 to 999999"));
}

TEST_F(CircuitCommand, LeavesAnOldFileAloneWhenItFails) {
  put("old.track", "precious");
  put("bad.csv", "0,0\n500,0\n500,x\n");
  EXPECT_THAT(run("compile bad.csv -o old.track", 2), HasSubstr("bad.csv: line 3"));
  EXPECT_THAT(run("compile absent.gpx -o old.track", 2), HasSubstr("cannot read absent.gpx"));
  EXPECT_THAT(run("compile oval.csv -o old.track --scale nan", 2), HasSubstr("--scale needs"));
  EXPECT_THAT(run("map old.track -o a.png", 2), HasSubstr("not a track file"));
  // The system now lets a file have only 512 bytes, as if the disk were nearly full.
  EXPECT_THAT(run("compile oval.csv -o old.track", 2, "trap '' XFSZ; ulimit -f 1"),
              HasSubstr("cannot write old.track"));
  EXPECT_EQ(get("old.track"), "precious");
  EXPECT_EQ(std::distance(fs::directory_iterator(path("")), {}), 4);
}

TEST_F(CircuitCommand, NeverOverwritesTheDiscByAnyName) {
  const support::Data side = support::build_side({{"A", support::made_up_track(1)}});
  const std::string original(side.begin(), side.end());
  put("revs.ssd", original);
  fs::create_symlink("revs.ssd", path("soft.ssd"));
  fs::create_hard_link(path("revs.ssd"), path("hard.ssd"));
  run("compile oval.csv -o oval.track", 0);
  for (const std::string name :
       {"revs.ssd", "./revs.ssd", "soft.ssd", "hard.ssd", "oval.track", "new/../revs.ssd"})
    EXPECT_THAT(run("disc revs.ssd oval.track -o " + name, 2), HasSubstr("would overwrite"));
  EXPECT_THAT(run("disc revs.ssd oval.track -o new.ssd", 0), HasSubstr("has Oval in place of"));
  EXPECT_EQ(revs::examine_disc(bytes_of(get("new.ssd"))).tracks.at(0).name, "Oval");
  EXPECT_EQ(get("revs.ssd"), original);
}

using SlowCircuitDisc = CircuitCommand;

TEST_F(SlowCircuitDisc, BootsByEachDiscsOwnLoaderIntoTheNewTrackAndIsDriven) {
  SKIP_WITHOUT_ACORN_ROMS();
  fs::create_directory_symlink(support::rom_path(""), path("revs"));
  run("compile oval.csv -o oval.track", 0);
  const std::size_t segments = revs::road_of_track(bytes_of(get("oval.track"))).size();
  // These keys take each disc from its first page to the game's.
  for (const auto& [disc, keys] :
       {std::pair("revs-acornsoft.ssd", ""),
        {"revs-4tracks.ssd", "tap 4\nwait 30\ntap space\nwait 300\ntap space"},
        {"revs-superior.ssd", "tap 5\nwait 30\ntap space"},
        {"revs-plus.ssd", "tap 5\nwait 30\ntap space"}}) {
    SKIP_WITHOUT_DISC(disc);
    run("disc '" + support::disc_path(disc).string() + "' oval.track -o new.ssd", 0);
    // The game keeps the lap's length at &59FC, and the car's speed at &63.
    put("script.txt", "wait 800\n" + std::string(keys) + "\nwait 600\nexpect word &59FC == " +
                          std::to_string(segments) + "\nhold pad.b\nwait until &63 > 30\n");
    EXPECT_EQ(
        shell("'" REVS_HEADLESS "' '" REVS_CORE "' new.ssd --system-dir . -o revs_os=acorn "
              "-o revs_start=practice -o revs_view=original -o revs_refresh=50 -s script.txt"),
        0)
        << disc << ": " << get("printed");
  }
}

}  // namespace
}  // namespace circuit
