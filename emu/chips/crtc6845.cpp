#include "emu/chips/crtc6845.hpp"

namespace emu {

void Crtc6845::write(u8 value) {
  static constexpr std::array<u8, kRegisterCount> kImplementedBits = {
      0xFF, 0xFF, 0xFF, 0xFF, 0x7F, 0x1F, 0x7F, 0x7F,
      0xF3, 0x1F, 0x7F, 0x1F, 0x3F, 0xFF, 0x3F, 0xFF};
  if (selected_ >= kRegisterCount) return;
  registers_[selected_] = value & kImplementedBits[selected_];
  if (selected_ == kVerticalDisplayed || selected_ == kVerticalSyncPosition) compare_row();
}

u8 Crtc6845::read() const {
  constexpr int kLightPenHigh = 16;
  constexpr int kLightPenLow = 17;
  if (selected_ == kLightPenHigh) return high_byte(light_pen_);
  if (selected_ == kLightPenLow) return low_byte(light_pen_);
  return selected_ >= kStartAddressHigh && selected_ < kRegisterCount ? registers_[selected_] : 0;
}

int Crtc6845::quiet_clocks() const {
  const int this_line = clocks_to_end_of_line();
  if (vsync_pending()) return std::min(this_line, clocks_to_vsync_edge());
  if (vsync_ || adjusting_) return this_line;
  return this_line + lines_to_last_raster() * (reg(kHorizontalTotal) + 1);
}

int Crtc6845::cursor_address() const {
  const int blink = reg(kCursorStart) >> 5;
  if (blink == 1) return -1;
  const bool lit = blink == 0 || bit(fields_, blink + 1);  // 16 or 32 fields
  const bool skewed_off = reg(kInterlaceAndSkew) >= 0xC0;
  const int last_raster = interlaced_video() ? raster_ | 1 : raster_;
  const bool on_this_line = last_raster >= (reg(kCursorStart) & 31) && raster_ <= reg(kCursorEnd);
  return lit && !skewed_off && on_this_line ? word(reg(kCursorLow), reg(kCursorHigh)) : -1;
}

bool Crtc6845::move_along(int count) {
  const bool line_ends = count == clocks_to_end_of_line();
  column_ = line_ends ? 0 : low_byte(column_ + count);
  if (line_ends) start_line();
  if (column_ == reg(kHorizontalDisplayed)) {
    horizontal_display_ = false;
    if (on_last_raster()) next_row_address_ = static_cast<u16>(address());
  }
  if (vsync_pending() && (!long_field() || column_ == half_line())) vsync_ = !vsync_;
  return line_ends;
}

void Crtc6845::start_line() {
  horizontal_display_ = true;
  if (sync_lines_left_ > 0) --sync_lines_left_;

  const bool row_ends = on_last_raster();
  if (adjusting_) {
    ++adjust_lines_;
  } else if (row_ends && row_ == reg(kVerticalTotal)) {
    adjusting_ = true;
    adjust_lines_ = 0;
  }
  if (adjusting_ && adjust_lines_ >= reg(kVerticalTotalAdjust) + (long_field() ? 1 : 0)) {
    start_frame();
  } else if (row_ends) {
    raster_ = 0;
    row_ = (row_ + 1) & 0x7F;
    row_address_ = next_row_address_;
    row_synced_ = false;
    compare_row();
  } else {
    raster_ = (raster_ + (interlaced_video() ? 2 : 1)) & 31;
  }
}

void Crtc6845::start_frame() {
  raster_ = row_ = 0;
  row_address_ = next_row_address_ = word(reg(kStartAddressLow), reg(kStartAddressHigh));
  adjusting_ = row_synced_ = false;
  vertical_display_ = true;
  compare_row();
}

void Crtc6845::compare_row() {
  // The field counter is clocked by the end of the displayed rows.
  if (vertical_display_ && row_ == reg(kVerticalDisplayed)) {
    vertical_display_ = false;
    ++fields_;
  }
  if (row_ == reg(kVerticalSyncPosition) && !row_synced_ && sync_lines_left_ == 0) {
    const u8 width = reg(kSyncWidths) >> 4;
    sync_lines_left_ = width == 0 ? 16 : width;
    row_synced_ = true;
  }
}

}  // namespace emu
