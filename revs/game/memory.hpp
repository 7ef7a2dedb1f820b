// A view of the game's RAM, to be indexed by the names in addresses.hpp. Any address is safe,
// because it wraps at 32 KiB. That matters as many addresses come from the game's own variables,
// which a cheat or a damaged state could have set to anything.
#pragma once

#include <algorithm>

#include "emu/bbc/machine.hpp"
#include "revs/game/addresses.hpp"

namespace revs {

/// The value of at::kRaceStarting while the lights wait for the engine to start.
constexpr u8 kAwaitingEngine = 0x80;

template <class Byte>
class BasicMemory {
 public:
  explicit BasicMemory(Span<Byte> ram) : ram_(ram.data()) {}
  template <class Other>
  BasicMemory(const BasicMemory<Other>& other) : ram_(&other[0]) {}

  Byte& operator[](int address) const { return ram_[address & (emu::Machine::kRamSize - 1)]; }

  /// The game keeps most of its flags in bit 7.
  bool flag(int address) const { return (*this)[address] >= 0x80; }

  bool is_practice() const { return flag(at::kQualifyingTime); }
  /// The number of segments in a lap, made safe to index and divide by.
  int track_length() const { return std::clamp<int>(word(at::kTrackLength), 1, kMaxSegments); }

  u16 word(WordAddress address) const {
    return emu::word((*this)[address.low], (*this)[address.high]);
  }

  void set_word(WordAddress address, int value) const {
    (*this)[address.low] = emu::low_byte(value);
    (*this)[address.high] = emu::high_byte(value);
  }

 private:
  Byte* ram_;
};

using Memory = BasicMemory<u8>;
using ConstMemory = BasicMemory<const u8>;

/// The game keeps times and race positions in binary-coded decimal, with two digits to a byte.
constexpr u8 to_bcd(int value) { return emu::low_byte(value / 10 * 16 + value % 10); }
constexpr int from_bcd(u8 value) { return value / 16 * 10 + value % 16; }

}  // namespace revs
