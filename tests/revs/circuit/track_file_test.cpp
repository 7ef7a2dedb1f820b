#include "revs/circuit/track_file.hpp"

#include <gtest/gtest.h>

#include "tests/revs/disc/made_up_track.hpp"
#include "tests/support/property.hpp"

namespace revs::track_test {
namespace {

using namespace support;

TEST(Track, IsFoundAmongAnyBytes) {
  check_property([](const Data& before, const Data& after, u32 seed) {
    const auto sites = find_track_sites(joined(joined(before, made_up_track(seed)), after));
    RC_ASSERT(sites.size() == 1U);
    RC_ASSERT(sites[0].intact);
    RC_ASSERT(sites[0].offset == before.size());
  });
}

TEST(Track, ChecksumAloneIsNotEnough) {
  Data zeros(kTrackSize);
  EXPECT_TRUE(find_track_sites(with_checksum(zeros)).empty());
  zeros[0x722] = 0x60;
  EXPECT_TRUE(find_track_sites(with_checksum(zeros)).empty());

  Data no_hook = made_up_track();
  no_hook[0x722] = 0;
  EXPECT_TRUE(find_track_sites(with_checksum(no_hook)).empty());
  EXPECT_TRUE(find_track_sites(noise(1 << 20)).empty());
}

TEST(Track, LabelGivesAwayADamagedOne) {
  Data track = with_label(made_up_track(), "Monza");
  track[100] ^= 1;
  const auto sites = find_track_sites(track);
  ASSERT_EQ(sites.size(), 1U);
  EXPECT_FALSE(sites[0].intact);
}

TEST(Track, IsNamedByItsLabelOrElseItsFile) {
  const Data track = made_up_track();
  const auto name = [](const Data& bytes) { return read_track(bytes, "FILE").name; };
  EXPECT_EQ(name(with_label(track, "Monza")), "Monza");
  EXPECT_EQ(name(with_label(track, "\x83 Spa 100%  ")), "Spa 100%");
  EXPECT_EQ(name(with_label(track, std::string(40, 'x'))), std::string(24, 'x'));
  EXPECT_EQ(name(with_label(track, "  ")), "FILE");
  EXPECT_EQ(name(joined(track, as_data("REVSMon"))), "FILE");
  EXPECT_EQ(name(track), "FILE");
  EXPECT_EQ(read_track(track, "").name, "Unnamed track");
}

TEST(Track, AKnownNameDoesNotMakeAKnownTrack) {
  EXPECT_TRUE(is_new_circuit(read_track(with_label(made_up_track(), "Silverstone"), "").id));
}

}  // namespace
}  // namespace revs::track_test
