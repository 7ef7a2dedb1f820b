#include "revs/circuit/track.hpp"

#include <algorithm>
#include <array>
#include <string_view>

#include "emu/base/checksum.hpp"

namespace revs {
namespace {

// A track file ends with a three-byte hook that the game calls, the checksum, and a label that
// only the disc's menu reads: "REVS", the name and a carriage return.
constexpr std::size_t kHookAt = 0x722;
constexpr std::size_t kDataSize = 0x725;
constexpr std::string_view kLabelTag = "REVS";
constexpr u8 kJmp = 0x4C;
constexpr u8 kRts = 0x60;

constexpr std::size_t kPageSize = 256;
constexpr int kPages = kDataSize / kPageSize;

struct KnownTrack {
  std::string_view name;
  u32 crc;
  std::array<u32, kPages> page_crcs;  // Another build leaves most of these the same.
};

// In the order of TrackId.
constexpr std::array<KnownTrack, 6> kKnownTracks = {{
    {"Silverstone",
     0x40EFEA8A,
     {0x7D4EBDE2, 0xBEF797D9, 0x2A43DBC4, 0x7EB7F97F, 0x5A20B1CB, 0x2F357068, 0x4DED6A4F}},
    {"Brands Hatch",
     0x43DAF555,
     {0x490D5038, 0xE8EC9236, 0xF4DE59B3, 0xB0B89FC5, 0x6442AABE, 0x0B648F72, 0x88054570}},
    {"Donington Park",
     0x461E1BC2,
     {0x0BAC606C, 0x4E95DA1A, 0xDB13E432, 0x40B538B9, 0xE45AA30D, 0xA41690B3, 0x0D905997}},
    {"Oulton Park",
     0x0F7F9F63,
     {0x3D075FE0, 0x89A59923, 0x9DC48A6D, 0xF34E77C5, 0x9D36A760, 0xD61E85D8, 0xE8B9A4D8}},
    {"Snetterton",
     0x3A0EF4BD,
     {0xFC9B404D, 0x3B719D84, 0x9B94E555, 0xA6B24484, 0x46EF5DEE, 0x4D47A2E2, 0x972D2E11}},
    {"Nurburgring",
     0xF04AA6C9,
     {0x716F9CF1, 0xB7A46A01, 0xA73A26E8, 0xDF30958B, 0x86EEF254, 0x6C505468, 0x6C4C968C}},
}};

// The game's checksum: how many bytes end in each pair of bits, modulo 256.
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

bool has_label(Bytes bytes) {
  const Bytes tag = bytes.subspan(kTrackSize, kLabelTag.size());
  return std::equal(tag.begin(), tag.end(), kLabelTag.begin(), kLabelTag.end());
}

// Empty unless the label is whole. Teletext colour codes and the like count as spaces.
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

bool same_ignoring_case(std::string_view a, std::string_view b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](char x, char y) { return (x | 0x20) == (y | 0x20); });
}

// New tracks are made by editing old ones, so a track that gives itself a new name is new.
TrackId identify(Bytes data, u32 crc, const std::string& name) {
  std::array<u32, kPages> page_crcs{};
  for (int page = 0; page < kPages; ++page)
    page_crcs[page] = emu::crc32(data.subspan(page * kPageSize, kPageSize));

  for (std::size_t id = 0; id < kKnownTracks.size(); ++id) {
    const KnownTrack& known = kKnownTracks[id];
    int same_pages = 0;
    for (int page = 0; page < kPages; ++page)
      same_pages += page_crcs[page] == known.page_crcs[page] ? 1 : 0;
    const bool another_build = name.empty()
                                   ? same_pages > kPages / 2
                                   : same_pages > 0 && same_ignoring_case(name, known.name);
    if (crc == known.crc || another_build) return static_cast<TrackId>(id);
  }
  return TrackId::kUnknown;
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

TrackId identify_track(Bytes bytes) {
  return identify(bytes.subspan(0, kTrackSize), emu::crc32(bytes.subspan(0, kDataSize)),
                  name_on_label(bytes));
}

Track read_track(Bytes bytes, const std::string& fallback_name) {
  const Bytes data = bytes.subspan(0, kTrackSize);
  const u32 crc = emu::crc32(data.subspan(0, kDataSize));
  std::string name = name_on_label(bytes);
  const TrackId id = identify(data, crc, name);
  if (id != TrackId::kUnknown) name = kKnownTracks[static_cast<std::size_t>(id)].name;
  if (name.empty()) name = fallback_name.empty() ? "Unnamed track" : fallback_name;
  return {id, name, {data.begin(), data.end()}, crc};
}

bool is_reference_build(const Track& track) {
  return std::any_of(kKnownTracks.begin(), kKnownTracks.end(),
                     [&](const KnownTrack& known) { return known.crc == track.crc; });
}

}  // namespace revs
