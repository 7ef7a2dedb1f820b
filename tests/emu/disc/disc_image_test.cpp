#include "emu/disc/disc_image.hpp"

#include <gtest/gtest.h>

#include "tests/support/content.hpp"

namespace emu::disc_image_test {
namespace {

using namespace support;
using Layout = DiscImage::Layout;

Data full_side(u32 seed) { return build_side({{"FILE", noise(204'800 - 512, seed)}}); }
Data copy_of(Bytes bytes) { return {bytes.begin(), bytes.end()}; }

TEST(DiscImage, SeparatesTheSidesInEitherLayout) {
  const Data front = full_side(1);
  const Data back = full_side(2);
  for (const Data& image : {interleave(front, back), joined(front, back)}) {
    const DiscImage disc(image);
    EXPECT_EQ(copy_of(disc.side(0)), front);
    EXPECT_EQ(copy_of(disc.side(1)), back);
    EXPECT_EQ(copy_of(disc.sector(1, 79, 9).value_or(DiscImage::Sector{})),
              Data(back.end() - 256, back.end()));
  }
}

TEST(DiscImage, ContentOutweighsSizeAndHint) {
  const Data side = build_side({{"FILE", noise(20'000)}});
  for (const std::size_t size : {15'000, 204'800, 409'600}) {
    EXPECT_EQ(DiscImage::guess_layout(resized(side, size, 0xE5), Layout::kInterleaved),
              Layout::kSequential);
    for (const Data& image : {interleave(side, side), interleave(side, {}), interleave({}, side)})
      EXPECT_EQ(DiscImage::guess_layout(resized(image, size)), Layout::kInterleaved) << size;
  }
}

TEST(DiscImage, HintDecidesWhenOnlyTheFirstTrackIsUsed) {
  for (const Layout hint : {Layout::kSequential, Layout::kInterleaved})
    EXPECT_EQ(DiscImage::guess_layout(resized(build_side({}), 204'800), hint), hint);
}

constexpr std::size_t kTrack = DiscImage::kTrackSize;
using Names = std::vector<std::optional<Layout>>;
const Names kAnyName = {Layout::kSequential, Layout::kInterleaved, std::nullopt};

Data overwritten(Data side, std::size_t at, const Data& bytes) {
  side.resize(std::max(side.size(), at + bytes.size()));
  std::copy(bytes.begin(), bytes.end(), &side[at]);
  return side;
}

Data boot_file_on_track(std::size_t track) {
  Data side =
      build_side({{"!BOOT", noise(40)}, {"GAP", Data(track * kTrack - 768)}, {"!BOOT", noise(40)}});
  side[0x105] = 8;  // Leaves only the last.
  return overwritten(side, 512, Data(256));
}

void expect_layout(const Data& image, Layout layout, const Names& names) {
  for (const std::optional<Layout>& named : names) {
    EXPECT_EQ(DiscImage::guess_layout(image, named), layout)
        << image.size() << " bytes, named " << (named ? static_cast<int>(*named) : -1);
  }
}

void expect_sequential_however_padded(const Data& side, const Names& names) {
  for (const std::size_t size : {side.size(), std::size_t{204'800}, std::size_t{1 << 20}}) {
    for (const u8 padding : Data{0x00, 0xE5})
      expect_layout(resized(side, size, padding), Layout::kSequential, names);
  }
}

TEST(DiscImage, ABlankTrackIsNotASecondSide) {
  for (const std::size_t length : {6000, 7168, 20'000}) {
    expect_sequential_however_padded(
        overwritten(build_side({{"FILE", noise(length)}}), kTrack, Data(kTrack)),
        {Layout::kSequential, std::nullopt});
  }
  const Data with_raw_track =
      joined(resized(build_side({{"FILE", Data(4608)}}), 2 * kTrack), noise(kTrack));
  expect_layout(resized(with_raw_track, 204'800), Layout::kSequential, {Layout::kSequential});
}

TEST(DiscImage, ACatalogueInAFileIsNotASecondSide) {
  for (const Data& inner : {build_side({}), build_side({{"INNER", noise(9000)}})}) {
    for (const std::size_t length : {20'000, 204'288}) {
      expect_sequential_however_padded(
          overwritten(build_side({{"FILE", noise(length)}}), kTrack, resized(inner, 512)),
          {Layout::kSequential, std::nullopt});
    }
  }
}

TEST(DiscImage, ALoneFileIsFoundOnAnyTrack) {
  for (const std::size_t track : {1, 2, 20, 39, 40, 79}) {
    SCOPED_TRACE(track);
    const Data side = boot_file_on_track(track);
    expect_sequential_however_padded(side, kAnyName);
    expect_layout(interleave(side, {}), Layout::kInterleaved, {Layout::kInterleaved, std::nullopt});
  }
}

TEST(DiscImage, ASecondSideMayHoldRawData) {
  const Data side = build_side({{"FILE", noise(20'000)}});
  for (const std::size_t raw : {256, 30'000, 204'800}) {
    const Data image = interleave(side, noise(raw, 2));
    expect_layout(image, Layout::kInterleaved, {Layout::kInterleaved, std::nullopt});
    for (const std::size_t size : {15 * kTrack, 80 * kTrack, std::size_t{1 << 20}})
      expect_layout(resized(image, size), Layout::kInterleaved, {Layout::kInterleaved});
    expect_layout(joined(resized(side, 204'800), noise(raw, 2)), Layout::kSequential,
                  {Layout::kSequential});
  }
}

TEST(DiscImage, AMisnamedImageIsReadByItsCatalogues) {
  const Data side = build_side({{"FILE", noise(20'000)}});
  const Data much_used = joined(side, noise(150'000, 2));  // by files since deleted
  expect_sequential_however_padded(side, kAnyName);
  for (const Data& front : {side, much_used, full_side(3)}) {
    expect_layout(joined(resized(front, 204'800), side), Layout::kSequential, kAnyName);
    for (const Data& back : {Data{}, build_side({}), side, much_used})
      expect_layout(interleave(front, back), Layout::kInterleaved, kAnyName);
  }
  expect_layout(resized(interleave(side, side), 16 * kTrack), Layout::kInterleaved, kAnyName);
}

TEST(DiscImage, WhatIsCutOffReadsAsZeros) {
  const DiscImage disc(build_side({{"FILE", {1, 2, 3}}}));
  EXPECT_EQ(disc.sector(0, 0, 2), (DiscImage::Sector{1, 2, 3}));
  EXPECT_EQ(disc.sector(0, 79, 9), DiscImage::Sector{});
}

TEST(DiscImage, HasNoSectorsOffTheDisc) {
  const DiscImage disc(full_side(1));
  for (const auto& [side, track, sector] : std::vector<std::array<int, 3>>{
           {1, 0, 0}, {2, 0, 0}, {-1, 0, 0}, {0, 80, 0}, {0, -1, 0}, {0, 0, 10}, {0, 0, -1}})
    EXPECT_FALSE(disc.sector(side, track, sector)) << side << ' ' << track << ' ' << sector;
}

}  // namespace
}  // namespace emu::disc_image_test
