// RAM in the ROM sockets 4 to 7, where a Master has it and many boards for the Model B put it.
#pragma once

#include <vector>

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"

namespace emu {

class SidewaysRam {
 public:
  static constexpr int kBankSize = 0x4000;

  static constexpr bool could_fill(int socket) {
    return socket >= kFirst && socket < kFirst + kBanks;
  }

  /// Cleared, even if it was there already.
  void fit() {
    bytes_.assign(kBanks * kBankSize, 0);
    written_ = 0;
  }
  bool fitted() const { return !bytes_.empty(); }
  bool fills(int socket) const { return fitted() && could_fill(socket); }

  Bytes bank(int socket) const { return {&bytes_[(socket - kFirst) * kBankSize], kBankSize}; }
  void write(int socket, int offset, u8 value) {
    bytes_[(socket - kFirst) * kBankSize + offset] = value;
    written_ |= low_byte(1 << (socket - kFirst));
  }

  /// A bank that has never been written takes no room.
  template <class Archive>
  void serialize(Archive& archive) {
    bool present = fitted();
    archive(present);
    if constexpr (Archive::kLoading) present ? fit() : bytes_.clear();
    if (!present) return;
    archive(written_);
    for (int bank = 0; bank < kBanks; ++bank) {
      if (bit(written_, bank)) archive.bytes({&bytes_[bank * kBankSize], kBankSize});
    }
  }

 private:
  static constexpr int kFirst = 4;
  static constexpr int kBanks = 4;

  std::vector<u8> bytes_;
  u8 written_ = 0;  // a bit for each bank
};

}  // namespace emu
