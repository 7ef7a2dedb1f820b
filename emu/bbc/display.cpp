#include "emu/bbc/display.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace emu {
namespace {

constexpr u16 kRamSize = 0x8000;
constexpr int kTeletextAddressing = 0x2000;  // the 6845's MA13
constexpr int kWrapAround = 0x1000;          // MA12
constexpr int kTeletextPageSize = 0x400;

constexpr int kLineCycles = 128;
constexpr int kFieldLines = 312;
/// With no sync pulse, a monitor flies back by itself.
constexpr int kFreeRunningLines = 336;

constexpr int kTeletextDelayCycles = 2 * Monitor::kTeletextDelay;

constexpr int teletext_ram_address(int address) {
  return (address & 0x0800) << 3 | 0x3C00 | (address & (kTeletextPageSize - 1));
}

constexpr int bitmap_ram_address(int address, int screen_size) {
  constexpr std::array<int, 4> kScreenBytes = {0x4000, 0x2000, 0x5000, 0x2800};
  return (address * 8 - (address & kWrapAround ? kScreenBytes[screen_size] : 0)) & (kRamSize - 1);
}

}  // namespace

/// Receives the 6845's output.
class Display::Scan {
 public:
  Scan(Display& display, const Wiring& wiring)
      : display_(display), crtc_(display.crtc_), ula_(display.ula_), wiring_(wiring) {}

  void characters(int count) const {
    if (wiring_.monitor) show(count);
  }

  bool skip_lines(int count) {
    if (wiring_.monitor || display_.line_ + count > kFreeRunningLines) return false;
    display_.line_ = static_cast<i16>(display_.line_ + count);
    return true;
  }

  void show(int count) const {
    // RAM is contiguous within each 256 of the 6845's addresses, or each teletext page.
    for (int done = 0; done < count;) {
      const int address = crtc_.address() + done;
      const int block = address & kTeletextAddressing ? kTeletextPageSize : 256;
      const int run = std::min(count - done, block - (address & (block - 1)));
      draw(beam(done), address, run);
      done += run;
    }
    draw_cursor(count);
  }

  void end_line() {
    display_.line_ = static_cast<i16>(display_.line_ < kFreeRunningLines ? display_.line_ + 1 : 0);
    if (wiring_.monitor) wiring_.monitor->end_line();
  }

  void vsync(bool level) {
    display_.vsync_ = level;
    if (!level) return;
    ++display_.vsync_count_;
    // Not counting the half line of an interlaced field lays both fields on the same rows.
    display_.line_ = crtc_.column() == 0 ? 0 : -1;
  }

  /// The ULA is about to change between teletext and bitmap, which it does at 2 MHz: perhaps in
  /// the middle of a character.
  void switch_output(bool mid_character) const {
    const int address = crtc_.address();
    if (!crtc_.displaying() || ula_.fast_clock() || !(address & kTeletextAddressing)) return;
    Monitor::Beam here = beam(0);
    if (ula_.teletext()) {
      here.x -= kTeletextDelayCycles;
    } else if (mid_character) {
      draw_bitmap(here, wiring_.ram + teletext_ram_address(address), 1);
    }
    if (mid_character) wiring_.monitor->keep_half_character(here);
    if (!ula_.teletext()) wiring_.monitor->draw_fed_teletext(here);
  }

 private:
  int cycles_per_character() const { return ula_.fast_clock() ? 1 : 2; }

  Monitor::Beam beam(int offset) const {
    const int after_sync = crtc_.column() + offset + crtc_.reg(Crtc6845::kHorizontalTotal) + 1 -
                           crtc_.reg(Crtc6845::kHorizontalSyncPosition);
    const int delay = ula_.teletext() ? kTeletextDelayCycles : 0;
    return {after_sync * cycles_per_character() + delay, display_.line_};
  }

  void draw(Monitor::Beam start, int address, int count) const {
    if (address & kTeletextAddressing) {
      const u8* const codes = wiring_.ram + teletext_ram_address(address);
      if (ula_.teletext()) return wiring_.monitor->draw_teletext(start, codes, count);
      wiring_.monitor->feed_teletext(codes, count);
      for (int i = 0; i < count; ++i, start.x += cycles_per_character()) {
        draw_bitmap(start, codes + i, 1);
      }
    } else if (!ula_.teletext()) {  // the SAA5050 gets no bytes from bitmap addresses
      const int first = bitmap_ram_address(address, wiring_.screen_size) + (crtc_.raster() & 7);
      draw_bitmap(start, wiring_.ram + first, count);
    }
  }

