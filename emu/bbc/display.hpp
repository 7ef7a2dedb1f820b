// The video circuit: the 6845, the video ULA, and the logic that maps their addresses to RAM.
#pragma once

#include "emu/base/types.hpp"
#include "emu/bbc/monitor.hpp"
#include "emu/chips/crtc6845.hpp"
#include "emu/chips/video_ula.hpp"

namespace emu {

class Display {
 public:
  /// What catching up needs from outside.
  struct Wiring {
    const u8* ram;
    int screen_size;   // the addressable latch's bits C0 and C1
    Monitor* monitor;  // null if no picture is wanted
  };

  struct AddressRange {
    u16 start = 0;
    u16 size = 0;

    bool contains(u16 address) const { return static_cast<u16>(address - start) < size; }
  };

  /// Moves the beam up to `now`. Callers stop at each next_event(), so as to miss no vsync edge.
  void run_until(Cycles now, const Wiring& wiring);

  /// No later than the next change of vsync, or the start of the next row of characters.
  Cycles next_event() const;

  /// The RAM that the beam may read before next_event(), or just after. Only a write here needs
  /// the display to catch up first.
  AddressRange ram_in_view() const;

  /// Whether the 6845 is set to show anything that the raster leaves out. A few scanlines do not
  /// count, nor does the height of a screen that is built from several of the chip's frames.
  bool overflows(const Raster& raster) const;

  /// Run the display up to the moment of the write first.
  void write_ula_control(u8 value, const Wiring& wiring);

  Crtc6845& crtc() { return crtc_; }
  const Crtc6845& crtc() const { return crtc_; }
  VideoUla& ula() { return ula_; }
  const VideoUla& ula() const { return ula_; }

  bool vsync() const { return vsync_; }
  u32 vsync_count() const { return vsync_count_; }
  /// Scanlines since vertical sync.
  int line() const { return line_; }
  Cycles time() const { return time_; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(crtc_, ula_, time_, line_, vsync_, vsync_count_);
  }

 private:
  class Scan;

  Crtc6845 crtc_;
  VideoUla ula_;
  Cycles time_ = 0;
  i16 line_ = 0;
  bool vsync_ = false;
  u32 vsync_count_ = 0;
};

}  // namespace emu
