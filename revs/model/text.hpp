// A short line of text that never allocates, and the ways in which names and times are written.
// Menus, hints and the HUD build their words with it.
#pragma once

#include <algorithm>
#include <array>
#include <string_view>

#include "revs/model/units.hpp"

namespace revs {

/// Characters beyond kLongest are dropped.
class Text {
 public:
  static constexpr std::size_t kLongest = 47;

  Text() = default;
  Text(std::string_view text) { *this << text; }
  Text(const char* text) { *this << text; }

  Text& operator<<(char character) {
    if (size_ < kLongest) characters_[size_++] = character;
    return *this;
  }
  Text& operator<<(std::string_view text) {
    for (const char character : text) *this << character;
    return *this;
  }
  /// The number must not be negative.
  Text& operator<<(int number) {
    int power = 1;
    while (number / power >= 10) power *= 10;
    for (; power > 0; power /= 10) *this << static_cast<char>('0' + number / power % 10);
    return *this;
  }

  operator std::string_view() const { return view(); }
  std::string_view view() const { return {characters_.data(), size_}; }
  bool empty() const { return size_ == 0; }

 private:
  std::array<char, kLongest> characters_{};
  u8 size_ = 0;
};

constexpr std::string_view trimmed(std::string_view text) {
  while (!text.empty() && text.front() == ' ') text.remove_prefix(1);
  while (!text.empty() && text.back() == ' ') text.remove_suffix(1);
  return text;
}

/// Replaces anything but printable ASCII with a space. Use this for bytes from the game's memory or
/// a save file, which may hold anything.
inline Text printable(Bytes bytes) {
  Text text;
  for (const u8 byte : bytes) text << (byte >= ' ' && byte <= '~' ? static_cast<char>(byte) : ' ');
  return text;
}

/// What a player is called until they give a name. Players count from 0.
inline Text usual_driver_name(int player) { return Text("DRIVER ") << player + 1; }

/// Writes a place such as 2ND.
inline Text ordinal(int place) {
  const int last = place / 10 == 1 ? 0 : place % 10;
  return Text() << place << (last == 1 ? "ST" : last == 2 ? "ND" : last == 3 ? "RD" : "TH");
}

/// Writes a time such as 1:23.4, with up to two decimal places. Like the game, it truncates and
/// does not round.
inline Text time_text(Hundredths time, int places) {
  Text text;
  text << time.count / 6000 << ':' << time.count / 1000 % 6 << time.count / 100 % 10;
  if (places > 0) text << '.' << time.count / 10 % 10;
  if (places > 1) text << time.count % 10;
  return text;
}

/// Writes a gap such as +1.2. `hundredths` must not be negative, and a gap that shows as 0.0 has no
/// sign. At most three digits are written, as that is all that fits beside the longest name.
inline Text gap_text(int hundredths, bool behind) {
  Text text;
  if (hundredths >= 10) text << (behind ? '+' : '-');
  text << std::min(hundredths / 100, 999);
  if (hundredths < 100 * 100) text << '.' << hundredths / 10 % 10;
  return text;
}

}  // namespace revs
