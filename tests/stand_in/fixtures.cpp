#include "tests/stand_in/fixtures.hpp"

#include <zlib.h>

#include <array>

#include "tools/headless/script/player.hpp"

namespace stand_in {
namespace {

using headless::Bytes;

auto open_gzip(const std::string& path, const char* mode) {
  std::unique_ptr<gzFile_s, decltype(&gzclose)> file(gzopen(path.c_str(), mode), gzclose);
  if (!file) throw headless::InputError("cannot open " + path);
  return file;
}

}  // namespace

// A released trace is of these very scripts, so add fixtures rather than change them.
const std::vector<Fixture>& fixtures() {
  const std::string a = "tap pad.a;";
  const std::string down = "tap pad.down;";
  const std::string retire = "tap pad.start;" + down + down + a;
  const std::string restart = "tap pad.start;" + down + down + down + a;
  const std::string records = "tap pad.start; tap pad.up;" + a;
  const Options oval = {{"revs_track", "silverstone"}};
  const Options two = {{"revs_players", "2"}, {"revs_grid", "7"}, {"revs_gearbox_2", "manual"}};
  const Options unusual = {{"revs_track", "brands_hatch"},
                           {"revs_class", "professional"},
                           {"revs_laps", "10"},
                           {"revs_grid", "3"},
                           {"revs_pace", "original"},
                           {"revs_refresh", "60"},
                           {"revs_starter", "manual"},
                           {"revs_gearbox", "automatic"},
                           {"revs_dead_zone", "20"},
                           {"revs_steering_curve", "gentle"},
                           {"revs_steering_range", "50"}};

  static const std::vector<Fixture> all = {
      {"test_card", "", {}, "hold pad.b; axis pad.left_x 50%; wait 23", "wait 5; tap pad.r"},
      {"track_menu", "superior", {}, down + down, "wait 5; tap pad.up;" + a + "wait 10"},
      {"class_menu", "superior", oval, "wait 10;" + down + a + down, "wait 5;" + down + a},
      {"name", "superior", oval, "wait 10;" + down + a + a + a + "tap z; tap o",
       "wait 5; tap pad.right; tap pad.up;" + a},
      {"front_wing",
       "acornsoft",
       {},
       "wait 10;" + a + "tap pad.right;" + a + down,
       "wait 5; tap pad.b;" + a + a + "wait 20"},
      {"ghost_lap", "superior", assisted(practice()), "hold pad.b; wait 150",
       "hold pad.b; wait 40; axis pad.left_x -30%; wait 20", true},
      {"lap_ending", "superior", assisted(practice({{"revs_track", "brands_hatch"}})),
       "hold pad.b; wait until &04B4 == 2; wait 50", "wait 30;" + records},
      {"paused", "acornsoft", practice(),
       "wait 30; tap pad.r; hold pad.b; wait 60; tap pad.start;" + down,
       "wait 5; tap pad.b; hold pad.b; wait 30"},
      {"keyboard", "superior", practice(),
       "wait 30; tap pad.select;" + down + down + "tap pad.left;" + a,
       down + down + "tap pad.left;" + a + "wait 20"},
      {"two_players", "superior", assisted(race(two)),
       "wait 30; tap pad2.r; hold pad.b pad2.b; wait 300",
       "hold pad.b pad2.b; tap pad2.r; axis pad2.left_x 30%; wait 50"},
      {"one_retired", "superior", assisted(race(two)),
       "hold pad.b pad2.b; wait 250; release all; tap pad2.start;" + down + down + a + "wait 20",
       "wait 20;" + retire + "wait 40"},
      {"settings", "superior", race(unusual), "wait 30; tap pad.a; hold pad.b; wait 301",
       "hold pad.b; axis pad.left_x 45%; wait 30; release all;" + restart + "hold pad.b; wait 30"},
      {"please_wait", "acornsoft", race(), "wait 30;" + retire, "wait 40"},
      {"last_table", "acornsoft", race(), "wait 30;" + retire + "wait 60;" + a + "wait 20",
       "wait 5; tap pad.b; wait 10"},
      {"records",
       "superior",
       {},
       "",
       down + a + records + "tap pad.b; tap pad.b;" + down + a + a + a + a + a + a + "wait 20",
       true},
  };
  return all;
}

Bytes FixtureFolder::read(const std::string& name) const {
  Bytes bytes(1 << 20);
  const auto file = open_gzip(path_ + '/' + name + ".gz", "rb");
  bytes.resize(gzfread(bytes.data(), 1, bytes.size(), file.get()));
  return bytes;
}

void FixtureFolder::write(const std::string& name, const Bytes& bytes) const {
  const auto file = open_gzip(path_ + '/' + name + ".gz", "wb9");
  if (gzfwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
    throw headless::InputError("cannot write " + name);
}

std::string FixtureFolder::trace_path(const Fixture& fixture) const {
  return path_ + '/' + fixture.name + ".txt";
}

std::unique_ptr<Rig> FixtureFolder::start(const Fixture& fixture, const Options& options,
                                          const std::string& core) const {
  const std::string disc = fixture.disc;
  auto rig = std::make_unique<Rig>(options, disc.empty() ? Bytes{} : read("disc_" + disc), core);
  if (fixture.with_save_ram) rig->load_save_ram(read("save_ram"));
  return rig;
}

std::unique_ptr<Rig> FixtureFolder::resume(const Fixture& fixture, const std::string& core) const {
  auto rig = start(fixture, {}, core);
  if (!fixture.before.empty() && !rig->load_state(read(fixture.name)))
    throw headless::CoreError(rig->record().messages.back());
  return rig;
}

std::string trace(Rig& rig, const std::string& script) {
  constexpr int kFramesToALine = 10;
  headless::Player player(rig, parse(script));
  std::array<std::string, 3> hashes;
  std::string text = "# frame pictures sounds RAM\n";
  for (bool more = player.prepare_frame(); more;) {
    hashes[0] += headless::to_hex(headless::hash(rig.look()));
    hashes[1] += headless::to_hex(rig.audio_hash());
    hashes[2] += headless::to_hex(headless::hash(rig.system_ram().bytes()));
    more = player.prepare_frame();
    if (more && rig.frame() % kFramesToALine != 0) continue;
    text += std::to_string(rig.frame());
    for (std::string& kind : hashes) {
      text += ' ' + headless::to_hex(headless::hash(Bytes(kind.begin(), kind.end())));
      kind.clear();
    }
    text += '\n';
  }
  return text;
}

}  // namespace stand_in
