#include "emu/disc/dfs.hpp"

#include <gtest/gtest.h>

#include "tests/emu/disc/watford_side.hpp"

namespace emu::dfs {
namespace {

TEST(Dfs, UnpacksAnEntry) {
  support::Data side = support::build_side({{"A?\x01z", {}}});
  side[15] = 'W' | 0x80;
  const support::Data details = {0x00, 0x19, 0x23, 0x80, 0x34, 0x12, 0b11'01'10'01, 0x05};
  std::copy(details.begin(), details.end(), &side[0x108]);

  const std::vector<File> files = read_catalogue(side);
  ASSERT_EQ(files.size(), 1U);
  EXPECT_EQ(files[0].name, "A??z");
  EXPECT_EQ(files[0].directory, 'W');
  EXPECT_EQ(files[0].load_address, 0x21900U);
  EXPECT_EQ(files[0].exec_address, 0x38023U);
  EXPECT_EQ(files[0].length, 0x11234U);
  EXPECT_EQ(files[0].offset, 0x10500U);
  EXPECT_TRUE(files[0].contents(side).empty());
}

TEST(Dfs, ReadsAFullCatalogue) {
  const support::Data side = support::build_side({31, {"SEVENCH", {42}}});
  const std::vector<File> files = read_catalogue(side);
  ASSERT_EQ(files.size(), 31U);
  for (const File& file : files) {
    EXPECT_EQ(file.name, "SEVENCH");
    EXPECT_EQ(file.contents(side)[0], 42);
  }
}

TEST(Dfs, AcceptsAnyDeclaredSize) {
  support::Data side = support::build_side({{"!BOOT", {1}}, {"GAME", support::noise(150'000)}});
  for (int sectors = 0; sectors < 1024; ++sectors) {
    side[0x106] = high_byte(sectors) | 0x30;
    side[0x107] = low_byte(sectors);
    ASSERT_TRUE(is_formatted(side)) << sectors;
    ASSERT_EQ(declared_size(side), sectors * kSectorSize);
  }
}

TEST(Dfs, ReadsBothCataloguesOfAWatfordDisc) {
  for (const std::size_t in_first : {0, 1, 31}) {
    support::Data side = support::watford_side({in_first, {"FIRST", {1}}}, {31, {"SECOND", {2}}});
    const std::vector<File> files = read_catalogue(side);
    ASSERT_EQ(files.size(), in_first + 31);
    for (const File& file : files) EXPECT_EQ(file.contents(side)[0], file.name == "FIRST" ? 1 : 2);
    EXPECT_EQ(catalogue_size(side), 1024U);
    side[0x106] = side[0x107] = 0;
    EXPECT_TRUE(is_formatted(side));
    EXPECT_EQ(read_catalogue(support::resized(side, 1023)).size(), in_first);
  }
}

TEST(Dfs, DoesNotTakeAFileForASecondCatalogue) {
  const support::Data watford = support::watford_side({}, {{"INNER", {2}}});
  const support::Data file(watford.begin() + 512, watford.end());
  EXPECT_EQ(read_catalogue(support::build_side({{"OUTER", file}})).size(), 1U);
}

TEST(Dfs, TellsACatalogueFromOtherData) {
  EXPECT_TRUE(is_formatted(support::build_side({})));
  EXPECT_TRUE(is_formatted(support::build_side({{"A", {1}}})));
  EXPECT_FALSE(is_formatted(support::resized(support::build_side({}), 511)));
  for (int byte = 0; byte < 256; ++byte)
    EXPECT_FALSE(is_formatted(support::Data(512, low_byte(byte)))) << byte;
  for (u32 seed = 0; seed < 1000; ++seed) EXPECT_FALSE(is_formatted(support::noise(512, seed)));
}

}  // namespace
}  // namespace emu::dfs
