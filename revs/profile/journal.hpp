// The one way into the save file. Whatever a player does that should be kept is a numbered event,
// which puts some chunks. The event shows at once in present(), and reaches the file when no
// rollback can undo it: at the end of its own frame, unless run-ahead or netplay is taking
// snapshots.
//
// The state counts events. So when a snapshot is restored, the events numbered after its count
// never happened, and are dropped. Loading a state or resetting never writes the file.
#pragma once

#include "revs/profile/save_file.hpp"

namespace revs {

class Journal {
 public:
  Journal();

  SaveFile& file() { return file_; }
  const SaveFile& file() const { return file_; }
  /// Reads the file if the frontend has put a new one there. Returns whether it had.
  bool read_file();

  /// The chunks with every event so far, and with only those that are beyond rollback.
  const ChunkStore& present() const { return present_; }
  const ChunkStore& kept() const { return kept_; }
  /// This changes whenever either of those does.
  u32 revision() const { return revision_; }

  /// The chunks that follow belong to the event with this number.
  void begin_event(u32 number) { event_ = number; }
  /// The same for something done outside the frames, which no rollback undoes.
  void begin_lasting_event() { event_ = kLasting; }
  /// Returns false, and changes nothing, if the file has no room for the chunk.
  bool put(const Chunk& chunk);

  /// The frontend has taken or restored a snapshot, and may go back by this many frames.
  void expect_rollback(int frames) { rollback_frames_ = frames_at_risk_ = frames; }
  /// The frontend has gone back to when there had been this many events.
  void roll_back_to(u32 count);
  /// No rollback can undo the events so far, as when the player has loaded a state or reset.
  void confirm();

  /// Writes the events that are beyond rollback.
  void keep_confirmed();
  /// The same, and counts the frame.
  void end_frame();

  /// For an unusable file, once a copy of it is safe: writes it anew, with what has been done since
  /// the game was loaded.
  void replace_file();
  /// Whether the player has asked for that, beyond rollback, since the last call.
  bool take_request_to_replace_file();

 private:
  static constexpr u32 kLasting = 0;

  struct Entry {
    u32 event;
    int frames_to_wait;
    u32 tag;
    u32 key;
    std::size_t size;  // of its data, which follows that of the entry before it in `data_`
  };

  void rebuild_present();

  SaveFile file_;
  ChunkStore kept_;
  ChunkStore present_;
  std::vector<Entry> entries_;  // the puts that are not yet kept, the oldest first
  std::vector<u8> data_;
  u32 event_ = kLasting;
  u32 revision_ = 0;
  int rollback_frames_ = 0;
  int frames_at_risk_ = 0;  // until the latest snapshot is too old to be restored
};

}  // namespace revs
