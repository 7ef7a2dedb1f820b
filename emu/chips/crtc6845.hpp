// The Hitachi HD6845S CRT controller, advanced a run of characters at a time.
//
// Like the chip, it compares counters with registers for equality, so a register moved below its
// counter is met only after the counter wraps. Left out: the horizontal sync pulse, whose
// position a monitor can read from R2.
#pragma once

#include <algorithm>
#include <array>

#include "emu/base/types.hpp"

namespace emu {

class Crtc6845 {
 public:
  enum Register : u8 {
    kHorizontalTotal,
    kHorizontalDisplayed,
    kHorizontalSyncPosition,
    kSyncWidths,
    kVerticalTotal,
    kVerticalTotalAdjust,
    kVerticalDisplayed,
    kVerticalSyncPosition,
    kInterlaceAndSkew,
    kMaximumRaster,
    kCursorStart,
    kCursorEnd,
    kStartAddressHigh,
    kStartAddressLow,
    kCursorHigh,
    kCursorLow,
    kRegisterCount,
  };

  void select(u8 value) { selected_ = value & 31; }
  void write(u8 value);
  u8 read() const;
  void strobe_light_pen() { light_pen_ = static_cast<u16>(address()); }

  /// Runs for some character clocks, calling on `output`:
  ///   characters(int count)  for displayed ones, from the present column() and address()
  ///   end_line()
  ///   skip_lines(int count)  which may return true, to take whole lines in place of those calls
  ///   vsync(bool level)
  template <class Output>
  void advance(Cycles clocks, Output& output) {
    while (clocks > 0) {
      if (column_ == 0) clocks = advance_within_row(clocks, output);
      if (clocks == 0) return;
      const int count = static_cast<int>(std::min<Cycles>(clocks, clocks_to_next_match()));
      if (displaying()) output.characters(count);
      clocks -= count;
      const bool was_in_vsync = vsync_;
      if (move_along(count)) output.end_line();
      if (vsync_ != was_in_vsync) output.vsync(vsync_);
    }
  }

  /// Clocks that can pass before vsync changes or the next row of characters begins.
  int quiet_clocks() const;

  u8 reg(Register which) const { return registers_[which]; }
  int column() const { return column_; }
  int raster() const { return raster_; }
  int address() const { return (row_address_ + column_) & kAddressMask; }
  int row_address() const { return row_address_; }
  bool row_displayed() const { return vertical_display_; }
  bool on_last_row() const { return adjusting_ || row_ == reg(kVerticalTotal); }
  int lines_in_row() const { return (reg(kMaximumRaster) >> (interlaced_video() ? 1 : 0)) + 1; }
  u32 fields() const { return fields_; }

  bool displaying() const {
    const bool skewed_off = (reg(kInterlaceAndSkew) & 0x30) == 0x30;
    return horizontal_display_ && vertical_display_ && !skewed_off;
  }

  /// The address at which the cursor shows on this scanline, or -1.
  int cursor_address() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(registers_, selected_, column_, raster_, row_, adjust_lines_, row_address_,
            next_row_address_, horizontal_display_, vertical_display_, adjusting_, fields_);
    archive(vsync_, sync_lines_left_, row_synced_);
    archive.since(2, light_pen_);
  }

 private:
  static constexpr int kAddressMask = 0x3FFF;

  bool interlaced() const { return bit(reg(kInterlaceAndSkew), 0); }
  bool interlaced_video() const { return (reg(kInterlaceAndSkew) & 3) == 3; }
  /// In this field vsync comes half a line late, and one line is added: 312.5 between pulses.
  bool long_field() const { return interlaced() && bit(fields_, 0); }
  int half_line() const { return (reg(kHorizontalTotal) + 1) / 2; }
  bool vsync_pending() const { return vsync_ != (sync_lines_left_ > 0); }
  bool on_last_raster() const {
    const int ignored = interlaced_video() ? 1 : 0;
    return (raster_ | ignored) == (reg(kMaximumRaster) | ignored);
  }

  int lines_to_last_raster() const {
    const int rasters = (reg(kMaximumRaster) - raster_) & 31;
    return on_last_raster() ? 0 : rasters >> (interlaced_video() ? 1 : 0);
  }

  int clocks_to(int column) const { return low_byte(column - column_ - 1) + 1; }
  int clocks_to_end_of_line() const { return low_byte(reg(kHorizontalTotal) - column_) + 1; }
  /// While one is pending. In a short field only a register write can leave it so in mid-line.
  int clocks_to_vsync_edge() const { return long_field() ? clocks_to(half_line()) : 1; }

  int clocks_to_next_match() const {
    const int clocks = std::min(clocks_to_end_of_line(), clocks_to(reg(kHorizontalDisplayed)));
    return vsync_pending() ? std::min(clocks, clocks_to_vsync_edge()) : clocks;
  }

  /// Most scanlines change nothing but the raster counter. Returns the clocks left after those.
  template <class Output>
  Cycles advance_within_row(Cycles clocks, Output& output) {
    const int length = reg(kHorizontalTotal) + 1;
    const int displayed = reg(kHorizontalDisplayed);
    const bool plain = horizontal_display_ && displayed > 0 && displayed < length;
    if (!plain || vsync_ || sync_lines_left_ > 0 || adjusting_) return clocks;
    const int step = interlaced_video() ? 2 : 1;
    if (const int lines = lines_to_last_raster();
        clocks >= lines * length && output.skip_lines(lines)) {
      raster_ = (raster_ + lines * step) & 31;
      return clocks - lines * length;
    }
    const bool shown = displaying();
    for (; clocks >= length && !on_last_raster(); clocks -= length) {
      if (shown) output.characters(displayed);
      raster_ = (raster_ + step) & 31;
      output.end_line();
    }
    return clocks;
  }

  /// Returns whether the line ended.
  bool move_along(int count);
  void start_line();
  void start_frame();
  void compare_row();

  std::array<u8, kRegisterCount> registers_{};
  u8 selected_ = 0;

  u8 column_ = 0;
  u8 raster_ = 0;  // even numbers only with interlaced video: a monitor gets both fields at once
  u8 row_ = 0;
  u8 adjust_lines_ = 0;
  u16 row_address_ = 0;
  u16 next_row_address_ = 0;
  bool horizontal_display_ = false;
  bool vertical_display_ = false;
  bool adjusting_ = false;  // in the lines that follow the last row
  u32 fields_ = 0;
  u16 light_pen_ = 0;

  bool vsync_ = false;
  u8 sync_lines_left_ = 0;
  bool row_synced_ = false;  // a row starts at most one pulse
};

}  // namespace emu
