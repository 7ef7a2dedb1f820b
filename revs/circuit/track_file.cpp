#include "revs/circuit/track_file.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
#include "revs/circuit/known_circuits.hpp"
#include "revs/circuit/track_layout.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

// A track file ends with a three-byte hook that the game calls, the checksum, and a label that
// only the disc's menu reads: "REVS", the name and a carriage return.
constexpr std::size_t kHookAt = track_layout::kStartUpHook;
constexpr std::size_t kDataSize = track_layout::kChecksum;
constexpr std::string_view kLabelTag = "REVS";
constexpr u8 kJmp = 0x4C;
constexpr u8 kRts = 0x60;

// The game's checksum is four counts: how many bytes have each value in their low two bits. The
// file holds the low byte of each count.
using Tally = std::array<int, 4>;

bool passes_checksum(const Tally& tally, Bytes checksum) {
  return std::equal(tally.begin(), tally.end(), checksum.begin(),
                    [](int count, u8 stored) { return emu::low_byte(count) == stored; });
}

// The checksum alone would accept a run of zeros before &25 00 00 00. In the known tracks no
// count is below 318.
bool has_track_shape(const Tally& tally, Bytes bytes) {
  constexpr int kLeastCount = 64;
  return (bytes[kHookAt] == kJmp || bytes[kHookAt] == kRts) &&
         *std::min_element(tally.begin(), tally.end()) >= kLeastCount;
}

// The tag begins with a byte that no name holds.
constexpr std::string_view kSealTag = "\nCRC";

std::array<u8, kSealTag.size() + sizeof(u32)> seal_for(Bytes track) {
  std::array<u8, kSealTag.size() + sizeof(u32)> seal{};
  std::copy(kSealTag.begin(), kSealTag.end(), seal.begin());
  u32 crc = emu::crc32(track.subspan(0, kTrackSize));
  emu::Writer{Span<u8>(seal).subspan(kSealTag.size())}(crc);
  return seal;
}

bool has_label(Bytes bytes) {
  const Bytes tag = bytes.subspan(kTrackSize, kLabelTag.size());
  return std::equal(tag.begin(), tag.end(), kLabelTag.begin(), kLabelTag.end());
}

// Returns the name on the track's label, or nothing unless the label is whole. Teletext colour
// codes and other unprintable bytes become spaces.
std::string name_on_label(Bytes bytes) {
  if (!has_label(bytes)) return {};
  const Bytes text = bytes.subspan(kTrackSize + kLabelTag.size(), 64);
  const u8* end = std::find(text.begin(), text.end(), '\r');
  if (end == text.end()) return {};
  std::string name;
  for (const u8* next = text.begin(); next != end; ++next)
    name += *next >= ' ' && *next <= '~' ? static_cast<char>(*next) : ' ';
  name.erase(0, name.find_first_not_of(' '));
  name.resize(std::min(name.size(), kMaxTrackNameLength));
  name.erase(name.find_last_not_of(' ') + 1);
  return name;
}

}  // namespace

std::vector<TrackSite> find_track_sites(Bytes bytes) {
  std::vector<TrackSite> sites;
  Tally tally{};
  for (const u8 byte : bytes.subspan(0, kDataSize)) ++tally[byte & 3];

  std::size_t next_free = 0;  // Intact tracks do not overlap.
  for (std::size_t offset = 0; offset + kTrackSize <= bytes.size(); ++offset) {
    const Bytes rest = bytes.subspan(offset);
    if (offset >= next_free && has_track_shape(tally, rest)) {
      const bool intact = passes_checksum(tally, rest.subspan(kDataSize));
      if (intact || has_label(rest)) sites.push_back({offset, intact});
      if (intact) next_free = offset + kTrackSize;
    }
    --tally[rest[0] & 3];
    ++tally[rest[kDataSize] & 3];
  }
  return sites;
}

CircuitId identify_track(Bytes bytes) {
  const u32 crc = emu::crc32(bytes.subspan(0, kDataSize));
  for (const KnownCircuit& known : known_circuits()) {
    if (known.data_crc == crc) return known.id;
  }
  return new_circuit_id(emu::crc32(bytes.subspan(0, kTrackSize)));
}

TrackFile read_track(Bytes bytes, const std::string& fallback_name) {
  const Bytes data = bytes.subspan(0, kTrackSize);
  const CircuitId id = identify_track(data);
  const KnownCircuit* const known = find_known_circuit(id);
  std::string name = known ? known->name : name_on_label(bytes);
  if (name.empty()) name = fallback_name.empty() ? "Unnamed track" : fallback_name;
  return {id, name, {data.begin(), data.end()}, emu::crc32(data)};
}

std::vector<u8> sealed(std::vector<u8> file) {
  const auto seal = seal_for(file);
  file.insert(file.end(), seal.begin(), seal.end());
  return file;
}

bool has_broken_seal(Bytes bytes) {
  const auto seal = seal_for(bytes);
  const Bytes rest = bytes.subspan(kTrackSize);
  const u8* const found = std::search(rest.begin(), rest.end(), kSealTag.begin(), kSealTag.end());
  const Bytes given = rest.subspan(static_cast<std::size_t>(found - rest.begin()), seal.size());
  return given.size() == seal.size() && !std::equal(seal.begin(), seal.end(), given.begin());
}

ExaminedTrack examine_track(Bytes file, const std::string& fallback_name) {
  if (file.size() > kMaxTrackFileSize)
    return {std::nullopt, "The file is over 64 KiB, too large to be a Revs track."};
  if (file.size() < kTrackSize)
    return {std::nullopt,
            file.empty() ? "The file is empty." : "The file is too short to be a Revs track."};
  const std::vector<TrackSite> sites = find_track_sites(file);
  const Text name = printable({reinterpret_cast<const u8*>(fallback_name.data()),
                               std::min(fallback_name.size(), kMaxTrackNameLength)});
  for (const TrackSite& site : sites) {
    if (site.intact && !has_broken_seal(file.subspan(site.offset)))
      return {read_track(file.subspan(site.offset), std::string(trimmed(name))), ""};
  }
  return {std::nullopt, sites.empty()
                            ? "This is not a Revs track. revs-circuit makes one from a map."
                            : "The track is damaged: it fails its checksum."};
}

const TrackFile* find_track(Span<const TrackFile> tracks, CircuitId circuit) {
  for (const TrackFile& track : tracks) {
    if (track.id == circuit) return &track;
  }
  return nullptr;
}

}  // namespace revs
