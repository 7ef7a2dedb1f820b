// Save-state archives. A class lists its fields once, for both directions:
//
//   template <class Archive>
//   void serialize(Archive& archive) {
//     archive(counter_, latch_, registers_);
//     archive.require(counter_ < 40);  // whatever the code relies on to stay in bounds
//     archive.since(2, mode_, Mode::kSlow);  // a later field, and what older files mean by it
//   }
//
// Fields are fixed-width integers, bools, enums, std::arrays, and classes with serialize().
// Integers are stored big-endian, as netplay asks.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <type_traits>

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"

namespace emu {

/// Between the host's byte order and big-endian, either way.
template <class Unsigned>
constexpr Unsigned big_endian(Unsigned value) {
  if (__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__) return value;
  return static_cast<Unsigned>(__builtin_bswap64(value) >> (64 - 8 * sizeof value));
}

/// Breaks fields down to integers and byte runs, which `Direction` moves.
template <class Direction>
class Archive {
 public:
  template <class... Fields>
  void operator()(Fields&... fields) {
    (field(fields), ...);
  }

  /// A field that was added in `version` of the format. Reading an older one gives it `before`.
  template <class T>
  void since(u16 version, T& value, const std::common_type_t<T>& before = {}) {
    if (version_ >= version) {
      field(value);
    } else {
      value = before;
    }
  }

  /// A field that the format had from version `added`, and lost in version `dropped`. Returns what
  /// a file of those versions holds, and otherwise `absent`.
  template <class T>
  T removed(u16 added, u16 dropped, T absent) {
    if (version_ >= added && version_ < dropped) field(absent);
    return absent;
  }

  /// Marks the archive bad unless the fields so far meet a condition.
  void require(bool condition) {
    if (EMU_UNLIKELY(!condition)) ok_ = false;
  }

  /// Requires a moment or duration small enough that arithmetic on it cannot overflow.
  void require_time(Cycles time) { require(time >= -kNever && time <= kNever); }

  /// The version of the format that is being read. A writer always has the newest.
  u16 version() const { return version_; }
  bool ok() const { return ok_; }
  std::size_t position() const { return position_; }

 protected:
  static constexpr u16 kNewest = 0xFFFF;

  explicit Archive(u16 version = kNewest) : version_(version) {}

  /// Claims the next `count` bytes of a buffer; null if they are not there.
  template <class Byte>
  Byte* claim(Span<Byte> buffer, std::size_t count) {
    if (EMU_UNLIKELY(!ok_ || count > buffer.size() - position_)) {
      ok_ = false;
      return nullptr;
    }
    Byte* const claimed = buffer.data() + position_;
    position_ += count;
    return claimed;
  }

 private:
  template <class T>
  void field(T& value) {
    if constexpr (std::is_same_v<T, bool>) {
      u8 byte = value;
      field(byte);
      require(byte <= 1);
      value = byte != 0;
    } else if constexpr (std::is_enum_v<T>) {
      auto number = static_cast<std::underlying_type_t<T>>(value);
      field(number);
      value = static_cast<T>(number);
    } else if constexpr (std::is_integral_v<T>) {
      static_cast<Direction*>(this)->integer(value);
    } else {
      value.serialize(*static_cast<Direction*>(this));
    }
  }

  template <class T, std::size_t N>
  void field(std::array<T, N>& values) {
    if constexpr (std::is_same_v<T, u8> || std::is_same_v<T, i8>) {
      static_cast<Direction*>(this)->bytes({reinterpret_cast<u8*>(values.data()), N});
    } else {
      for (T& value : values) field(value);
    }
  }

  u16 version_;
  std::size_t position_ = 0;
  bool ok_ = true;
};

class Writer : public Archive<Writer> {
 public:
  static constexpr bool kLoading = false;

  explicit Writer(Span<u8> buffer) : buffer_(buffer) {}

  template <class T>
  void integer(T value) {
    u8* out = claim(buffer_, sizeof value);
    if (!out) return;
    const auto bytes = big_endian(static_cast<std::make_unsigned_t<T>>(value));
    std::memcpy(out, &bytes, sizeof bytes);
  }

  void bytes(Bytes values) {
    if (u8* out = claim(buffer_, values.size())) std::copy(values.begin(), values.end(), out);
  }

 private:
  Span<u8> buffer_;
};

/// Once the archive has gone bad, fields keep the values they had.
class Reader : public Archive<Reader> {
 public:
  static constexpr bool kLoading = true;

  explicit Reader(Bytes buffer, u16 version = kNewest) : Archive(version), buffer_(buffer) {}

  template <class T>
  void integer(T& value) {
    const u8* in = claim(buffer_, sizeof value);
    if (!in) return;
    std::make_unsigned_t<T> bytes = 0;
    std::memcpy(&bytes, in, sizeof bytes);
    value = static_cast<T>(big_endian(bytes));
  }

  void bytes(Span<u8> values) {
    if (const u8* in = claim(buffer_, values.size())) std::copy_n(in, values.size(), values.data());
  }

 private:
  Bytes buffer_;
};

}  // namespace emu
