#include "revs/disc/content.hpp"

#include <algorithm>
#include <array>
#include <string_view>
#include <utility>

#include "emu/base/checksum.hpp"
#include "emu/disc/dfs.hpp"
#include "emu/disc/disc_image.hpp"

namespace revs {
namespace {

using emu::DiscImage;
using emu::dfs::File;

constexpr u32 kAcornsoftCrc = 0xE22A0A93;
constexpr u32 kSuperiorCrc = 0x83E95A44;

// Both engines begin with the same bytes, by which a damaged one can still be recognised.
constexpr std::size_t kOpeningSize = 256;
constexpr u32 kOpeningCrc = 0x0900A955;

struct OtherFormat {
  std::string_view signature;
  const char* problem;
};

constexpr const char* kHfeProblem =
    "This is an image of a protected disc (.hfe). Use an .ssd or .dsd image of Revs.";

constexpr std::array<OtherFormat, 8> kOtherFormats = {{
    {"UEF File!", "This is a tape image (.uef). Use an .ssd or .dsd disc image of Revs."},
    {"Compressed Square Wave",
     "This is a tape image (.csw). Use an .ssd or .dsd disc image of Revs."},
    {"\x1F\x8B",
     "This is a gzip file, probably a tape image (.uef). Use an unpacked .ssd or .dsd disc image."},
    {"FSD", "This is an image of a protected disc (.fsd). Use an .ssd or .dsd image of Revs."},
    {"HXCPICFE", kHfeProblem},
    {"HXCHFEV3", kHfeProblem},
    {"PK\x03\x04", "This is a zip archive. Unpack it and load the .ssd or .dsd file inside."},
    {"7z\xBC\xAF", "This is a 7z archive. Unpack it and load the .ssd or .dsd file inside."},
}};

/// What a disc holds. Each fault is a sentence, or empty.
struct Findings {
  bool formatted = false;
  std::optional<Edition> edition;
  std::vector<u8> program;
  std::vector<TrackFile> tracks;
  std::string engine_fault;
  std::string track_fault;
  std::string cut_fault;
};

std::string cut_short(const File& file) {
  return "The disc image is cut short: it ends before the end of the file \"" + file.name + "\".";
}

std::string damaged_track(const File& file) {
  return "The track in the file \"" + file.name + "\" is damaged: it fails the game's checksum.";
}

void look_for_engine(Bytes side, const File& file, Findings& findings) {
  const Bytes program = file.contents(side).subspan(0, kProgramSize);
  if (findings.edition || emu::crc32(program.subspan(0, kOpeningSize)) != kOpeningCrc) return;
  findings.edition = identify_edition(program);
  if (findings.edition) {
    findings.program.assign(program.begin(), program.end());
  } else if (program.size() < std::min(file.length, kProgramSize)) {
    findings.engine_fault = cut_short(file);
  } else {
    findings.engine_fault =
        "The Revs program in the file \"" + file.name + "\" is damaged or has been altered.";
  }
}

void add_track(TrackFile track, std::vector<TrackFile>& tracks) {
  if (!find_track(tracks, track.id)) tracks.push_back(std::move(track));
}

bool holds(const File& file, const TrackSite& site) {
  return site.offset >= file.offset && site.offset + kTrackSize <= file.offset + file.length;
}

// The side is searched once, rather than each file, because files may overlap.
void look_for_tracks(Bytes side, const std::vector<File>& files, Findings& findings) {
  const std::vector<TrackSite> sites = find_track_sites(side);
  for (const TrackSite& site : sites) {
    const auto file = std::find_if(files.begin(), files.end(),
                                   [&](const File& each) { return holds(each, site); });
    if (file == files.end()) continue;  // The remains of a deleted file.
    if (site.intact) {
      const Bytes bytes = file->contents(side).subspan(site.offset - file->offset);
      add_track(read_track(bytes, file->name), findings.tracks);
    } else if (findings.track_fault.empty()) {
      findings.track_fault = damaged_track(*file);
    }
  }

  // A track that is too damaged for find_track_sites() can still be recognised by its load address.
  for (const File& file : files) {
    const auto in_file = [&](const TrackSite& site) { return holds(file, site); };
    if ((file.load_address & 0xFFFF) != kTrackLoadAddress) continue;
    if (std::any_of(sites.begin(), sites.end(), in_file)) continue;
    const bool cut = file.contents(side).size() < file.length;
    findings.track_fault = cut ? cut_short(file) : damaged_track(file);
  }
}

Findings search_disc(const DiscImage& disc) {
  Findings findings;
  for (int number = 0; number < DiscImage::kSides; ++number) {
    const Bytes side = disc.side(number);
    const bool formatted = emu::dfs::is_formatted(side);
    findings.formatted = findings.formatted || formatted;
    const std::vector<File> files = emu::dfs::read_catalogue(side);
    for (const File& file : files) {
      look_for_engine(side, file, findings);
      if (formatted && file.contents(side).size() < file.length)
        findings.cut_fault = cut_short(file);
    }
    look_for_tracks(side, files, findings);
  }
  return findings;
}

std::string why_not_a_disc(Bytes image) {
  for (const auto& [signature, problem] : kOtherFormats) {
    const Bytes start = image.subspan(0, signature.size());
    const auto same = [](u8 byte, char expected) { return byte == static_cast<u8>(expected); };
    if (std::equal(start.begin(), start.end(), signature.begin(), signature.end(), same))
      return problem;
  }
  if (image.size() < emu::dfs::kCatalogueSize)
    return "The file is too short to be a BBC Micro disc image.";
  if (emu::is_blank(image)) return "The disc image is blank.";
  return "This is not a BBC Micro disc image (.ssd or .dsd): it has no DFS catalogue.";
}

std::string why_unplayable(const Findings& findings, Bytes image) {
  if (findings.edition) {
    if (!findings.track_fault.empty()) return findings.track_fault;
    if (!findings.cut_fault.empty()) return findings.cut_fault;
    return "This disc has the Revs program but no track.";
  }
  if (!findings.engine_fault.empty()) return findings.engine_fault;
  if (!findings.formatted) return why_not_a_disc(image);
  if (!findings.cut_fault.empty()) return findings.cut_fault;
  if (!findings.tracks.empty()) return "This disc has Revs tracks but not the Revs program.";
  return "Revs is not on this disc.";
}

std::optional<DiscImage::Layout> layout_named_by(std::string_view file_name) {
  std::string extension(file_name.substr(std::min(file_name.rfind('.'), file_name.size())));
  for (char& letter : extension) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  if (extension == ".ssd") return DiscImage::Layout::kSequential;
  if (extension == ".dsd") return DiscImage::Layout::kInterleaved;
  return std::nullopt;
}

Disc not_a_disc(std::string problem) {
  Disc disc;
  disc.problem = std::move(problem);
  return disc;
}

}  // namespace

std::optional<Edition> identify_edition(Bytes bytes) {
  // ProgramWatch calls this whenever the CPU reaches the program's address, which other software
  // may do in a tight loop. So reject most programs by their first byte.
  constexpr u8 kFirstOpcode = 0xA0;
  if (bytes.empty() || bytes[0] != kFirstOpcode) return std::nullopt;
  if (emu::crc32(bytes.subspan(0, kOpeningSize)) != kOpeningCrc) return std::nullopt;
  switch (emu::crc32(bytes.subspan(0, kProgramSize))) {
    case kAcornsoftCrc: return Edition::kAcornsoft;
    case kSuperiorCrc: return Edition::kSuperior;
    default: return std::nullopt;
  }
}

Disc examine_disc(Bytes image, std::string_view file_name) {
  if (image.empty()) return not_a_disc("The file is empty.");
  if (image.size() > kMaxImageSize)
    return not_a_disc("The file is over 1 MiB, too large to be a BBC Micro disc image.");

  using Layout = DiscImage::Layout;
  Layout layout = DiscImage::guess_layout(image, layout_named_by(file_name));
  Findings findings = search_disc({image, layout});
  if (!findings.edition) {
    // The layout of the sides was only a guess. The program spans ten tracks of the disc, so if the
    // other layout finds it, that one is right.
    const Layout other = layout == Layout::kSequential ? Layout::kInterleaved : Layout::kSequential;
    Findings second = search_disc({image, other});
    if (second.edition) {
      findings = std::move(second);
      layout = other;
    }
  }
  std::string problem =
      findings.edition && !findings.tracks.empty() ? "" : why_unplayable(findings, image);
  if (!findings.edition && !findings.formatted) return not_a_disc(std::move(problem));
  return {{},
          std::make_shared<const DiscImage>(image, layout),
          emu::crc32(image) | 1,  // never 0, which means no disc
          findings.edition,
          std::move(findings.program),
          std::move(findings.tracks),
          std::move(problem),
          std::move(findings.track_fault)};
}

std::optional<Content> gather_game(const std::vector<Disc>& discs) {
  std::vector<TrackFile> tracks;
  for (const Disc& disc : discs) {
    for (const TrackFile& track : disc.tracks) add_track(track, tracks);
  }
  const auto rank = [](const TrackFile& track) {
    return std::min(static_cast<u32>(track.id), kNewCircuitBit);
  };
  std::stable_sort(tracks.begin(), tracks.end(),
                   [&](const TrackFile& a, const TrackFile& b) { return rank(a) < rank(b); });
  for (const Disc& disc : discs) {
    if (disc.edition && !tracks.empty()) return Content{*disc.edition, disc.program, tracks};
  }
  return std::nullopt;
}

}  // namespace revs
