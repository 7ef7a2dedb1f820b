// Playlists, and the frontend's Disc Control menu.
#include <gmock/gmock.h>

#include "tests/play/acorn_rig.hpp"
#include "tests/play/each_disc.hpp"
#include "tests/support/made_up_game.hpp"

namespace stand_in::disc_set_test {
namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

class DiscSet : public AcornRig {
  UpToDate frontends_;

 protected:
  void SetUp() override {
    for (const char* name : kAcornRomNames) put(name, made_up_rom());
    put("a.ssd", typing_disc("A"));
    put("more/b é.dsd", typing_disc("B"));
  }

  bool load(const std::string& playlist) {
    return frontend->load_file(put("set.M3U", as_data(playlist)));
  }

  std::vector<std::string> labels() {
    std::vector<std::string> names(frontend->call(discs.get_num_images));
    for (unsigned i = 0; i < names.size(); ++i) {
      std::array<char, 32> label{};
      frontend->call(discs.get_image_label, i, label.data(), label.size());
      names[i] = label.data();
    }
    return names;
  }

  /// Revs, and its 4 Tracks disc as it was sold: without the program.
  std::string put_revs_set() const {
    Data tracks = read_disc(kFourTracksDisc);
    tracks[0x105] -= 8;  // The program is the catalogue's first file.
    for (const int sector : {0, 256}) std::copy_n(&tracks[sector + 16], 240, &tracks[sector + 8]);
    put("tracks.ssd", tracks);
    put("revs.ssd", read_disc(kAcornsoftDisc));
    return put("revs.m3u", as_data("tracks.ssd\nrevs.ssd\n"));
  }

