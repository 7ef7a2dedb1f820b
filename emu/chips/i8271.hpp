// The Intel 8271 floppy disc controller, without DMA, and one double-sided drive as its drive 0.
//
//   register  read    write
//   0         status  command: two drive-select bits, then six of opcode
//   1         result  parameter
//   2                 reset
//   4-7       data    data
//
// Bytes come at the true rate, but seeks and the wait for a sector take next to no time. Every disc
// is write-protected. Left out: the scan commands, which need DMA, bad tracks and the index pulse.
#pragma once

#include <array>

#include "emu/base/types.hpp"
#include "emu/disc/disc_image.hpp"

namespace emu {

class I8271 {
 public:
  enum Register : u8 { kStatus = 0, kCommand = 0, kResult = 1, kParameter = 1, kReset, kData = 4 };

  enum Status : u8 { kDataRequest = 0x04, kInterrupt = 0x08, kResultFull = 0x10, kBusy = 0x80 };

  enum Result : u8 {
    kGood = 0x00,
    kLateData = 0x0A,
    kDataCrcError = 0x0E,
    kNotReady = 0x10,
    kWriteProtected = 0x12,
    kSectorNotFound = 0x18,
  };

  /// Single density has a byte every 64 microseconds.
  static constexpr Cycles kByteCycles = 128;

  // Run the chip up to `now` before an access. `disc` is null when the drive is empty.
  u8 read(int reg);
  void write(Cycles now, int reg, u8 value, const DiscImage* disc);
  void run_until(Cycles now, const DiscImage* disc);
  void reset();

  /// The chip latches "not ready" until it is next asked, which is how DFS notices a new disc.
  void door_opened() { was_not_ready_ = true; }

  /// When the running command will next do something, or kNever.
  Cycles next_event() const { return next_step_; }

  bool interrupt() const { return (status_ & kInterrupt) != 0; }

  bool in_step_with(Cycles now) const { return next_step_ > now; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(status_, command_, result_, data_, parameters_, parameter_count_, special_);
    archive(head_, sector_, records_left_, position_, next_step_, was_not_ready_);
    archive.require(parameter_count_ <= parameters_.size() && head_ < DiscImage::kTracks);
    archive.since(2, stops_at_, kNever);
    archive.require_time(next_step_);
  }

 private:
  int opcode() const { return command_ & 0x3F; }
  bool drive_selected() const { return command_ >> 6 == 1; }
  int side() const;
  int parameters_wanted() const;
  u8 drive_status(const DiscImage* disc) const;
  u8& special(int address) { return special_[address % special_.size()]; }

  void execute(Cycles now, const DiscImage* disc);
  void start_drive_command(Cycles now);
  void seek(int track);
  void step(const DiscImage* disc);
  void step_through_sectors(const DiscImage& disc);
  void step_through_ids(const DiscImage& disc);
  void offer(u8 byte);
  void end_record();
  void answer(u8 result);
  void finish(Result result);

  u8 status_ = 0;
  u8 command_ = 0;
  u8 result_ = 0;
  u8 data_ = 0;
  std::array<u8, 5> parameters_{};
  u8 parameter_count_ = 0;
  std::array<u8, 0x40> special_{};

  u8 head_ = 0;  // the track under the head, which the chip's own count may not match
  u8 sector_ = 0;
  u8 records_left_ = 0;
  u16 position_ = 0;  // within a sector or an ID field
  Cycles next_step_ = kNever;
  bool was_not_ready_ = false;
  Cycles stops_at_ = kNever;
};

}  // namespace emu
