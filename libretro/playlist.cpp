#include "libretro/playlist.hpp"

#include <algorithm>
#include <string_view>

#include "libretro/files.hpp"
#include "revs/circuit/player_tracks.hpp"

namespace libretro {
namespace {

constexpr std::size_t kLongestPath = 1024;

/// Trims quotes as well as spaces, because Windows's "Copy as path" adds them.
std::string_view trim(std::string_view line) {
  constexpr std::string_view kPadding = " \t\"";
  line.remove_prefix(std::min(line.find_first_not_of(kPadding), line.size()));
  return line.substr(0, line.find_last_not_of(kPadding) + 1);
}

bool is_control(char character) {
  return static_cast<unsigned char>(character) < ' ' && character != '\t' && character != '\r' &&
         character != '\n';
}

}  // namespace

Playlist Playlist::parse(emu::Bytes file) {
  constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
  const std::string whole(file.begin(), file.end());
  std::string_view text = whole;
  if (std::any_of(text.begin(), text.end(), is_control))
    return {{}, "The playlist is not plain text. Save it as UTF-8."};
  if (text.substr(0, kByteOrderMark.size()) == kByteOrderMark)
    text.remove_prefix(kByteOrderMark.size());

  Playlist playlist;
  while (!text.empty()) {
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    // Some frontends take what follows a bar as the disc's label.
    std::string path(trim(line.substr(0, line.find('|'))));
    if (path.empty() || path[0] == '#') continue;
    if (path.size() > kLongestPath) return {{}, "The playlist has a line too long to be a path."};
    std::replace(path.begin(), path.end(), '\\', '/');
    if (is_track_file(path)) {
      if (playlist.tracks.size() == revs::PlayerTracks::kMostFiles)
        return {
            {},
            "The playlist has more than " + std::to_string(playlist.tracks.size()) + " tracks."};
      playlist.tracks.push_back(std::move(path));
      continue;
    }
    if (playlist.paths.size() == kMostDiscs)
      return {{}, "The playlist has more than " + std::to_string(kMostDiscs) + " discs."};
    playlist.paths.push_back(std::move(path));
  }
  if (playlist.paths.empty() && playlist.tracks.empty())
    playlist.problem = "The playlist names no disc or track.";
  return playlist;
}

}  // namespace libretro
