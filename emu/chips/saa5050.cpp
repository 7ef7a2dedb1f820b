#include "emu/chips/saa5050.hpp"

#include <algorithm>

#include "emu/chips/saa5050_glyphs.hpp"

namespace emu {
namespace {

constexpr int kLinesPerRow = 10;
constexpr int kHalfLinesPerRow = 2 * kLinesPerRow;

// About 0.75 Hz, and shown for three quarters of the time.
constexpr u32 kFlashPeriod = 64;
constexpr u32 kFlashShown = 48;

enum Control : u8 {
  kFlash = 0x08,
  kSteady = 0x09,
  kNormalHeight = 0x0C,
  kDoubleHeight = 0x0D,
  kConceal = 0x18,
  kContiguous = 0x19,
  kSeparated = 0x1A,
  kBlackBackground = 0x1C,
  kNewBackground = 0x1D,
  kHold = 0x1E,
  kRelease = 0x1F,
};

using Shape = std::array<u16, kHalfLinesPerRow>;

constexpr unsigned doubled(unsigned row) {
  unsigned dots = 0;
  for (int x = 0; x < saa5050_glyphs::kWidth; ++x) dots |= bit(row, x) ? 3U << (2 * x) : 0;
  return dots;
}

// Character rounding: where a pixel touches one in the neighbouring row only at a corner, it grows
// by half a pixel towards it.
constexpr u16 rounded(unsigned row, unsigned neighbour) {
  const unsigned here = row & ~neighbour;
  const unsigned there = neighbour & ~row;
  return static_cast<u16>(row | (here >> 1 & there) | (here << 1 & there));
}

// A glyph leaves the top line and the left column of its 6 x 10 cell clear.
constexpr std::array<Shape, 96> make_alphanumerics() {
  std::array<Shape, 96> shapes{};
  for (int code = 0x20; code < 0x80; ++code) {
    unsigned above = 0;
    unsigned row = 0;
    for (int line = 0; line < kLinesPerRow; ++line) {
      const unsigned below = doubled(saa5050_glyphs::row(code, line));
      shapes[code - 0x20][2 * line] = rounded(row, above);
      shapes[code - 0x20][2 * line + 1] = rounded(row, below);
      above = row;
      row = below;
    }
  }
  return shapes;
}

constexpr std::array<Shape, 96> kAlphanumerics = make_alphanumerics();

// Blocks are three, four and three lines tall. Separated ones lose their left and bottom edges.
u16 mosaic(u8 code, int line, bool separated) {
  if (separated && (line == 2 || line == 6 || line == 9)) return 0;
  static constexpr std::array<u8, kLinesPerRow> kLeftBit = {0, 0, 0, 2, 2, 2, 2, 4, 4, 4};
  const unsigned blocks = (code & 0x1F) | (code & 0x40) >> 1;
  const int block = separated ? 0x0F : 0x3F;
  return static_cast<u16>((bit(blocks, kLeftBit[line]) ? block << 6 : 0) |
                          (bit(blocks, kLeftBit[line] + 1) ? block : 0));
}

}  // namespace

void Saa5050::start_field(u32 field_number) {
  *this = {};
  flash_hidden_ = field_number % kFlashPeriod >= kFlashShown;
}

Saa5050::Cell Saa5050::character(u8 code) {
  code &= 0x7F;
  if (code < 0x20) return control(code);

  int upper = 2 * line_;
  int lower = upper + 1;
  if (now_.double_height) upper = lower = line_ + (lower_row_ ? kLinesPerRow : 0);

  // Codes &40-&5F are letters even among mosaics.
  if (now_.mosaics && bit(code, 5)) {
    const u16 dots = mosaic(code, upper / 2, now_.separated);
    now_.held = {dots, dots};
    return show(now_.held);
  }
  const Shape& shape = kAlphanumerics[code - 0x20];
  return show({shape[upper], shape[lower]});
}

u32 Saa5050::appearance(const u8* codes, int count) const {
  const auto flashes = [](u8 code) { return (code & 0x7F) == kFlash; };
  const bool hides = flash_hidden_ && std::any_of(codes, codes + count, flashes);
  return line_ << 3 | (lower_row_ ? 4 : 0) | (row_has_double_height_ ? 2 : 0) | (hides ? 1 : 0);
}

void Saa5050::end_line() {
  now_ = {};
  if (++line_ < kLinesPerRow) return;
  line_ = 0;
  lower_row_ = row_has_double_height_ && !lower_row_;
  row_has_double_height_ = false;
}

Saa5050::Cell Saa5050::control(u8 code) {
  set_at(code);
  // Unlike the teletext standard, the chip forgets the mosaic at any control code that is not
  // under hold. A change of height blanks its own cell too.
  const bool grows = code == kDoubleHeight && !now_.double_height;
  if (!now_.hold || !now_.mosaics || grows) now_.held = {};
  const Cell cell = show(now_.held);
  set_after(code);
  return cell;
}

void Saa5050::set_at(u8 code) {
  switch (code) {
    case kSteady: now_.flash = false; break;
    case kNormalHeight:
      if (now_.double_height) now_.held = {};
      now_.double_height = false;
      break;
    case kConceal: now_.conceal = true; break;
    case kContiguous: now_.separated = false; break;
    case kSeparated: now_.separated = true; break;
    case kBlackBackground: now_.background = 0; break;
    case kNewBackground: now_.background = now_.foreground; break;
    case kHold: now_.hold = true; break;
    default: break;
  }
}

void Saa5050::set_after(u8 code) {
  switch (code) {
    case kFlash: now_.flash = true; break;
    case kDoubleHeight: now_.double_height = row_has_double_height_ = true; break;
    case kRelease: now_.hold = false; break;
    default: break;
  }
  // &01-&07 select coloured text and &11-&17 coloured mosaics. This chip has no black.
  const u8 colour = code & 0x0F;
  if (colour < 1 || colour > 7) return;
  now_.foreground = colour;
  now_.mosaics = bit(code, 4);
  now_.conceal = false;
  if (!now_.mosaics) now_.held = {};
}

Saa5050::Cell Saa5050::show(Dots dots) const {
  const bool hidden =
      now_.conceal || (now_.flash && flash_hidden_) || (lower_row_ && !now_.double_height);
  return {hidden ? Dots{} : dots, now_.foreground, now_.background};
}

}  // namespace emu
