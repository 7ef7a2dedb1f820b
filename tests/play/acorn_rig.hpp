// The core with a system folder of its own, for ROMs, discs and playlists.
#pragma once

#include "tests/play/strict_rig.hpp"
#include "tests/revs/disc/made_up_track.hpp"
#include "tools/headless/frontend/files.hpp"

namespace stand_in {

using support::Data;

/// A disc that types these lines when it is booted.
inline Data typing_disc(const std::string& lines, std::vector<support::DiscFile> files = {}) {
  constexpr emu::u8 kExecBootFile = 0x30;
  files.push_back({"!BOOT", support::as_data(lines + '\r')});
  Data side = support::build_side(files);
  side[0x106] |= kExecBootFile;
  return side;
}

class AcornRig : public testing::Test {
 protected:
  std::string folder() const { return system_ / "revs"; }

  std::string put(const std::string& name, const Data& data) const {
    headless::write_file(folder() + "/" + name, data);
    return folder() + "/" + name;
  }

  void put_real_roms() const {
    for (const char* name : support::kAcornRomNames) put(name, support::read_rom(name));
  }

  std::unique_ptr<Rig> make(Options options = {}) const {
    headless::Config config;
    config.system_directory = system_.path();
    config.options = std::move(options);
    return strict_rig(config);
  }

  std::unique_ptr<Rig> boot(const Data& disc, Options options = {}) const {
    auto frontend = make(std::move(options));
    frontend->insert(disc);
    return frontend;
  }

  static retro_disk_control_ext_callback discs_of(const Rig& frontend) {
    return frontend.record().disk_control.value_or(retro_disk_control_ext_callback{});
  }

  static void swap_disc(Rig& frontend, unsigned index) {
    const auto discs = discs_of(frontend);
    EXPECT_TRUE(frontend.call(discs.set_eject_state, true));
    EXPECT_TRUE(frontend.call(discs.set_image_index, index));
    EXPECT_TRUE(frontend.call(discs.set_eject_state, false));
  }

 private:
  headless::TemporaryDirectory system_;
};

}  // namespace stand_in
