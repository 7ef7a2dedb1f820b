#include "tools/circuit/disc_copy.hpp"

#include <gmock/gmock.h>

#include "revs/disc/content.hpp"
#include "tests/circuit/made_up_lines.hpp"
#include "tests/revs/disc/made_up_track.hpp"

namespace circuit {
namespace {

using support::Data;

using support::as_data;

Data track_named(emu::u32 seed, const std::string& name) {
  return support::with_label(support::made_up_track(seed), name);
}

Data side_with(const Data& second_track, const std::string& menu_item) {
  return support::build_side({{"MENU", as_data("\rPRINT\"  " + menu_item + "\":*LO.LONGWAY\r")},
                              {"A", track_named(1, "Short")},
                              {"LONGWAY", second_track},
                              {"OTHER", support::noise(6000)}});
}

TEST(DiscCopy, ChangesOnlyTheTrackAndItsNameInTheMenuOnEitherSide) {
  const Data track = track_named(3, "\"A\":END and more");
  const Data before = side_with(track_named(2, "Long Way"), "LONG WAY ");
  const Data after = side_with(track, "'A':END A");
  const Data other = support::build_side({{"X", support::noise(9000)}});
  const Data padded = support::resized(track, 4096);
  EXPECT_EQ(copy_disc_with_track(before, "a.ssd", padded, "long").image, after);
  EXPECT_EQ(copy_disc_with_track(support::interleave(before, other), "a.dsd", track, "").image,
            support::interleave(after, other));
  EXPECT_EQ(copy_disc_with_track(support::interleave(other, before), "a.dsd", track, "").image,
            support::interleave(other, after));
  const Data front = support::resized(other, emu::DiscImage::kSideSize);
  EXPECT_EQ(copy_disc_with_track(support::joined(front, before), "a.ssd", track, "").image,
            support::joined(front, after));
}

TEST(DiscCopy, KeepsAMenuItemsFirstLetterIfThatNamesTheFile) {
  const Data image = support::build_side(
      {{"MENU", as_data("\rDATA\" OLD PARK\"\r")}, {"O", track_named(1, "Old Park")}});
  EXPECT_EQ(copy_disc_with_track(image, "a.ssd", track_named(2, "Spa"), "").menu_name, "O: SPA");
  EXPECT_EQ(copy_disc_with_track(image, "a.ssd", track_named(2, "Oval"), "").menu_name, "OVAL");
}

TEST(DiscCopy, LengthensAnImageThatEndsWithTheTrack) {
  const Data image = support::build_side({{"A", track_named(1, "Old")}});
  const DiscCopy copy = copy_disc_with_track(image, "a.ssd", track_named(2, "A longer name"), "");
  EXPECT_EQ(copy.replaced, "Old");
  EXPECT_EQ(revs::examine_disc(copy.image).tracks.at(0).name, "A longer name");
}

TEST(DiscCopy, SaysWhyItCannot) {
  const Data track = track_named(3, "New");
  const auto why = [&](const Data& image, const char* unwanted) {
    return made_up::refusal_of([&] { copy_disc_with_track(image, "a.ssd", track, unwanted); });
  };
  EXPECT_THAT(why(side_with(track_named(2, "Long"), ""), "Spa"),
              testing::HasSubstr("only Short, Long"));
  EXPECT_THAT(why(support::noise(5000), ""), testing::HasSubstr("not a BBC Micro disc"));
}

TEST(DiscCopy, ReplacesOneTrackOnEachRealDisc) {
  for (const char* name :
       {"revs-acornsoft.ssd", "revs-4tracks.ssd", "revs-superior.ssd", "revs-plus.ssd"}) {
    SKIP_WITHOUT_DISC(name);
    const Data image = support::read_disc(name);
    const DiscCopy copy = copy_disc_with_track(image, name, track_named(1, "Monza"), "");
    const revs::Disc disc = revs::examine_disc(copy.image);
    EXPECT_EQ(disc.problem + disc.warning, "");
    EXPECT_EQ(disc.tracks.size(), revs::examine_disc(image).tracks.size());
    EXPECT_THAT(copy.menu_name, testing::EndsWith(disc.tracks.size() > 1 ? "MONZA" : "")) << name;
  }
}

}  // namespace
}  // namespace circuit
