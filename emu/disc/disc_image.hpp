// A single-density floppy disc, from an image that holds only its sectors (.ssd or .dsd).
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "emu/base/span.hpp"
#include "emu/disc/dfs.hpp"

namespace emu {

class DiscImage {
 public:
  static constexpr int kSides = 2;
  static constexpr int kTracks = 80;
  static constexpr int kSectorsPerTrack = 10;
  static constexpr std::size_t kTrackSize = kSectorsPerTrack * dfs::kSectorSize;
  static constexpr std::size_t kSideSize = kTracks * kTrackSize;

  using Sector = std::array<u8, dfs::kSectorSize>;

  enum class Layout : u8 {
    kSequential,   ///< .ssd: all of side 0, then side 1 if there is one.
    kInterleaved,  ///< .dsd: the sides alternate, track by track.
  };

  /// Images have no header. `named`, which a file's extension gives, is believed unless the
  /// catalogues fit the data far better in the other layout. docs/formats.md has the rules.
  static Layout guess_layout(Bytes image, std::optional<Layout> named = std::nullopt);

  /// An image may end anywhere. Whatever lies beyond two sides of 80 tracks is ignored.
  DiscImage(Bytes image, Layout layout);
  explicit DiscImage(Bytes image) : DiscImage(image, guess_layout(image)) {}

  /// The sectors of side 0 or 1 in order, as far as the image goes.
  Bytes side(int number) const { return sides_[number]; }

  /// Nothing if the disc has no such sector. Archives trim unused space, so what is missing from
  /// the end of a side reads as zeros; a side that is missing altogether is unformatted.
  std::optional<Sector> sector(int side, int track, int sector) const;

 private:
  std::array<std::vector<u8>, kSides> sides_;
};

/// Whether all the bytes are the same, as in padding or freshly formatted sectors.
bool is_blank(Bytes bytes);

}  // namespace emu
