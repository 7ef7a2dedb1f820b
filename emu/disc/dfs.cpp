#include "emu/disc/dfs.hpp"

#include <algorithm>
#include <cstdint>

namespace emu::dfs {
namespace {

constexpr std::size_t kEntrySize = 8;
constexpr std::size_t kEntryBytesAt = 0x105;
constexpr std::size_t kOptionsAt = 0x106;  // With the top two bits of the sector count.
constexpr std::size_t kSectorCountAt = 0x107;
constexpr std::size_t kLargestSide = 800 * kSectorSize;

// Bit 7 holds flags, such as the lock.
char printable(u8 byte) {
  const int code = byte & 0x7F;
  return code >= ' ' && code <= '~' ? static_cast<char>(code) : '?';
}

File read_entry(Bytes name, Bytes details) {
  File file{};
  for (const u8 byte : name.subspan(0, 7)) file.name += byte == 0 ? ' ' : printable(byte);
  file.name.erase(file.name.find_last_not_of(' ') + 1);
  file.directory = printable(name[7]);

  const auto top_bits = [&](int shift) { return u32{details[6]} >> shift & 3; };
  file.load_address = word(details[0], details[1]) | top_bits(2) << 16;
  file.exec_address = word(details[2], details[3]) | top_bits(6) << 16;
  file.length = word(details[4], details[5]) | top_bits(4) << 16;
  file.offset = (details[7] | top_bits(0) << 8) * kSectorSize;
  return file;
}

std::vector<File> read_entries(Bytes catalogue) {
  std::vector<File> files;
  if (catalogue.size() < kCatalogueSize) return files;
  for (std::size_t at = kEntrySize; at <= catalogue[kEntryBytesAt]; at += kEntrySize)
    files.push_back(read_entry(catalogue.subspan(at), catalogue.subspan(kSectorSize + at)));
  return files;
}

bool lie_between(const std::vector<File>& files, std::size_t first, std::size_t end) {
  return std::all_of(files.begin(), files.end(), [&](const File& file) {
    return file.length == 0 || (file.offset >= first && file.offset + file.length <= end);
  });
}

bool has_plain_name(const File& file) {
  return file.length > 0 && !file.name.empty() &&
         (file.name + file.directory).find_first_of("? ") == std::string::npos;
}

/// Watford's DFS marks its second catalogue with eight bytes of &AA, where a title would be.
bool has_second_catalogue(Bytes side) {
  const Bytes second = side.subspan(kCatalogueSize, kCatalogueSize);
  const auto is_mark = [](u8 byte) { return byte == 0xAA; };
  return second.size() == kCatalogueSize &&
         std::all_of(second.begin(), second.begin() + kEntrySize, is_mark) &&
         second[kEntryBytesAt] % kEntrySize == 0 &&
         lie_between(read_entries(side), 2 * kCatalogueSize, SIZE_MAX);
}

}  // namespace

std::size_t catalogue_size(Bytes side) {
  return has_second_catalogue(side) ? 2 * kCatalogueSize : kCatalogueSize;
}

std::size_t declared_size(Bytes side) {
  if (side.size() < kCatalogueSize) return 0;
  return word(side[kSectorCountAt], side[kOptionsAt] & 3) * kSectorSize;
}

std::vector<File> read_catalogue(Bytes side) {
  std::vector<File> files = read_entries(side);
  if (has_second_catalogue(side)) {
    const std::vector<File> more = read_entries(side.subspan(kCatalogueSize));
    files.insert(files.end(), more.begin(), more.end());
  }
  return files;
}

bool is_formatted(Bytes side) {
  if (side.size() < kCatalogueSize) return false;
  if (side[kEntryBytesAt] % kEntrySize != 0 || (side[kOptionsAt] & 0xCC) != 0) return false;
  const std::size_t size = declared_size(side);
  const bool usual_size = size == kLargestSide / 2 || size == kLargestSide;
  std::vector<File> files = read_entries(side);
  // With no files to judge by, only the sizes of 40 and 80 tracks are evidence.
  if (files.empty() && usual_size) return true;
  if (files.empty()) files = read_catalogue(side);
  if (files.empty()) return false;
  if (size > kCatalogueSize && lie_between(files, kCatalogueSize, size)) return true;
  // DFS consults the size only to write, so it may be anything. A name is then the evidence.
  return lie_between(files, kCatalogueSize, kLargestSide) &&
         std::any_of(files.begin(), files.end(), has_plain_name);
}

}  // namespace emu::dfs
