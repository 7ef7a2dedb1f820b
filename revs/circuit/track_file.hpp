// The game's track files. Each holds one circuit, in the form that the game loads into memory.
// disc/content.cpp uses these functions to find tracks on a disc, and to tell which circuit each
// holds. The road's shape is read later, by game/surveyor.hpp.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "revs/model/circuit_id.hpp"

namespace revs {

constexpr u16 kTrackLoadAddress = 0x70DB;
/// All that the game reads of a track file: &725 bytes of data, then four of checksum.
constexpr std::size_t kTrackSize = 0x729;
constexpr std::size_t kMaxTrackNameLength = 24;

struct TrackFile {
  CircuitId id = CircuitId::kNone;
  std::string name;             ///< Printable ASCII, for a menu.
  std::vector<u8> data;         ///< kTrackSize bytes, however the file was padded.
  u32 checksum = 0;             ///< The CRC-32 of `data`.
  std::optional<u32> number{};  ///< What NEW CIRCUIT made it from, if it did.
};

/// Returns null if none of these is the circuit's.
const TrackFile* find_track(Span<const TrackFile> tracks, CircuitId circuit);

/// Where something shaped like a track begins.
struct TrackSite {
  std::size_t offset;
  bool intact;  ///< It passes the game's checksum.
};

/// Searches at every offset, in time proportional to the number of bytes.
std::vector<TrackSite> find_track_sites(Bytes bytes);

/// Identifies the track that `bytes` begins with. Only what the game reads counts, and not the
/// name, so two tracks that drive differently are never the same circuit.
CircuitId identify_track(Bytes bytes);

/// Reads the intact track that `bytes` begins with. `fallback_name` is used if the track is unknown
/// and has no name of its own.
TrackFile read_track(Bytes bytes, const std::string& fallback_name);

constexpr std::size_t kMaxTrackFileSize = std::size_t{64} * 1024;

/// The game's own checksum misses most damage. So a .track file may end with a seal, which is the
/// CRC-32 of the track. `file` must end with its label.
std::vector<u8> sealed(std::vector<u8> file);
/// Whether the track that `bytes` begins with has a seal, and has changed since.
bool has_broken_seal(Bytes bytes);

struct ExaminedTrack {
  std::optional<TrackFile> track;
  std::string problem;  ///< A sentence for the player, if there is no track.
};

/// Reads a .track file, which may be padded at either end.
ExaminedTrack examine_track(Bytes file, const std::string& fallback_name);

}  // namespace revs
