#include "tools/headless/frontend/files.hpp"

#include <png.h>

#include <cerrno>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <iterator>
#include <limits>
#include <string_view>

#include "tools/headless/frontend/endian.hpp"

namespace headless {

Bytes read_file(const std::string& path) {
  if (std::filesystem::is_directory(path)) throw InputError(path + " is a folder, not a file");
  std::ifstream file(path, std::ios::binary);
  if (!file) throw InputError("cannot read " + path + ": " + std::strerror(errno));
  return {std::istreambuf_iterator<char>(file), std::istreambuf_iterator<char>()};
}

std::string read_text(const std::string& path) {
  const Bytes bytes = read_file(path);
  return {bytes.begin(), bytes.end()};
}

void write_file(const std::string& path, const Bytes& bytes) {
  std::error_code reported_by_open;
  std::filesystem::create_directories(std::filesystem::path(path).parent_path(), reported_by_open);
  std::ofstream file(path, std::ios::binary);
  file.write(reinterpret_cast<const char*>(bytes.data()),
             static_cast<std::streamsize>(bytes.size()));
  file.close();
  if (!file) throw InputError("cannot write " + path + ": " + std::strerror(errno));
}

void write_text(const std::string& path, const std::string& text) {
  write_file(path, Bytes(text.begin(), text.end()));
}

void write_png(const std::string& path, const Picture& picture) {
  if (picture.rgb.empty()) throw InputError("cannot write " + path + ": there is no picture yet");
  png_image image{};
  image.version = PNG_IMAGE_VERSION;
  image.width = picture.width;
  image.height = picture.height;
  image.format = PNG_FORMAT_RGB;
  png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
  Bytes png(size);
  if (!png_image_write_to_memory(&image, png.data(), &size, 0, picture.rgb.data(), 0, nullptr)) {
    throw InputError("cannot write " + path + ": " + image.message);
  }
  png.resize(size);
  write_file(path, png);
}

void write_wav(const std::string& path, const Samples& samples, unsigned sample_rate) {
  constexpr std::uint32_t kHeaderSize = 36;  // After the RIFF chunk's own tag and size.
  constexpr std::uint32_t kBytesPerFrame = 4;
  if (samples.size() > (std::numeric_limits<std::uint32_t>::max() - kHeaderSize) / 2) {
    throw InputError("cannot write " + path + ": a WAV file holds at most 4 GiB");
  }
  const auto data_size = static_cast<std::uint32_t>(samples.size() * 2);

  Bytes wav;
  const auto tag = [&](std::string_view name) {
    for (const char letter : name) wav.push_back(letter);
  };
  tag("RIFF");
  append_little_endian(wav, kHeaderSize + data_size, 4);
  tag("WAVEfmt ");
  append_little_endian(wav, 16, 4);  // Size of the format chunk.
  append_little_endian(wav, 1, 2);   // PCM.
  append_little_endian(wav, 2, 2);   // Channels.
  append_little_endian(wav, sample_rate, 4);
  append_little_endian(wav, sample_rate * kBytesPerFrame, 4);
  append_little_endian(wav, kBytesPerFrame, 2);
  append_little_endian(wav, 16, 2);  // Bits in a sample.
  tag("data");
  append_little_endian(wav, data_size, 4);
  append_little_endian(wav, samples);
  write_file(path, wav);
}

}  // namespace headless
