#include "tests/stand_in/fixtures.hpp"

#include <zlib.h>

#include <algorithm>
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

// A released trace is of these very scripts, so add fixtures rather than change them. The scripts
// that lead to a state count presses in that release's menus. Those that follow it work today's
// menus, and take as many frames as the release's did.
const Release& first_release() {
  const std::string a = "tap pad.a;";
  const std::string down = "tap pad.down;";
  const std::string retire = "tap pad.start;" + down + down + a;
  // An old state cannot tell whether it is in a championship, so RETIRE and RESTART ask first.
  const std::string quick_down = "tap pad.down for 2 gap 2;";
  const std::string retire_today = "tap pad.start;" + quick_down + quick_down + quick_down +
                                   "tap pad.a for 2 gap 2;" + quick_down + a;
  const std::string restart = "tap pad.start;" + down + a + down + a;
  const std::string records =
      "tap pad.start; tap pad.up for 1 gap 1; tap pad.up for 1 gap 1; tap pad.a for 1 gap 1;"
      "tap pad.up for 2 gap 2;" +
      a;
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
       "wait 20;" + retire_today + "wait 40"},
      {"settings", "superior", race(unusual), "wait 30; tap pad.a; hold pad.b; wait 301",
       "hold pad.b; axis pad.left_x 45%; wait 30; release all;" + restart + "hold pad.b; wait 30"},
      {"please_wait", "acornsoft", race(), "wait 30;" + retire, "wait 40"},
      {"last_table", "acornsoft", race(), "wait 30;" + retire + "wait 60;" + a + "wait 20",
       "wait 5; tap pad.b; wait 10"},
      {"records",
       "superior",
       {},
       "",
       down + a + records + "tap pad.b; tap pad.start;" + down + a + a + a + a + a + a + "wait 20",
       true},
  };
  static const Release release("1.0.0", all, {{"revs_sound", "original"}});
  return release;
}

const Release& second_release() {
  const std::string a = "tap pad.a;";
  const std::string down = "tap pad.down;";
  const std::string start = "tap pad.start;";
  const std::string drive = "hold pad.b; wait 400;";
  const std::string drive_on = "hold pad.b; wait 40; axis pad.left_x 40%; wait 40";
  const std::string finish = "hold pad.b; wait until &6E == 0 within 9000; release all; wait 30;";
  const Options home = {{"revs_start", "home"}};
  const Options short_race =
      assisted({{"revs_start", "home"}, {"revs_class", "amateur"}, {"revs_laps", "1"}});
  static const std::vector<Fixture> all = {
      {"home", "superior", home, "wait 5; tap pad.right;" + down + down, "wait 30"},
      {"track_menu", "superior", {}, down + down, "wait 5"},
      {"plain_pause", "acornsoft", assisted(practice()), drive + "release all;" + start + down,
       "wait 5;" + start + drive_on},
      {"records", "superior", practice(), "wait 30;" + start + "tap pad.up;" + a, "wait 5", true},
      {"full_pause", "superior", home,
       a + a + drive + "release all;" + start + down + down + down + down + a + a + down,
       "wait 5;" + start + drive_on},
      {"beginners_race", "superior", home, a + a + drive, drive_on},
      {"aided_with_manual_gears", "superior",
       practice({{"revs_aids", "full"}, {"revs_starter", "manual"}}), drive, drive_on},
      {"original_game", "acornsoft", home, "tap pad.up;" + a + "wait 20;" + down, a + "wait 20"},
      {"season", "superior", {{"revs_start", "season"}}, "wait 5;" + a + drive, drive_on, true},
      {"result", "superior", short_race, a + a + "wait 30;" + finish, "wait 10"},
      {"replay", "superior", short_race,
       a + a + "wait 30;" + finish + down + down + a + "tap pad.x; wait 50", "wait 10"},
      {"two_players", "superior", home, down + down + down + a + a + "hold pad.b pad2.b; wait 400",
       "hold pad2.b;" + drive_on},
      {"keys_as_buttons", "superior", assisted(practice()),
       "wait 30; tap a pad.y; hold z pad.b; wait 100", "hold z pad.b; tap s pad.x; wait 30"},
  };
  static const Release release("1.1.0", all,
                               {{"revs_view", "remastered"}, {"revs_sound", "remastered"}});
  return release;
}

Release::Release(const std::string& version, std::vector<Fixture> fixtures, Options listening)
    : path_(FIXTURES "/" + version),
      fixtures_(std::move(fixtures)),
      listening_(std::move(listening)) {}

const Fixture& Release::operator[](std::string_view name) const {
  const auto is_named = [name](const Fixture& fixture) { return fixture.name == name; };
  return fixtures_.at(std::find_if(fixtures_.begin(), fixtures_.end(), is_named) -
                      fixtures_.begin());
}

Bytes Release::read(const std::string& name) const {
  Bytes bytes(1 << 20);
  const auto file = open_gzip(path_ + '/' + name + ".gz", "rb");
  bytes.resize(gzfread(bytes.data(), 1, bytes.size(), file.get()));
  return bytes;
}

void Release::write(const std::string& name, const Bytes& bytes) const {
  const auto file = open_gzip(path_ + '/' + name + ".gz", "wb9");
  if (gzfwrite(bytes.data(), 1, bytes.size(), file.get()) != bytes.size())
    throw headless::InputError("cannot write " + name);
}

std::string Release::trace_path(const Fixture& fixture) const {
  return path_ + '/' + fixture.name + ".txt";
}

std::unique_ptr<Rig> Release::start(const Fixture& fixture, const Options& options,
                                    const std::string& core) const {
  const std::string disc = fixture.disc;
  auto rig = std::make_unique<Rig>(options, disc.empty() ? Bytes{} : read("disc_" + disc), core);
  if (fixture.with_save_ram) rig->load_save_ram(read("save_ram"));
  return rig;
}

std::unique_ptr<Rig> Release::resume(const Fixture& fixture, const std::string& core) const {
  auto rig = start(fixture, listening_, core);
  if (!fixture.before.empty() && !rig->load_state(read(fixture.name)))
    throw headless::CoreError(rig->record().messages.back());
  return rig;
}

std::string trace(Rig& rig, const std::string& script, const std::function<void()>& after_frame) {
  constexpr int kFramesToALine = 10;
  headless::Player player(rig, parse(script));
  std::array<std::string, 2> hashes;
  std::string text = "# frame sounds RAM\n";
  for (bool more = player.prepare_frame(); more;) {
    rig.run();
    hashes[0] += headless::to_hex(rig.audio_hash());
    hashes[1] += headless::to_hex(headless::hash(rig.system_ram().bytes()));
    after_frame();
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
