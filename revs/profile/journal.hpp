// The only way into the save file. Run-ahead and netplay run frames that they may later undo, by
// loading an earlier state: a rollback. The file must not keep anything from such a frame.
//
// So each thing that a player does which should be kept is a numbered event, which puts some
// chunks. The event shows at once in present(), but reaches the file only when no rollback can undo
// it. With no run-ahead or netplay, that is at the end of its own frame.
//
// The save state holds the count of events. After a rollback, the events numbered above that count
// never happened, and are dropped. Loading a state or resetting never writes to the file.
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

  /// present() has the chunks of every event so far, and kept() only those of events that are
  /// beyond rollback.
  const ChunkStore& present() const { return present_; }
  const ChunkStore& kept() const { return kept_; }
  /// This changes whenever either of those does.
  u32 revision() const { return revision_; }

  /// The chunks that follow belong to the event with this number.
  void begin_event(u32 number) { event_ = number; }
  /// Like begin_event(), for something that is done between frames, which no rollback undoes.
  void begin_lasting_event() { event_ = kLasting; }
  /// Returns false, and changes nothing, if the file has no room for the chunk.
  bool put(const Chunk& chunk);

  /// Called when the frontend saves or loads a state for run-ahead or netplay, and may go back by
  /// this many frames.
  void expect_rollback(int frames) { rollback_frames_ = frames_at_risk_ = frames; }
  /// Called when the frontend has gone back to a state in which there had been this many events.
  void roll_back_to(u32 count);
  /// Declares that no rollback can undo the events so far, as when the player has loaded a state or
  /// reset.
  void confirm();

  /// Writes the events that are beyond rollback.
  void keep_confirmed();
  /// Calls keep_confirmed(), and counts one frame off each event's wait.
  void end_frame();

  /// Overwrites an unusable file with what has been done since the game was loaded. Call it only
  /// once a copy of the old file is safe.
  void replace_file();
  /// Whether the player has asked for replace_file() since the last call, in an event that is
  /// beyond rollback.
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
  int frames_at_risk_ = 0;  // until the latest rollback state is too old to be loaded
};

}  // namespace revs
