#include "emu/disc/disc_image.hpp"

#include <algorithm>
#include <bitset>
#include <functional>

namespace emu {
namespace {

using Layout = DiscImage::Layout;
constexpr std::size_t kTrackSize = DiscImage::kTrackSize;
constexpr std::size_t kSideSize = DiscImage::kSideSize;

/// Counts the sectors that belie a side's catalogue: blank ones in a file, and data outside any.
/// Sets `cut` if a file goes beyond the image.
int misfit_of_side(Bytes side, bool& cut) {
  std::bitset<kSideSize / dfs::kSectorSize> in_file;
  std::size_t start = 0;
  if (dfs::is_formatted(side)) {
    start = dfs::catalogue_size(side);
    for (const dfs::File& file : dfs::read_catalogue(side)) {
      cut = cut || file.contents(side).size() < file.length;
      const std::size_t end = std::min(file.offset + file.length, side.size());
      for (std::size_t at = file.offset; at < end; at += dfs::kSectorSize)
        in_file.set(at / dfs::kSectorSize);
    }
  }
  int count = 0;
  for (std::size_t at = start; at < side.size(); at += dfs::kSectorSize) {
    if (is_blank(side.subspan(at, dfs::kSectorSize)) == in_file[at / dfs::kSectorSize]) ++count;
  }
  return count;
}

/// An image may be cut anywhere, so that counts as one track however much is lost.
int misfit(Bytes image, Layout layout) {
  const DiscImage disc(image, layout);
  bool cut = false;
  int count = 0;
  for (int side = 0; side < DiscImage::kSides; ++side)
    count += misfit_of_side(disc.side(side), cut);
  return count + (cut ? DiscImage::kSectorsPerTrack : 0);
}

/// An unformatted second side shows as a gap after every track. One or two may be chance.
bool has_alternate_gaps(Bytes image) {
  int gaps = 0;
  for (std::size_t track = 1; track * kTrackSize < image.size(); ++track) {
    if (is_blank(image.subspan(track * kTrackSize, kTrackSize))) continue;
    if (track % 2 == 1) return false;
    ++gaps;
  }
  return gaps > 2;
}

/// The layout in which there seems to be a second side.
std::optional<Layout> apparent_layout(Bytes image) {
  if (dfs::is_formatted(image.subspan(kTrackSize))) return Layout::kInterleaved;
  if (dfs::is_formatted(image.subspan(kSideSize))) return Layout::kSequential;
  if (has_alternate_gaps(image)) return Layout::kInterleaved;
  return std::nullopt;
}

}  // namespace

bool is_blank(Bytes bytes) {
  return std::adjacent_find(bytes.begin(), bytes.end(), std::not_equal_to<>()) == bytes.end();
}

Layout DiscImage::guess_layout(Bytes image, std::optional<Layout> named) {
  const std::optional<Layout> apparent = apparent_layout(image);
  if (named && named == apparent) return *named;

  const int sequential = misfit(image, Layout::kSequential);
  const int interleaved = misfit(image, Layout::kInterleaved);
  const std::size_t declared = dfs::declared_size(image);
  const bool two_sides_long = image.size() > kSideSize || image.size() == 2 * declared;
  if (apparent && two_sides_long && sequential != interleaved &&
      (sequential < interleaved) == (apparent == Layout::kSequential)) {
    return *apparent;
  }

  const bool fills_two_sides = !is_blank(image.subspan(kSideSize + kTrackSize)) ||
                               (image.size() == 2 * kSideSize && interleaved <= sequential);
  const Layout presumed = named.value_or(
      apparent.value_or(fills_two_sides ? Layout::kInterleaved : Layout::kSequential));

  // Files hold blank sectors and deleted ones leave data, so a slightly better fit is chance.
  // A size that bears the name out also excuses a blank track in a file and a stray one outside.
  const bool size_agrees =
      named && image.size() == declared * (named == Layout::kSequential ? 1 : 2);
  const int excused = size_agrees ? 2 * kSectorsPerTrack : 0;
  if (presumed == Layout::kSequential)
    return 2 * interleaved + excused < sequential ? Layout::kInterleaved : presumed;
  return 2 * sequential + excused < interleaved ? Layout::kSequential : presumed;
}

DiscImage::DiscImage(Bytes image, Layout layout) {
  for (int track = 0; track < kSides * kTracks; ++track) {
    const Bytes bytes = image.subspan(track * kTrackSize, kTrackSize);
    std::vector<u8>& to = sides_[layout == Layout::kInterleaved ? track % kSides : track / kTracks];
    to.insert(to.end(), bytes.begin(), bytes.end());
  }
}

std::optional<DiscImage::Sector> DiscImage::sector(int side, int track, int sector) const {
  if (side < 0 || side >= kSides || sides_[side].empty()) return std::nullopt;
  if (track < 0 || track >= kTracks || sector < 0 || sector >= kSectorsPerTrack)
    return std::nullopt;
  const Bytes stored =
      Bytes(sides_[side]).subspan(track * kTrackSize + sector * dfs::kSectorSize, dfs::kSectorSize);
  Sector bytes{};
  std::copy(stored.begin(), stored.end(), bytes.begin());
  return bytes;
}

}  // namespace emu
