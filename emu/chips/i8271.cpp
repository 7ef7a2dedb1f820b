#include "emu/chips/i8271.hpp"

#include <algorithm>

namespace emu {
namespace {

/// Adding kManySectors to a data command gives it a third parameter: sector size and count.
enum FdcOpcode : u8 {
  kScan = 0x00,
  kManySectors = 0x01,
  kScanDeleted = 0x04,
  kWriteData = 0x0A,
  kWriteDeleted = 0x0E,
  kReadData = 0x12,
  kReadDeleted = 0x16,
  kReadId = 0x1B,
  kVerify = 0x1E,
  kFormat = 0x23,
  kSeek = 0x29,
  kReadDriveStatus = 0x2C,
  kSpecify = 0x35,
  kWriteSpecial = 0x3A,
  kReadSpecial = 0x3D,
};

enum FdcSpecialRegister : u8 {
  kScanSector = 0x06,
  kHeadTimes = 0x0F,  // the high four bits are idle turns; 15 is for ever
  kDrive0Track = 0x12,
  kDrive1Track = 0x1A,
  kDriveInputs = 0x22,
  kDriveOutputs = 0x23,
};

enum DriveLine : u8 {
  kTrackZeroInput = 0x02,
  kReady0Input = 0x04,
  kWriteProtectInput = 0x08,
  kLoadHeadOutput = 0x08,
  kSideOutput = 0x20,  // "fault reset" in the data sheet
  kSelectOutputs = 0xC0,
};

/// Stands for seeking and for the gap before a sector, in which software readies its NMI handler.
constexpr Cycles kRecordGap = 16 * I8271::kByteCycles;

}  // namespace

u8 I8271::read(int reg) {
  if (reg & kData) {
    if (status_ & kDataRequest) status_ &= low_byte(~(kDataRequest | kInterrupt));
    return data_;
  }
  if ((reg & 3) == kStatus) return status_;
  if ((reg & 3) != kResult) return 0;
  if (status_ & kResultFull) status_ &= low_byte(~(kResultFull | kInterrupt));
  return result_;
}

void I8271::write(Cycles now, int reg, u8 value, const DiscImage* disc) {
  switch (reg & 7) {
    case kCommand:
      if (next_step_ != kNever) return;
      command_ = value;
      parameter_count_ = 0;
      status_ = kBusy;
      break;
    case kParameter:
      if (!(status_ & kBusy) || parameter_count_ >= parameters_wanted()) return;
      parameters_[parameter_count_++] = value;
      break;
    case kReset:
      if (bit(value, 0)) reset();
      return;
    default: return;
  }
  if (parameter_count_ == parameters_wanted()) execute(now, disc);
}

void I8271::run_until(Cycles now, const DiscImage* disc) {
  while (next_step_ <= now) step(disc);
}

void I8271::reset() {
  status_ = 0;
  special(kDriveOutputs) = 0;
  next_step_ = kNever;
}

int I8271::side() const { return special_[kDriveOutputs] & kSideOutput ? 1 : 0; }

int I8271::parameters_wanted() const {
  switch (opcode()) {
    case kReadDriveStatus: return 0;
    case kSeek:
    case kReadSpecial: return 1;
    case kSpecify: return 4;
    case kScan:
    case kScanDeleted:
    case kFormat: return 5;
    default: return opcode() & kManySectors ? 3 : 2;
  }
}

u8 I8271::drive_status(const DiscImage* disc) const {
  if (!drive_selected()) return 0;
  return low_byte((head_ == 0 ? kTrackZeroInput : 0) |
                  (disc ? kReady0Input | kWriteProtectInput : 0));
}

void I8271::execute(Cycles now, const DiscImage* disc) {
  // The drive stops once it has been idle for as many turns as Specify said. That latches "not
  // ready", which programs that overwrite DFS's copy of the catalogue rely on.
  if (now >= stops_at_) {
    was_not_ready_ = true;
    stops_at_ = kNever;
  }
  const int address = parameters_[0];
  switch (opcode()) {
    case kReadDriveStatus:
      answer(drive_status(was_not_ready_ ? nullptr : disc));
      was_not_ready_ = false;
      break;
    case kReadSpecial:
      answer(address == kDriveInputs ? drive_status(disc) : special(address));
      break;
    case kWriteSpecial:
      special(address) = parameters_[1];
      status_ = 0;
      break;
    case kSpecify:
      for (int i = 0; i < 3; ++i) special(address + i) = parameters_[1 + i];
      status_ = 0;
      break;
    default: start_drive_command(now); break;
  }
}

void I8271::start_drive_command(Cycles now) {
  special(kDriveOutputs) = low_byte((command_ & kSelectOutputs) | kLoadHeadOutput |
                                    (special(kDriveOutputs) & kSideOutput));
  seek(parameters_[0]);
  sector_ = parameters_[1];
  records_left_ = parameters_wanted() == 2 ? 1 : parameters_[2] & 0x1F;
  position_ = 0;
  next_step_ = now + kRecordGap;
}

/// Steps by the difference from the track register, except that track 0 has a sensor.
void I8271::seek(int track) {
  u8& believed = special(bit(command_, 7) ? kDrive1Track : kDrive0Track);
  if (drive_selected()) {
    head_ =
        low_byte(track == 0 ? 0 : std::clamp(head_ + track - believed, 0, DiscImage::kTracks - 1));
  }
  believed = low_byte(track);
}

void I8271::step(const DiscImage* disc) {
  if (!disc || !drive_selected()) return finish(kNotReady);
  if (status_ & kDataRequest) return finish(kLateData);
  switch (opcode() | kManySectors) {
    case kWriteData | kManySectors:
    case kWriteDeleted | kManySectors:
    case kFormat: return finish(kWriteProtected);
    case kReadData | kManySectors:
    case kReadDeleted | kManySectors:
    case kVerify | kManySectors: return step_through_sectors(*disc);
    case kReadId: return step_through_ids(*disc);
    default: return finish(kGood);
  }
}

void I8271::step_through_sectors(const DiscImage& disc) {
  // On finding another track's ID, the chip tries the next two tracks.
  const int track = parameters_[0];
  if (track > head_ && track <= head_ + 2 && track < DiscImage::kTracks) head_ = low_byte(track);
  const auto sector = disc.sector(side(), head_, sector_);
  special(kScanSector) = sector_;
  if (!sector || track != head_) return finish(kSectorNotFound);

  // Told the wrong size, the chip reads that much all the same, and takes other bytes for the CRC.
  const std::size_t size = opcode() & kManySectors ? 128U << (parameters_[2] >> 5) : 128U;
  if (position_ >= size) return size == sector->size() ? end_record() : finish(kDataCrcError);
  if ((opcode() & ~kManySectors) == kVerify) {
    position_ = static_cast<u16>(size);
    next_step_ += kRecordGap;
    return;
  }
  offer(position_ < sector->size() ? (*sector)[position_] : 0xFF);
}

void I8271::step_through_ids(const DiscImage& disc) {
  if (!disc.sector(side(), head_, 0)) return finish(kSectorNotFound);
  constexpr u8 kSizeCode = 1;  // 256 bytes
  const std::array<u8, 4> id = {head_, 0, low_byte(sector_ % DiscImage::kSectorsPerTrack),
                                kSizeCode};
  if (position_ >= id.size()) return end_record();
  offer(id[position_]);
}

void I8271::offer(u8 byte) {
  data_ = byte;
  status_ |= kDataRequest | kInterrupt;
  ++position_;
  next_step_ += kByteCycles;
}

void I8271::end_record() {
  records_left_ = (records_left_ - 1) & 0x1F;
  if (records_left_ == 0) return finish(kGood);
  ++sector_;
  position_ = 0;
  next_step_ += kRecordGap;
}

void I8271::answer(u8 result) {
  result_ = result;
  status_ = kResultFull;
}

void I8271::finish(Result result) {
  answer(result);
  status_ |= kInterrupt;
  constexpr Cycles kTurnCycles = kCyclesPerSecond / 5;
  const int turns = std::max(special(kHeadTimes) >> 4, 1);
  stops_at_ = turns == 15 ? kNever : next_step_ + turns * kTurnCycles;
  next_step_ = kNever;
}

}  // namespace emu
