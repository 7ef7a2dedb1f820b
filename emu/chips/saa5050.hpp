// Mullard SAA5050 teletext character generator, UK set.
//
// Left out: boxing and the remote-control inputs, which a BBC Micro does not use, and the delay
// from input to output, which the caller accounts for.
#pragma once

#include <array>

#include "emu/base/types.hpp"

namespace emu {

class Saa5050 {
 public:
  /// One character's part of a scanline.
  struct Cell {
    /// Twelve dots, bit 11 leftmost, for the upper and the lower of the two interlaced lines.
    std::array<u16, 2> dots;
    /// Bit 0 is red, bit 1 green and bit 2 blue.
    u8 foreground, background;
  };

  /// The DEW input. Nothing survives it, so the chip has no state to save between fields:
  /// the flash phase comes from the field's number.
  void start_field(u32 field_number);

  /// The next character of the scanline. Bit 7 of the code is ignored.
  Cell character(u8 code);

  /// At the start of a scanline: equal for two chips only if they draw these codes alike.
  u32 appearance(const u8* codes, int count) const;
  /// In place of giving it the characters that `other` has had, since they had one appearance.
  void catch_up_with(const Saa5050& other) {
    now_ = other.now_;
    row_has_double_height_ = other.row_has_double_height_;
  }

  /// Call after each scanline that had characters; ten make a row.
  void end_line();

 private:
  using Dots = std::array<u16, 2>;

  /// What control codes change. Every scanline starts from these values.
  struct Attributes {
    u8 foreground = 7;
    u8 background = 0;
    bool mosaics = false;
    bool separated = false;
    bool double_height = false;
    bool flash = false;
    bool conceal = false;
    bool hold = false;
    Dots held{};  ///< The last mosaic, in the style that it was drawn in.
  };

  Cell control(u8 code);
  void set_at(u8 code);
  void set_after(u8 code);
  Cell show(Dots dots) const;

  Attributes now_;
  int line_ = 0;
  bool row_has_double_height_ = false;
  bool lower_row_ = false;
  bool flash_hidden_ = false;
};

}  // namespace emu
