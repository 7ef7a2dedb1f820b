// Has a released core write the fixtures: record_fixtures CORE VERSION
//
// Whatever is in the folder already is kept, so this only ever adds to a release's files.
#include <filesystem>
#include <iostream>

#include "tests/stand_in/fixtures.hpp"
#include "tools/headless/frontend/files.hpp"

namespace stand_in {
namespace {

/// Two laps of each track, with its own wings. The first is a named driver's qualifying, and the
/// last has a manual gearbox.
headless::Bytes drive_every_track(const std::string& core, const headless::Bytes& disc) {
  Rig rig(assisted({}), disc, core);
  const auto drive = [&rig](const std::string& presses, const std::string& gears) {
    rig.tap(presses);
    rig.wait_for_cockpit();
    rig.play("hold pad.b;" + gears);
    rig.drive_to_lap(3);
    rig.run(80);
    rig.tap("pad.start pad.down pad.down pad.down pad.down pad.a");  // its CHANGE TRACK
  };
  drive("pad.a pad.down pad.a pad.a pad.a a n n return pad.left pad.a pad.up pad.a", "");
  drive("pad.down pad.a pad.a 3 1 return 8 pad.a", "");
  rig.set_option("revs_gearbox", "manual");
  drive("pad.down pad.a pad.a 4 return 4 0 pad.a", "tap pad.r gap 60; tap pad.r gap 40; tap pad.r");
  return rig.save_ram().bytes();
}

/// Adds all that version 1.1.0 came to keep: a season's first round, with aided laps; options
/// chosen in its menus, for a frontend that could not keep them; and a wheel's calibration.
headless::Bytes use_every_feature(const std::string& core, const headless::Bytes& disc) {
  Rig rig({{"revs_start", "season"}}, disc, core);
  rig.config().refused = {RETRO_ENVIRONMENT_SET_VARIABLE};
  rig.load_save_ram(drive_every_track(core, disc));
  rig.tap("pad.up pad.up pad.up pad.left pad.down pad.down pad.down pad.a pad.a");  // two laps
  rig.play("wait 30; hold pad.b; wait until &6E == 0 within 9000; release all; wait 30");
  rig.tap("pad.up pad.a pad.up pad.up pad.a");                         // HOME, SETTINGS
  rig.tap("pad.down pad.down pad.a pad.down pad.right pad.b pad.up");  // the nose camera
  rig.play("device pad 517");
  rig.tap("pad.a pad.up pad.a pad.a");
  for (const char* position : {"left_x -50%", "left_x 50%", "right_y -80%", "right_x 60%"})
    rig.play(std::string("axis pad.") + position + "; tap pad.a; release all");
  rig.run(70);
  return rig.save_ram().bytes();
}

void record(const std::string& core, const std::string& version) {
  const bool is_first = version == "1.0.0";
  const Release& folder = is_first ? first_release() : second_release();
  const std::string& path = folder.path();
  std::filesystem::create_directories(path);
  if (!std::filesystem::exists(path + "/save_ram.gz")) {
    folder.write("disc_superior", Rig::read(superior_disc()));
    folder.write("disc_acornsoft", Rig::read(acornsoft_disc()));
    folder.write("save_ram", (is_first ? drive_every_track : use_every_feature)(
                                 core, folder.read("disc_superior")));
  }
  for (const Fixture& fixture : folder.fixtures()) {
    if (std::filesystem::exists(folder.trace_path(fixture))) continue;
    if (!fixture.before.empty()) {
      const auto rig = folder.start(fixture, fixture.options, core);
      rig->play(fixture.before);
      folder.write(fixture.name, rig->save_state());
    }
    headless::write_text(folder.trace_path(fixture),
                         trace(*folder.resume(fixture, core), fixture.after));
  }
}

}  // namespace
}  // namespace stand_in

int main(int count, char** arguments) try {
  if (count != 3) throw std::invalid_argument("usage: CORE VERSION");
  stand_in::record(arguments[1], arguments[2]);
} catch (const std::exception& error) {
  std::cerr << "record_fixtures: " << error.what() << '\n';
  return 1;
}
