#include "tools/headless/frontend/picture.hpp"

#include <cstring>

namespace headless {
namespace {

// Repeats a channel's top bits below it, so that full scale becomes 255.
template <unsigned Bits>
std::uint8_t widen(std::uint32_t channel) {
  channel &= (1U << Bits) - 1;
  return static_cast<std::uint8_t>(channel << (8 - Bits) | channel >> (2 * Bits - 8));
}

template <typename Pixel, unsigned RedBlueBits, unsigned GreenBits>
void convert(const Bytes& pixels, Bytes& rgb) {
  const std::size_t count = pixels.size() / sizeof(Pixel);
  rgb.resize(count * 3);
  const std::uint8_t* in = pixels.data();
  std::uint8_t* out = rgb.data();
  for (std::size_t i = 0; i < count; ++i) {
    Pixel pixel = 0;
    std::memcpy(&pixel, in + i * sizeof pixel, sizeof pixel);
    *out++ = widen<RedBlueBits>(pixel >> (RedBlueBits + GreenBits));
    *out++ = widen<GreenBits>(pixel >> RedBlueBits);
    *out++ = widen<RedBlueBits>(pixel);
  }
}

}  // namespace

std::uint32_t Picture::pixel(unsigned x, unsigned y) const {
  if (x >= width || y >= height) throw std::out_of_range("pixel outside the picture");
  const std::uint8_t* at = &rgb[(std::size_t{y} * width + x) * 3];
  return at[0] << 16 | at[1] << 8 | at[2];
}

void FrameBuffer::store(const void* data, unsigned width, unsigned height, std::size_t pitch,
                        retro_pixel_format format) {
  const std::size_t row_size = std::size_t{width} * (format == RETRO_PIXEL_FORMAT_XRGB8888 ? 4 : 2);
  pixels_.clear();
  for (unsigned y = 0; y < height; ++y) {
    const std::uint8_t* row = static_cast<const std::uint8_t*>(data) + y * pitch;
    pixels_.insert(pixels_.end(), row, row + row_size);
  }
  format_ = format;
  picture_.width = width;
  picture_.height = height;
  converted_ = false;
}

const Picture& FrameBuffer::picture() const {
  if (converted_) return picture_;
  switch (format_) {
    case RETRO_PIXEL_FORMAT_XRGB8888: convert<std::uint32_t, 8, 8>(pixels_, picture_.rgb); break;
    case RETRO_PIXEL_FORMAT_RGB565: convert<std::uint16_t, 5, 6>(pixels_, picture_.rgb); break;
    default: convert<std::uint16_t, 5, 5>(pixels_, picture_.rgb); break;
  }
  converted_ = true;
  return picture_;
}

}  // namespace headless
