// Paints one level run of pixels, called a span, for the rasteriser (scan.hpp). Most spans are
// short, so those of up to eight pixels take no branch: eight pixels are read, some are replaced,
// and all are written back. There must therefore be Band::kOverrun pixels after any span.
#pragma once

#include <array>
#include <cstddef>

#include "emu/base/vector_copy.hpp"
#include "revs/render/remastered/scan.hpp"

namespace revs::remastered::spans {

using Eight = emu::EightWords;

EMU_ALWAYS_INLINE Eight load(const Pixel* from) {
  return *reinterpret_cast<const emu::UnalignedWords*>(from);
}

// These average two colours, rounding down or up. The mask keeps each channel's lowest bit out of
// the next channel.
EMU_ALWAYS_INLINE Eight average_down(Eight a, Eight b) {
  return (a & b) + (((a ^ b) & 0xF7DE) >> 1);
}
EMU_ALWAYS_INLINE Eight average_up(Eight a, Eight b) { return (a | b) - (((a ^ b) & 0xF7DE) >> 1); }

/// Entry n has all the bits set in its lanes from n on.
alignas(16) inline constexpr std::array<std::array<u16, 8>, 9> kFromLane = [] {
  std::array<std::array<u16, 8>, 9> masks{};
  for (std::size_t first = 0; first < 8; ++first) {
    for (std::size_t lane = first; lane < 8; ++lane) masks[first][lane] = 0xFFFF;
  }
  return masks;
}();

/// The first `count` of `fresh`, and the rest of `old`.
EMU_ALWAYS_INLINE Eight first_of(std::size_t count, Eight fresh, Eight old) {
  using AlignedEight __attribute__((vector_size(16), may_alias)) = u16;
  return ((old ^ fresh) & *reinterpret_cast<const AlignedEight*>(&kFromLane[count])) ^ fresh;
}

/// Paints an opaque colour, or a pattern.
struct Solid {
  explicit Solid(Pixel pixel) : eight(Eight{} + pixel) {}
  explicit Solid(Eight pattern) : eight(pattern) {}

  /// Paints from none to eight pixels.
  EMU_ALWAYS_INLINE void few(Pixel* to, std::size_t count) const {
    emu::store_eight(to, first_of(count, eight, load(to)));
  }

  /// Paints eight or more. Stores from the two ends overlap, so that no pixel is stored singly.
  EMU_ALWAYS_INLINE void many(Pixel* to, std::ptrdiff_t count) const {
    Pixel* const end = to + count;
    store<1>(to), store<1>(end - 8);
    if (count <= 16) return;
    store<1>(to + 8), store<1>(end - 16);
    if (count <= 32) return;
    store<2>(to + 16), store<2>(end - 32);
    if (count <= 64) return;
    for (to += 32; to < end - 64; to += 64) store<8>(to);
    store<4>(end - 64);
  }

  template <int kEights>
  EMU_ALWAYS_INLINE void store(Pixel* to) const {
    emu::store_eight(to, eight);
    if constexpr (kEights > 1) store<kEights - 1>(to + 8);
  }

  Eight eight;
};

/// Paints a shadow or a see-through colour.
template <Paint kPaint>
struct Translucent {
  explicit Translucent(Pixel pixel) : colour(Eight{} + pixel) {
    if (kPaint == Paint::kShadow) colour |= kTakesNoShadow;
  }

  /// Darkens the pixels that take shadows (see kTakesNoShadow). Each keeps five eighths of its
  /// colour, and has the shadow's own colour added.
  EMU_ALWAYS_INLINE Eight shaded(Eight pixels) const {
    const Eight half = pixels >> 1 & 0x7BCF;
    const Eight dark = half + (half >> 2 & 0x18C3) + colour;
    const auto takes_shadow = reinterpret_cast<Eight>((pixels & kTakesNoShadow) == 0);
    return ((dark ^ pixels) & takes_shadow) ^ pixels;
  }

  EMU_ALWAYS_INLINE Eight over(Eight behind) const {
    if (kPaint == Paint::kShadow) return shaded(behind);
    const Eight half = average_down(behind, colour);
    return (kPaint == Paint::kHalfOpaque ? half : average_up(behind, half)) | kTakesNoShadow;
  }

  EMU_ALWAYS_INLINE void few(Pixel* to, std::size_t count) const {
    const Eight behind = load(to);
    emu::store_eight(to, first_of(count, over(behind), behind));
  }

  EMU_ALWAYS_INLINE void many(Pixel* to, std::ptrdiff_t count) const {
    // The last eight overlap those before, so they are read first.
    Pixel* const last = to + count - 8;
    const Eight end = over(load(last));
    const auto blend = [this](Pixel* eight) { emu::store_eight(eight, over(load(eight))); };
    for (; to + 24 < last; to += 32) blend(to), blend(to + 8), blend(to + 16), blend(to + 24);
    for (; to < last; to += 8) blend(to);
    emu::store_eight(last, end);
  }

  Eight colour;
};

}  // namespace revs::remastered::spans
