// Finds Revs on a disc image. Discs vary in their files' names and menus, so the program and the
// tracks are recognised by their contents. The caller reads the image's file, and a Seat starts the
// game from the resulting Content. docs/formats.md has the rules.
#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "emu/disc/disc_image.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/model/types.hpp"

namespace revs {

/// The game's program, as distinct from its tracks, has two editions:
/// Acornsoft's original, and Superior Software's, which added steering assistance.
enum class Edition : u8 { kAcornsoft, kSuperior };

constexpr u16 kProgramLoadAddress = 0x1200;
constexpr std::size_t kProgramSize = 0x5E00;
constexpr std::size_t kMaxImageSize = 1 << 20;

/// Everything that is needed to run the game.
struct Content {
  Edition edition;
  std::vector<u8> program;  ///< kProgramSize bytes.
  /// There is at least one. The known circuits come first, in their table's order.
  std::vector<TrackFile> tracks;
};

/// One image, and as much of the game as it holds. The messages are sentences for the player.
struct Disc {
  std::string name;
  std::shared_ptr<const emu::DiscImage> image;  ///< Null if the file is not a disc at all.
  u32 crc = 0;                                  ///< Never 0 with an image.
  std::optional<Edition> edition;
  std::vector<u8> program;
  std::vector<TrackFile> tracks;
  std::string problem;  ///< Why it does not hold a whole game, if it does not.
  std::string warning;  ///< Why a track on it was left out, if one was.
};

/// Which program `bytes` begins with.
std::optional<Edition> identify_edition(Bytes bytes);

/// The extension of the file's name, if it has one, says how the sides are laid out.
Disc examine_disc(Bytes image, std::string_view file_name = {});

/// Combines the first program on any of the discs with the tracks from all of them. Returns nothing
/// unless there are both.
std::optional<Content> gather_game(const std::vector<Disc>& discs);

}  // namespace revs
