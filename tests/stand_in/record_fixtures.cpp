// Has a released core write the fixtures: record_fixtures CORE FOLDER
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
    rig.choose(PauseItem::kChangeTrack);
  };
  drive("pad.a pad.down pad.a pad.a pad.a a n n return pad.left pad.a pad.up pad.a", "");
  drive("pad.down pad.a pad.a 3 1 return 8 pad.a", "");
  rig.set_option("revs_gearbox", "manual");
  drive("pad.down pad.a pad.a 4 return 4 0 pad.a", "tap pad.r gap 60; tap pad.r gap 40; tap pad.r");
  return rig.save_ram().bytes();
}

void record(const std::string& core, const std::string& path) {
  std::filesystem::create_directories(path);
  const FixtureFolder folder(path);
  if (!std::filesystem::exists(path + "/save_ram.gz")) {
    folder.write("disc_superior", Rig::read(superior_disc()));
    folder.write("disc_acornsoft", Rig::read(acornsoft_disc()));
    folder.write("save_ram", drive_every_track(core, folder.read("disc_superior")));
  }
  for (const Fixture& fixture : fixtures()) {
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
  if (count != 3) throw std::invalid_argument("usage: CORE FOLDER");
  stand_in::record(arguments[1], arguments[2]);
} catch (const std::exception& error) {
  std::cerr << "record_fixtures: " << error.what() << '\n';
  return 1;
}
