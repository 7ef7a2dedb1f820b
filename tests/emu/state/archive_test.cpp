#include "emu/state/archive.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <vector>

namespace emu {
namespace {

struct ArchiveSample {
  enum class Gear : u8 { kReverse, kFirst };
  u16 address = 0;
  i32 offset = 0;
  bool flag = false;
  Gear gear = Gear::kReverse;
  std::array<u8, 2> bytes{};

  template <class Archive>
  void serialize(Archive& archive) {
    archive(address, offset, flag, gear, bytes);
    archive.require(gear <= Gear::kFirst);
  }
};

const std::vector<u8> sample_bytes = {0x12, 0x34, 0xFF, 0xFF, 0xFF, 0xFE, 1, 1, 7, 8};

bool loads_as_sample(const std::vector<u8>& bytes) {
  ArchiveSample sample;
  Reader reader(bytes);
  reader(sample);
  return reader.ok();
}

TEST(Archive, WritesBigEndian) {
  ArchiveSample sample{0x1234, -2, true, ArchiveSample::Gear::kFirst, {7, 8}};
  std::vector<u8> bytes(10);
  Writer writer(bytes);
  writer(sample);
  EXPECT_TRUE(writer.ok());
  EXPECT_EQ(bytes, sample_bytes);
}

TEST(Archive, ReadsBigEndian) {
  ArchiveSample sample;
  Reader reader(sample_bytes);
  reader(sample);
  EXPECT_TRUE(reader.ok());
  EXPECT_EQ(sample.address, 0x1234);
  EXPECT_EQ(sample.offset, -2);
  EXPECT_TRUE(sample.flag);
  EXPECT_THAT(sample.bytes, testing::ElementsAre(7, 8));
}

TEST(Archive, RefusesShortInputAndValuesOutOfRange) {
  EXPECT_FALSE(loads_as_sample({sample_bytes.begin(), sample_bytes.end() - 1}));
  for (const int field : {6, 7}) {
    std::vector<u8> bytes = sample_bytes;
    bytes[field] = 2;
    EXPECT_FALSE(loads_as_sample(bytes));
  }
}

TEST(Archive, GivesALaterFieldItsDefaultWhenReadingAnOlderVersion) {
  const std::vector<u8> bytes = {1, 2, 3};
  const auto read_as = [&bytes](u16 version) {
    std::array<u8, 3> fields = {9, 9, 9};
    Reader reader(bytes, version);
    reader(fields[0]);
    reader.since(3, fields[1], 50);
    reader(fields[2]);
    return fields;
  };
  EXPECT_THAT(read_as(2), testing::ElementsAre(1, 50, 2));
  EXPECT_THAT(read_as(3), testing::ElementsAre(1, 2, 3));
}

TEST(Archive, ReadsARemovedFieldOnlyFromTheVersionsThatHadIt) {
  const std::vector<u8> bytes = {7};
  const auto read_as = [&bytes](u16 version) {
    return Reader(bytes, version).removed(2, 4, u8{50});
  };
  EXPECT_THAT((std::array{read_as(1), read_as(2), read_as(3), read_as(4)}),
              testing::ElementsAre(50, 7, 7, 50));
}

TEST(Archive, StopsWritingAtTheEndOfItsBuffer) {
  ArchiveSample sample;
  std::vector<u8> bytes(10, 0xAA);
  Writer writer(Span<u8>(bytes).subspan(0, 9));
  writer(sample);
  EXPECT_FALSE(writer.ok());
  EXPECT_EQ(bytes[9], 0xAA);
}

}  // namespace
}  // namespace emu
