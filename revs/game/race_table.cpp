#include "revs/game/race_table.hpp"

#include <algorithm>
#include <cstdlib>

namespace revs {
namespace {

// segment() relies on the first two entries.
// clang-format off
constexpr std::array<u16, RaceTable::kCarFields> kCarArrays = {
    at::kObjectSegment.low, at::kObjectSegment.high, at::kObjectStatus,
    at::kObjTrackSection, at::kObjSectionSegment, at::kCarProgress, at::kCarRacingLine,
    at::kCarSpeed, at::kCarSpeedFraction,
    at::kCarStatus, at::kCarSteering, at::kCarSectionSpeed, at::kDriverSpeed,
    at::kDriverLapNumber, at::kTotalRaceMinutes, at::kTotalRaceSeconds, at::kTotalRaceTenths,
    at::kBestLapMinutes, at::kBestLapSeconds, at::kBestLapTenths};

constexpr std::array<u16, RaceTable::kClockFields> kClockBytes = {
    at::kRaceStarting, at::kClockMinutes, at::kClockSeconds, at::kClockTenths, at::kTimerAdjust,
    at::kMainLoopCounter.low, at::kMainLoopCounter.high};
// clang-format on

}  // namespace

void RaceTable::read(ConstMemory memory, const RaceTable& before) {
  for (std::size_t field = 0; field < kCarFields; ++field) {
    std::copy_n(&memory[kCarArrays[field]], kDrivers, cars_[field].begin());
  }
  for (std::size_t field = 0; field < kClockFields; ++field)
    clock_[field] = memory[kClockBytes[field]];

  const Vector place = {memory.word(at::kPlayerCoord), 0, memory.word(at::kPlayerCoord + 2)};
  position_ = place.scaled(kUnit, 0).wrapped();
  velocity_ = (position_ - before.position_).wrapped();
  constexpr int kFastest =
      300 * kUnit;  // a longer move means that the car was put back on the road
  if (std::abs(velocity_.x) > kFastest || std::abs(velocity_.z) > kFastest) velocity_ = {};
}

void RaceTable::write_car(int car, Memory memory) const {
  for (std::size_t field = 0; field < kCarFields; ++field) {
    u8& byte = memory[kCarArrays[field] + car];
    const int taken = kCarArrays[field] == at::kObjectStatus ? kOutOfRace : 0xFF;
    byte = emu::low_byte((byte & ~taken) | (cars_[field][car] & taken));
  }
}

void RaceTable::write_clock(Memory memory) const {
  for (std::size_t field = 0; field < kClockFields; ++field)
    memory[kClockBytes[field]] = clock_[field];
}

int RaceTable::segment(int car) const { return emu::word(cars_[0][car], cars_[1][car]); }

StartLights RaceTable::lights() const {
  constexpr std::size_t kTicks = 5;
  static_assert(kClockBytes[0] == at::kRaceStarting &&
                kClockBytes[kTicks] == at::kMainLoopCounter.low);
  return {clock_[0], clock_[kTicks]};
}

}  // namespace revs
