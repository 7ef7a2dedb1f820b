#include "emu/bbc/monitor.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "emu/base/vector_copy.hpp"

namespace emu {
namespace {

constexpr int kTeletextDots = 12;
constexpr int kMaskDots = 6;

constexpr std::array<Pixel, 8> kPixels = {to_pixel(0), to_pixel(1), to_pixel(2), to_pixel(3),
                                          to_pixel(4), to_pixel(5), to_pixel(6), to_pixel(7)};

using DotMask = std::array<Pixel, kMaskDots>;

constexpr std::array<DotMask, 1 << kMaskDots> make_dot_masks() {
  std::array<DotMask, 1 << kMaskDots> masks{};
  for (int dots = 0; dots < 1 << kMaskDots; ++dots) {
    for (int i = 0; i < kMaskDots; ++i) masks[dots][i] = bit(dots, kMaskDots - 1 - i) ? 0xFFFF : 0;
  }
  return masks;
}

/// `thirds` of the way from one colour to another.
constexpr Pixel mix_thirds(Pixel from, Pixel to, int thirds) {
  int mixed = 0;
  for (const int field : {0xF800, 0x07E0, 0x001F}) {
    mixed |= ((from & field) * (3 - thirds) + (to & field) * thirds) / 3 & field;
  }
  return static_cast<Pixel>(mixed);
}

/// The second run's bytes are eight apart.
bool same_bytes(const u8* packed, const u8* spread, int count) {
  u8 differences = 0;
  int i = 0;
  for (; i + 8 <= count; i += 8) {
    const auto at = [=](int offset) { return packed[i + offset] ^ spread[8 * (i + offset)]; };
    differences |= low_byte(at(0) | at(1) | at(2) | at(3) | at(4) | at(5) | at(6) | at(7));
  }
  for (; i < count; ++i) differences |= packed[i] ^ spread[8 * i];
  return differences == 0;
}

}  // namespace

Monitor::Monitor(const Raster& raster) {
  reserve(raster);
  change_raster(raster);
}

void Monitor::reserve(const Raster& largest) {
  pixels_.reserve(largest.width() * largest.height() + kSlack);
  lines_.reserve(largest.lines);
  shown_.reserve(largest.lines);
  kept_.reserve(2 * largest.width());
}

bool Monitor::change_raster(const Raster& raster) {
  if (raster == raster_) return false;
  raster_ = raster;
  pixels_.assign(raster.width() * raster.height() + kSlack, 0);
  lines_.assign(raster.lines, Line::kBlack);
  shown_.assign(raster.lines, {});
  expansions_.assign(kCachedPalettes * 256, {});
  return true;
}

void Monitor::start_frame(u32 field_number) {
  std::replace(lines_.begin(), lines_.end(), Line::kDrawn, Line::kStale);
  teletext_.start_field(field_number);
  fed_ = {};
  kept_.clear();
  line_had_teletext_ = false;
}

void Monitor::finish_frame() {
  for (int line = 0; line < raster_.lines; ++line) {
    if (lines_[line] == Line::kStale) clear(line);
  }
}

void Monitor::draw_bitmap(Beam beam, const VideoUla& ula, const u8* bytes, int count) {
  const int line = beam.line - raster_.top;
  if (line < 0 || line >= raster_.lines) return;
  Shown& shown = shown_[line];
  if (shown.is(ula.appearance(), beam, count) && same_bytes(shown.bytes.data(), bytes, count)) {
    lines_[line] = Line::kDrawn;
    return;
  }
  const bool alone = lines_[line] != Line::kDrawn;
  expand_bitmap(beam, ula, bytes, count);
  if (!alone || lines_[line] != Line::kDrawn) return;
  shown.appearance = ula.appearance();
  shown.x = beam.x;
  shown.count = count;
  for (int i = 0; i < count; ++i) shown.bytes[i] = bytes[8 * i];
}

void Monitor::expand_bitmap(Beam beam, const VideoUla& ula, const u8* bytes, int count) {
  const int cycles_each = ula.fast_clock() ? 1 : 2;
  const Visible visible = clip(beam, count, cycles_each);
  if (visible.count <= 0) return;

  const u64 appearance = ula.appearance();
  Expansion* const cache = &expansions_[(appearance * 0x9E3779B97F4A7C15 >> 60) * 256];
  const int step = raster_.pixels_per_microsecond * cycles_each / 2;
  Pixel* const end = visible.out + visible.count * step;

  // Copying whole expansions is quicker than copying exact widths, but spills past the end.
  std::array<Pixel, kSlack> beyond;
  std::memcpy(beyond.data(), end, sizeof beyond);
  bytes += visible.skipped * 8;
  for (Pixel* out = visible.out; out != end; out += step, bytes += 8) {
    Expansion& expansion = cache[*bytes];
    if (EMU_UNLIKELY(expansion.appearance != appearance)) expand(expansion, ula, *bytes);
    copy_words<VideoUla::kDotsPerMicrosecond>(out, expansion.pixels.data());
  }
  std::memcpy(end, beyond.data(), sizeof beyond);
  std::copy(visible.out, end, visible.out + raster_.width());
}

void Monitor::draw_teletext(Beam beam, const u8* codes, int count) {
  const int line = beam.line - raster_.top;
  if (std::exchange(line_had_teletext_, true) || line < 0 || line >= raster_.lines)
    return expand_teletext(beam, codes, count);

  constexpr u64 kNoBitmaps = 1 << 14;  // VideoUla::appearance() sets the next bit up
  const u64 appearance = kNoBitmaps | teletext_.appearance(codes, count);
  Shown& shown = shown_[line];
  if (shown.is(appearance, beam, count) && std::memcmp(shown.bytes.data(), codes, count) == 0) {
    lines_[line] = Line::kDrawn;
    teletext_.catch_up_with(shown.teletext);
    fed_ = shown.fed;
    return;
  }
  const bool alone = lines_[line] != Line::kDrawn;
  expand_teletext(beam, codes, count);
  if (!alone || lines_[line] != Line::kDrawn) return;
  shown = {appearance, beam.x, count, {}, teletext_, fed_};
  std::copy_n(codes, count, shown.bytes.begin());
}

void Monitor::expand_teletext(Beam beam, const u8* codes, int count) {
  const Visible visible = clip(beam, count, 2);
  Pixel* out = visible.out;
  for (int i = 0; i < count; ++i) {
    const Saa5050::Cell cell = teletext_.character(codes[i]);
    if (i >= count - kTeletextDelay) fed_ = {fed_[1], cell};
    if (i < visible.skipped || i >= visible.skipped + visible.count) continue;
    draw_cell(out, cell);
    out += raster_.pixels_per_microsecond;
  }
}

void Monitor::draw_cursor(Beam beam, int cycles) {
  const Visible visible = clip(beam, 1, cycles);
  for (int x = 0; x < visible.count * raster_.pixels_per_microsecond * cycles / 2; ++x) {
    visible.out[x] ^= 0xFFFF;
    visible.out[x + raster_.width()] ^= 0xFFFF;
  }
}

void Monitor::end_line() {
  if (!line_had_teletext_) return;
  line_had_teletext_ = false;
  teletext_.end_line();
  fed_ = {};
  for (const KeptPixel& pixel : kept_) pixels_[pixel.index] = pixel.value;
  kept_.clear();
}

void Monitor::feed_teletext(const u8* codes, int count) {
  line_had_teletext_ = true;
  for (int i = 0; i < count; ++i) fed_ = {fed_[1], teletext_.character(codes[i])};
}

void Monitor::draw_fed_teletext(Beam beam) {
  for (const Saa5050::Cell& cell : fed_) {
    if (const Visible visible = clip(beam, 1, 2); visible.count > 0) draw_cell(visible.out, cell);
    beam.x += 2;
  }
}

void Monitor::keep_half_character(Beam beam) {
  line_had_teletext_ = true;
  const Visible visible = clip(beam, 1, 1);
  for (int x = 0; x < visible.count * raster_.pixels_per_microsecond / 2; ++x) {
    const int index = static_cast<int>(visible.out - pixels_.data()) + x;
    for (const int at : {index, index + raster_.width()}) kept_.push_back({at, pixels_[at]});
  }
}

Monitor::Visible Monitor::clip(Beam beam, int count, int cycles_each) {
  const int line = beam.line - raster_.top;
  if (line < 0 || line >= raster_.lines) return {};
  const int shift = cycles_each - 1;
  const int x = beam.x - raster_.left * 2;
  const int room = raster_.microseconds * 2;
  const int first = std::max(0, (shift - x) >> shift);
  const int last = std::min(count, (room - x) >> shift);
  if (first >= last) return {};

  if (lines_[line] == Line::kStale && (last - first) * cycles_each < room) clear(line);
  lines_[line] = Line::kDrawn;
  shown_[line].appearance = 0;
  const int column = (x + first * cycles_each) * raster_.pixels_per_microsecond / 2;
  return {&pixels_[line * 2 * raster_.width() + column], first, last - first};
}

void Monitor::clear(int line) {
  std::fill_n(&pixels_[line * 2 * raster_.width()], 2 * raster_.width(), 0);
  lines_[line] = Line::kBlack;
  shown_[line].appearance = 0;
}

void Monitor::expand(Expansion& expansion, const VideoUla& ula, u8 byte) const {
  expansion.appearance = ula.appearance();
  for (int x = 0; x < raster_.pixels_per_microsecond; ++x) {
    const int dot = x * VideoUla::kDotsPerMicrosecond / raster_.pixels_per_microsecond;
    expansion.pixels[x] = to_pixel(ula.colour(byte, dot));
  }
}

void Monitor::draw_cell(Pixel* out, const Saa5050::Cell& cell) const {
  if ((cell.dots[0] | cell.dots[1]) == 0) {
    const Pixel paper = kPixels[cell.background];
    const EightWords eight = {paper, paper, paper, paper, paper, paper, paper, paper};
    for (Pixel* const row : {out, out + raster_.width()}) {
      store_eight(row, eight);
      store_eight(row + raster_.pixels_per_microsecond - 8, eight);
    }
    return;
  }
  draw_dots(out, cell.dots[0], cell);
  draw_dots(out + raster_.width(), cell.dots[1], cell);
}

void Monitor::draw_dots(Pixel* out, u16 dots, const Saa5050::Cell& cell) const {
  static constexpr auto kMasks = make_dot_masks();
  const Pixel background = kPixels[cell.background];
  const Pixel foreground = kPixels[cell.foreground];
  if (raster_.pixels_per_microsecond == kTeletextDots) {
    std::array<Pixel, kTeletextDots> pixels;
    std::memcpy(pixels.data(), kMasks[dots >> kMaskDots].data(), sizeof(DotMask));
    std::memcpy(&pixels[kMaskDots], kMasks[dots & 63].data(), sizeof(DotMask));
    for (Pixel& pixel : pixels) pixel = background ^ (pixel & (foreground ^ background));
    std::memcpy(out, pixels.data(), sizeof pixels);
    return;
  }
  // Three dots share four pixels, each shaded by how much of it they cover.
  const std::array<Pixel, 4> shades = {background, mix_thirds(background, foreground, 1),
                                       mix_thirds(background, foreground, 2), foreground};
  for (int shift = kTeletextDots - 3; shift >= 0; shift -= 3) {
    const int left = dots >> (shift + 2) & 1;
    const int middle = dots >> (shift + 1) & 1;
    const int right = dots >> shift & 1;
    for (const int thirds : {3 * left, left + 2 * middle, 2 * middle + right, 3 * right}) {
      *out++ = shades[thirds];
    }
  }
}

}  // namespace emu
