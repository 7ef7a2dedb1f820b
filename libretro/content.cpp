#include "libretro/content.hpp"

#include <utility>

#include "libretro/files.hpp"
#include "libretro/playlist.hpp"
#include "libretro/track_files.hpp"

namespace libretro {
namespace {

using revs::Disc;

constexpr const char* kNoSystemFolder = "this frontend has no system folder";

std::nullopt_t refuse(const Frontend& frontend, const std::string& problem) {
  frontend.show(RETRO_LOG_ERROR, problem);
  return std::nullopt;
}

emu::Bytes bytes_of(const retro_game_info& game) {
  return {static_cast<const emu::u8*>(game.data), game.data ? game.size : 0};
}

/// If the disc has a problem, the message includes the file's name.
Disc read_disc(const Folder& folder, const std::string& name) {
  const auto bytes = folder.read(name, revs::kMaxImageSize + 1);
  Disc disc = bytes ? revs::examine_disc(*bytes, name) : Disc{};
  disc.name = name;
  if (!bytes) {
    disc.problem = "Cannot read " + name + " in " + folder.path() + ".";
  } else if (!disc.problem.empty()) {
    disc.problem = name + ": " + disc.problem;
  }
  return disc;
}

Disc read_disc_at(const Frontend& frontend, const std::string& path) {
  return read_disc(Folder::around(frontend, path), file_name(path));
}

/// If there is none, the result has only a problem.
Disc first_revs_disc_in(const Folder& folder) {
  Disc none;
  for (const std::string& name : folder.list()) {
    if (!ends_with(name, ".ssd") && !ends_with(name, ".dsd")) continue;
    Disc disc = read_disc(folder, name);
    if (disc.problem.empty()) return disc;
    if (none.problem.empty()) none.problem = disc.problem;
  }
  if (none.problem.empty()) none.problem = "Put a Revs disc image in " + folder.path();
  return none;
}

/// Gives content that has only tracks the disc from the system folder.
std::optional<OpenedContent> with_system_disc(const Frontend& frontend, OpenedContent content) {
  Disc disc = first_revs_disc_in(Folder::system(frontend));
  if (!disc.image) return refuse(frontend, "A circuit needs the game too. " + disc.problem);
  content.discs = {std::move(disc)};
  return content;
}

std::optional<OpenedContent> open_playlist(const Frontend& frontend, const retro_game_info& game) {
  if (game.size > revs::kMaxImageSize) return refuse(frontend, "The playlist is over 1 MiB.");
  Playlist playlist = Playlist::parse(bytes_of(game));
  if (!playlist.problem.empty()) return refuse(frontend, playlist.problem);
  const std::string folder = Folder::around(frontend, game.path).path() + '/';
  for (auto* paths : {&playlist.paths, &playlist.tracks}) {
    for (std::string& path : *paths) path.insert(0, is_absolute(path) ? "" : folder);
  }
  OpenedContent content;
  for (const std::string& path : playlist.paths) {
    content.discs.push_back(read_disc_at(frontend, path));
    if (!content.discs.back().image) return refuse(frontend, content.discs.back().problem);
  }
  add_listed_tracks(frontend, playlist.tracks, content.tracks);
  return content.discs.empty() ? with_system_disc(frontend, std::move(content)) : content;
}

std::optional<OpenedContent> read_content(const Frontend& frontend, const retro_game_info* game) {
  if (!game || (!game->data && !game->path)) {
    Disc disc = first_revs_disc_in(Folder::system(frontend));
    if (disc.image) return OpenedContent{{std::move(disc)}, {}};
    frontend.show(RETRO_LOG_INFO, disc.problem);
    return OpenedContent{};
  }
  if (game->path && ends_with(game->path, ".m3u")) return open_playlist(frontend, *game);
  // An empty file may come with no data.
  const retro_game_info loaded = {game->path, game->data ? game->data : "", bytes_of(*game).size(),
                                  nullptr};
  if (game->path && is_track_file(game->path)) {
    revs::ExaminedTrack examined = examine_track_file(bytes_of(loaded), game->path);
    if (!examined.track) return refuse(frontend, examined.problem);
    OpenedContent content;
    content.tracks.featured = examined.track->id;
    content.tracks.add_file(std::move(*examined.track));
    return with_system_disc(frontend, std::move(content));
  }
  std::optional<Disc> disc = open_disc(frontend, loaded);
  if (!disc) return std::nullopt;
  return OpenedContent{{std::move(*disc)}, {}};
}

}  // namespace

revs::AcornRoms read_acorn_roms(const Frontend& frontend) {
  const Folder folder = Folder::system(frontend);
  revs::AcornRoms roms = revs::AcornRoms::load(
      [&folder](const char* name, std::size_t limit) { return folder.read(name, limit); });
  if (roms.roms) return roms;
  roms.problem = "in " + folder.path() + ", " + roms.problem;
  if (!folder.reachable()) roms.problem += std::string(" (") + kNoSystemFolder + ")";
  return roms;
}

std::optional<OpenedContent> open_content(const Frontend& frontend, const retro_game_info* game,
                                          const revs::AcornRoms& roms) {
  std::optional<OpenedContent> opened = read_content(frontend, game);
  if (!opened) return opened;
  add_system_tracks(frontend, opened->tracks);
  if (opened->discs.empty()) return opened;
  if (const auto content = revs::gather_game(opened->discs)) {
    for (const Disc& disc : opened->discs) {
      if (!disc.warning.empty()) frontend.show(RETRO_LOG_WARN, disc.warning);
    }
    for (const revs::TrackFile& track : content->tracks) {
      frontend.log(RETRO_LOG_INFO, "Found " + track.name);
    }
    return opened;
  }
  const std::string& problem = opened->discs.front().problem;
  if (!roms.roms) {
    return refuse(frontend, problem + " Booting it needs Acorn's ROMs, but " + roms.problem + ".");
  }
  frontend.show(RETRO_LOG_INFO, problem + " Booting it with Acorn's ROMs.");
  return opened;
}

std::optional<Disc> open_disc(const Frontend& frontend, const retro_game_info& game) {
  const std::string path = game.path ? game.path : "";
  Disc disc = game.data ? revs::examine_disc(bytes_of(game), path) : read_disc_at(frontend, path);
  if (!disc.image) return refuse(frontend, disc.problem);
  disc.name = file_name(path);
  return disc;
}

}  // namespace libretro
