// Chunks, the file that holds them, and when the journal writes it.
#include "revs/profile/journal.hpp"

#include <gtest/gtest.h>

#include "tests/support/content.hpp"

namespace revs::journal_test {
namespace {

using support::Data;

Data data_of(const ChunkStore& chunks, u32 key, u32 tag = kNameChunk) {
  const Bytes data = chunks.find(tag, key).value_or(Chunk{}).data;
  return {data.begin(), data.end()};
}

TEST(ChunkStore, AddsReplacesAndRemovesByTagAndKey) {
  ChunkStore chunks(100);
  chunks.put({kNameChunk, 1, Data{1}});
  chunks.put({kNameChunk, 2, Data{2}});
  chunks.put({kWingsChunk, 1, Data{3}});
  chunks.put({kNameChunk, 1, Data{4, 5}});
  chunks.put({kNameChunk, 2, {}});
  EXPECT_EQ(data_of(chunks, 1), (Data{4, 5}));
  EXPECT_FALSE(chunks.find(kNameChunk, 2));
  EXPECT_FALSE(chunks.differs({kWingsChunk, 1, Data{3}}));
  EXPECT_EQ(chunks.all().size(), 2 * Chunk::kHeaderSize + 3);
}

TEST(ChunkStore, AChunkThatDoesNotFitChangesNothing) {
  ChunkStore chunks(Chunk::kHeaderSize + 2);
  EXPECT_TRUE(chunks.put({kNameChunk, 0, Data{1, 2}}));
  EXPECT_FALSE(chunks.put({kNameChunk, 0, Data{1, 2, 3}}));
  EXPECT_FALSE(chunks.put({kNameChunk, 1, Data{1}}));
  EXPECT_EQ(data_of(chunks, 0), (Data{1, 2}));
}

class Journalling : public testing::Test {
 protected:
  static constexpr int kRollback = 3;

  Journalling() { journal.read_file(); }

  /// Each event puts one chunk, which has its number for a key.
  void happen(u32 event) {
    journal.begin_event(event);
    journal.put({kNameChunk, event, Data{1}});
  }

  void run(int frames) {
    while (frames-- > 0) journal.end_frame();
  }

  bool file_has(u32 key, u32 tag = kNameChunk) {
    SaveFile copy = journal.file();
    ChunkStore chunks(SaveFile::kSize);
    copy.read(chunks);
    return chunks.find(tag, key).has_value();
  }

  Journal journal;
};

TEST_F(Journalling, AnEventShowsAtOnceAndIsWrittenAtTheEndOfItsFrame) {
  happen(1);
  EXPECT_TRUE(journal.present().find(kNameChunk, 1));
  EXPECT_FALSE(file_has(1));
  run(1);
  EXPECT_TRUE(file_has(1));
}

TEST_F(Journalling, AnEventWaitsForAsLongAsARollbackCouldUndoIt) {
  journal.expect_rollback(kRollback);
  happen(1);
  run(kRollback);
  EXPECT_FALSE(file_has(1));
  run(1);
  EXPECT_TRUE(file_has(1));
  happen(2);
  run(1);
  EXPECT_TRUE(file_has(2)) << "the snapshot is too old by now";
}

TEST_F(Journalling, ARollbackDropsOnlyTheLaterEventsAndNoLastingOne) {
  journal.expect_rollback(kRollback);
  happen(1);
  happen(2);
  journal.begin_lasting_event();
  journal.put({kNameChunk, 9, Data{9}});
  journal.roll_back_to(1);
  EXPECT_FALSE(journal.present().find(kNameChunk, 2));
  EXPECT_EQ(data_of(journal.present(), 9), Data{9});
  run(kRollback + 1);
  EXPECT_TRUE(file_has(1) && file_has(9));
  EXPECT_FALSE(file_has(2));
}

TEST_F(Journalling, ConfirmingPutsEventsBeyondRollbackButWritesNothingItself) {
  journal.expect_rollback(kRollback);
  happen(1);
  journal.confirm();
  journal.roll_back_to(0);
  EXPECT_FALSE(file_has(1));
  run(1);
  EXPECT_TRUE(file_has(1));
}

TEST_F(Journalling, AChunkThatLastsOnlyWhileLoadedNeverReachesTheFile) {
  journal.put({kNetplayOptionChunk, 0, Data{1}});
  happen(1);
  run(1);
  EXPECT_TRUE(journal.kept().find(kNetplayOptionChunk, 0));
  EXPECT_FALSE(file_has(0, kNetplayOptionChunk));
}

TEST_F(Journalling, TheLargestChunkThatIsTakenCanBeReadBack) {
  Data data = support::noise(SaveFile::kSize);
  while (!journal.put({kNameChunk, 0, data})) data.pop_back();
  EXPECT_GT(data.size(), SaveFile::kSize - 100);
  run(1);
  journal.file().bytes()[0] ^= 1;  // so that only the index can vouch for the chunk
  EXPECT_TRUE(file_has(0));
}

}  // namespace
}  // namespace revs::journal_test