  /// RA3 blanks the gaps between rows in modes 3 and 6.
  void draw_bitmap(Monitor::Beam start, const u8* bytes, int count) const {
    if (!bit(crtc_.raster(), 3)) wiring_.monitor->draw_bitmap(start, ula_, bytes, count);
  }

  void draw_cursor(int count) const {
    const int cursor = crtc_.cursor_address();
    if (cursor < 0) return;
    // Teletext's cursor is the ULA's second segment, which makes up for the SAA5050's delay.
    const int first = cursor - crtc_.address() - (ula_.teletext() ? 1 : 0);
    for (int segment = 0; segment < 4; ++segment) {
      const int offset = first + segment;
      if (offset >= 0 && offset < count && ula_.cursor_covers(segment)) {
        wiring_.monitor->draw_cursor(beam(offset), cycles_per_character());
      }
    }
  }

  Display& display_;
  const Crtc6845& crtc_;
  const VideoUla& ula_;
  const Wiring& wiring_;
};

void Display::run_until(Cycles now, const Wiring& wiring) {
  if (now <= time_) return;
  Scan scan(*this, wiring);
  crtc_.advance(ula_.fast_clock() ? now - time_ : (now >> 1) - (time_ >> 1), scan);
  time_ = now;
}

void Display::write_ula_control(u8 value, const Wiring& wiring) {
  VideoUla changed = ula_;
  changed.write_control(value);
  if (wiring.monitor && changed.teletext() != ula_.teletext()) {
    Scan(*this, wiring).switch_output((time_ & 1) != 0);
  }
  ula_ = changed;
}

bool Display::overflows(const Raster& raster) const {
  const auto reg = [this](Crtc6845::Register which) -> int { return crtc_.reg(which); };
  const int length = reg(Crtc6845::kHorizontalTotal) + 1;
  const int columns = std::min(reg(Crtc6845::kHorizontalDisplayed), length);
  const int cycles_each = ula_.fast_clock() ? 1 : 2;
  if (length * cycles_each != kLineCycles || columns == 0) return false;
  const int left = (length - reg(Crtc6845::kHorizontalSyncPosition)) * cycles_each +
                   (ula_.teletext() ? kTeletextDelayCycles : 0);
  if (left < 2 * raster.left ||
      left + columns * cycles_each > 2 * (raster.left + raster.microseconds))
    return true;

  constexpr int kIgnoredLines = 4;
  const int rows = reg(Crtc6845::kVerticalTotal) + 1;
  const int field = rows * crtc_.lines_in_row() + reg(Crtc6845::kVerticalTotalAdjust);
  if (std::abs(field - kFieldLines) > 8 || reg(Crtc6845::kVerticalSyncPosition) >= rows)
    return false;
  const int top = field - reg(Crtc6845::kVerticalSyncPosition) * crtc_.lines_in_row();
  const int height = std::min(reg(Crtc6845::kVerticalDisplayed), rows) * crtc_.lines_in_row();
  return height > 0 && (top < raster.top - kIgnoredLines ||
                        top + height > raster.top + raster.lines + kIgnoredLines);
}

Cycles Display::next_event() const {
  const Cycles clocks = crtc_.quiet_clocks();
  return ula_.fast_clock() ? time_ + clocks : ((time_ >> 1) + clocks) * 2;
}

Display::AddressRange Display::ram_in_view() const {
  constexpr AddressRange kEverything = {0, kRamSize};
  if (crtc_.on_last_row()) return kEverything;
  if (!crtc_.row_displayed()) return {};
  const int start = crtc_.row_address();
  if (start & kTeletextAddressing) {
    return {static_cast<u16>(teletext_ram_address(start) & -kTeletextPageSize), kTeletextPageSize};
  }
  constexpr int kOverrun = 16;  // characters of the next row; an instruction is at most 8 cycles
  const int characters = crtc_.reg(Crtc6845::kHorizontalDisplayed) + kOverrun;
  if (start + characters > kWrapAround) return kEverything;
  return {static_cast<u16>(start * 8), static_cast<u16>(characters * 8)};
}

}  // namespace emu
