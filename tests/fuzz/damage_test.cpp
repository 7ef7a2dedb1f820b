// One damaged byte of a save file costs at most the chunk that it is in. Where the core cannot tell
// which that is, it leaves the file alone and offers a fresh start that keeps a copy.
#include <gmock/gmock.h>
#include <zlib.h>

#include "emu/state/archive.hpp"
#include "revs/profile/profile.hpp"
#include "tests/support/content.hpp"

namespace revs::damage_test {
namespace {

using support::Data;
using testing::HasSubstr;

Profile profile_from(const Data& file) {
  Profile profile;
  std::copy(file.begin(), file.end(), profile.save_ram().begin());
  profile.read_file();
  return profile;
}

/// It has no index.
Data file_of_version_1_1() {
  Data file(SaveFile::kSize);
  gzFile packed = gzopen(FIXTURES "/1.1.0/save_ram.gz", "rb");
  EXPECT_GT(gzread(packed, file.data(), SaveFile::kSize), 0);
  gzclose(packed);
  return file;
}

/// The same, after this version has added to it.
Data present_file() {
  Profile profile = profile_from(file_of_version_1_1());
  profile.keep_calibration(1, {});
  profile.keep_pad_keys(1985, {});
  profile.journal().end_frame();
  return {profile.save_ram().begin(), profile.save_ram().end()};
}

void expect_a_way_on(Profile& profile, const Data& damaged) {
  ASSERT_THAT(profile.take_message(),
              testing::AllOf(HasSubstr("records are hidden"), HasSubstr("fresh start"),
                             HasSubstr("keeps a copy")));
  Journal& journal = profile.journal();
  profile.ask_for_fresh_start();
  profile.keep_calibration(2, {});
  journal.end_frame();
  ASSERT_TRUE(std::equal(damaged.begin(), damaged.end(), profile.save_ram().begin()))
      << "the file changed before it could be copied";
  ASSERT_TRUE(journal.take_request_to_replace_file());
  journal.replace_file();
  ASSERT_TRUE(profile_from({profile.save_ram().begin(), profile.save_ram().end()}).calibration(2));
}

/// Returns how many chunks were lost.
int expect_loss_only_at(std::size_t offset, Profile& profile, const ChunkStore& whole) {
  int lost = 0;
  std::size_t begins = FileHeader::kSize;
  for (Bytes rest = whole.all(); const auto chunk = take_chunk(rest);) {
    const std::size_t ends = begins + Chunk::kHeaderSize + chunk->data.size();
    if (profile.journal().kept().differs(*chunk)) {
      EXPECT_TRUE(offset >= begins && offset < ends) << "another chunk was lost";
      EXPECT_FALSE(profile.journal().kept().find(chunk->tag, chunk->key)) << "it was believed";
      ++lost;
    }
    begins = ends;
  }
  const std::string message = profile.take_message();
  if (lost == 0) {
    EXPECT_EQ(message, "");
  } else {
    EXPECT_THAT(message, testing::ContainsRegex("which lost .+\\. The rest is kept\\. .+\\.$"));
    EXPECT_THAT(message, testing::Not(HasSubstr("later version"))) << "the chunk has no name";
  }
  return lost;
}

struct Outcomes {
  int chunks_lost = 0;
  int fresh_starts = 0;
};

/// The stride is for the part of the file that is in use, after its header. Each byte is damaged in
/// one bit, and which one varies.
Outcomes damage_bytes(Data file, std::size_t stride) {
  const Profile whole = profile_from(file);
  FileHeader header;
  emu::Reader{file}(header);
  const std::size_t used = FileHeader::kSize + header.body_size;
  const auto step_from = [&](std::size_t offset) -> std::size_t {
    if (offset < FileHeader::kSize + Chunk::kHeaderSize) return 1;
    return offset < used ? stride : stride * stride;
  };
  Outcomes outcomes;
  for (std::size_t offset = 0; offset < file.size() && !testing::Test::HasFailure();
       offset += step_from(offset)) {
    SCOPED_TRACE(offset);
    const u8 right = std::exchange(file[offset], file[offset] ^ emu::low_byte(1 << offset % 8));
    Profile profile = profile_from(file);
    if (profile.can_save()) {
      outcomes.chunks_lost += expect_loss_only_at(offset, profile, whole.journal().kept());
    } else {
      ++outcomes.fresh_starts;
      expect_a_way_on(profile, file);
    }
    file[offset] = right;
  }
  return outcomes;
}

/// The parameter is the stride.
using DamagedSaveFile = testing::TestWithParam<std::size_t>;

TEST_P(DamagedSaveFile, LosesOnlyTheDamagedChunk) {
  const Outcomes outcomes = damage_bytes(present_file(), GetParam());
  EXPECT_GT(outcomes.chunks_lost, 0);
  EXPECT_EQ(outcomes.fresh_starts, 0);
}

TEST_P(DamagedSaveFile, WithNoIndexIsLeftAloneUntilAFreshStart) {
  EXPECT_GT(damage_bytes(file_of_version_1_1(), GetParam()).fresh_starts, 0);
}

INSTANTIATE_TEST_SUITE_P(SomeBytes, DamagedSaveFile, testing::Values(23));
INSTANTIATE_TEST_SUITE_P(SlowEveryByte, DamagedSaveFile, testing::Values(1));

}  // namespace
}  // namespace revs::damage_test