  std::unique_ptr<Rig> frontend = make();
  retro_disk_control_ext_callback discs = discs_of(*frontend);
};

TEST_F(DiscSet, APlaylistMayBeWrittenInManyWays) {
  for (const std::string& playlist :
       std::vector<std::string>{"a.ssd\nmore/b é.dsd",
                                "\xEF\xBB\xBF"
                                "a.ssd\r\nmore\\b é.dsd\r\n\r\n",
                                "#EXTM3U\r#EXTINF:0,A\r a.ssd\t\r\"./more/b é.dsd\"|Second\r",
                                folder() + "/a.ssd\n../revs/more/b é.dsd\n"}) {
    ASSERT_TRUE(load(playlist)) << playlist;
    EXPECT_THAT(labels(), ElementsAre("a.ssd", "b é.dsd")) << playlist;
  }
  EXPECT_TRUE(load("A.SSD"));
}

TEST_F(DiscSet, ABadPlaylistIsRefusedWithItsCause) {
  put("tape.uef", as_data("UEF File!"));
  std::string many;
  while (many.size() < 200) many += "a.ssd\n";
  for (const auto& [playlist, cause] : std::vector<std::pair<std::string, std::string>>{
           {"", "names no disc"},
           {"# a.ssd\n\n", "names no disc"},
           {"a.ssd\nc.ssd", "Cannot read c.ssd in " + folder()},
           {"more", "Cannot read more"},
           {"tape.uef", "tape.uef: This is a tape"},
           {"set.M3U", "set.M3U: The file is too short"},
           {{"\xFF\xFE"
             "a\0",
             4},
            "Save it as UTF-8"},
           {many, "more than 32 discs"},
           {std::string(2000, 'a'), "too long"},
           {std::string(2 << 20, '\n'), "over 1 MiB"}}) {
    EXPECT_FALSE(load(playlist)) << cause;
    EXPECT_THAT(frontend->record().messages.back(), HasSubstr(cause));
  }
}

TEST_F(DiscSet, DiscsChangeOnlyWhileEjectedAndAStateRemembersWhich) {
  EXPECT_FALSE(frontend->call(discs.set_eject_state, true)) << "nothing is loaded";
  ASSERT_TRUE(load("a.ssd\nmore/b é.dsd"));
  EXPECT_FALSE(frontend->call(discs.set_image_index, 1U));
  swap_disc(*frontend, 1);
  const Data second = frontend->save_state();
  swap_disc(*frontend, 1000);
  EXPECT_EQ(frontend->call(discs.get_image_index), 2U) << "which means none";
  frontend->run();
  ASSERT_TRUE(frontend->load_state(second));
  EXPECT_EQ(frontend->call(discs.get_image_index), 1U);

  ASSERT_TRUE(load("more/b é.dsd\na.ssd"));
  swap_disc(*frontend, 1);
  ASSERT_TRUE(frontend->load_state(second));
  EXPECT_EQ(frontend->call(discs.get_image_index), 0U);
}

TEST_F(DiscSet, DiscsCanBeAddedAndRemoved) {
  ASSERT_TRUE(load("a.ssd"));
  ASSERT_TRUE(frontend->call(discs.add_image_index));
  const auto replace = [&](unsigned index, const std::string& name) {
    const std::string path = folder() + "/" + name;
    const retro_game_info game = {path.c_str(), nullptr, 0, nullptr};
    return frontend->call(discs.replace_image_index, index, &game);
  };
  EXPECT_FALSE(replace(1, "set.M3U"));
  EXPECT_FALSE(replace(2, "a.ssd"));
  EXPECT_TRUE(replace(1, "more/b é.dsd"));
  swap_disc(*frontend, 1);
  EXPECT_TRUE(frontend->call(discs.replace_image_index, 0U, nullptr));
  EXPECT_THAT(labels(), ElementsAre("b é.dsd"));
  EXPECT_EQ(frontend->call(discs.get_image_index), 0U);
}

TEST_F(DiscSet, TheBuiltInOsOffersTheTracksOfEveryDisc) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  SKIP_WITHOUT_DISC(kFourTracksDisc);
  ASSERT_TRUE(frontend->load_file(put_revs_set()));
  frontend->run();
  const headless::Bytes track_page = frontend->save_state();
  for (const auto& [presses, circuit] :
       {std::pair{"pad.a", kSilverstone}, {"5 space", kSnetterton}}) {
    ASSERT_TRUE(frontend->load_state(track_page));
    frontend->tap(presses);
    wait_for_first_menu(*frontend);
    Rig alone({}, read_disc(circuit == kSilverstone ? kAcornsoftDisc : kFourTracksDisc));
    ASSERT_TRUE(alone.load_state(frontend->save_state()));
    EXPECT_EQ(alone.twin().game().circuit(), circuit);
  }

  // With no game left to choose from, the menu cannot stay.
  frontend->reset();
  EXPECT_TRUE(frontend->call(discs.replace_image_index, 1U, nullptr));
  frontend->run();
  EXPECT_EQ(frontend->picture().width, 672U);
}

TEST_F(DiscSet, TheFourTracksDiscAsksForRevsAndGetsIt) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  SKIP_WITHOUT_DISC(kFourTracksDisc);
  SKIP_WITHOUT_ACORN_ROMS();
  put_real_roms();
  frontend->set_option("revs_os", "acorn");
  ASSERT_TRUE(frontend->load_file(put_revs_set()));
  frontend->wait_for_page("SNETTERTON", 1000);
  play_unwatched(*frontend, "tap 4\nwait 50\ntap space");
  frontend->wait_for_page("INSERT REVS DISC", 500);
  swap_disc(*frontend, 1);
  play_unwatched(*frontend, "tap space");
  frontend->wait_for_page("COMPETITION", 1000);

  const auto wanted = strict_rig_with(kFourTracksDisc, with_track("snetterton"));
  wait_for_first_menu(*wanted);
  const headless::Memory track = wanted->system_ram();
  EXPECT_TRUE(std::equal(&track[0x5300], &track[0x5400], &frontend->system_ram()[0x5300]));
}

}  // namespace
}  // namespace stand_in::disc_set_test
