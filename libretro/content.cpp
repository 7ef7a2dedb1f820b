#include "libretro/content.hpp"

#include <utility>

#include "libretro/files.hpp"
#include "libretro/playlist.hpp"

namespace libretro {
namespace {

using revs::Disc;
using Discs = std::vector<Disc>;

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

Discs first_revs_disc_in(const Folder& folder, const Frontend& frontend) {
  std::string problem;
  for (const std::string& name : folder.list()) {
    if (!ends_with(name, ".ssd") && !ends_with(name, ".dsd")) continue;
    const Disc disc = read_disc(folder, name);
    if (disc.problem.empty()) return {disc};
    if (problem.empty()) problem = disc.problem;
  }
  frontend.show(RETRO_LOG_INFO,
                problem.empty() ? "Put a Revs disc image in " + folder.path() : problem);
  return {};
}

std::optional<Discs> open_playlist(const Frontend& frontend, const retro_game_info& game) {
  if (game.size > revs::kMaxImageSize) return refuse(frontend, "The playlist is over 1 MiB.");
  const Playlist playlist = Playlist::parse(bytes_of(game));
  if (playlist.paths.empty()) return refuse(frontend, playlist.problem);
  const std::string folder = Folder::around(frontend, game.path).path() + '/';
  Discs discs;
  for (const std::string& path : playlist.paths) {
    discs.push_back(read_disc_at(frontend, is_absolute(path) ? path : folder + path));
    if (!discs.back().image) return refuse(frontend, discs.back().problem);
  }
  return discs;
}

std::optional<Discs> read_discs(const Frontend& frontend, const retro_game_info* game) {
  if (!game || (!game->data && !game->path))
    return first_revs_disc_in(Folder::system(frontend), frontend);
  if (game->path && ends_with(game->path, ".m3u")) return open_playlist(frontend, *game);
  // An empty file may come with no data.
  const retro_game_info loaded = {game->path, game->data ? game->data : "", bytes_of(*game).size(),
                                  nullptr};
  std::optional<Disc> disc = open_disc(frontend, loaded);
  if (!disc) return std::nullopt;
  return Discs{std::move(*disc)};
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

std::optional<Discs> open_content(const Frontend& frontend, const retro_game_info* game,
                                  const revs::AcornRoms& roms) {
  std::optional<Discs> discs = read_discs(frontend, game);
  if (!discs || discs->empty()) return discs;
  if (const auto content = revs::gather_game(*discs)) {
    for (const Disc& disc : *discs) {
      if (!disc.warning.empty()) frontend.show(RETRO_LOG_WARN, disc.warning);
    }
    for (const revs::TrackFile& track : content->tracks) {
      frontend.log(RETRO_LOG_INFO, "Found " + track.name);
    }
    return discs;
  }
  const std::string& problem = discs->front().problem;
  if (!roms.roms) {
    return refuse(frontend, problem + " Booting it needs Acorn's ROMs, but " + roms.problem + ".");
  }
  frontend.show(RETRO_LOG_INFO, problem + " Booting it with Acorn's ROMs.");
  return discs;
}

std::optional<Disc> open_disc(const Frontend& frontend, const retro_game_info& game) {
  const std::string path = game.path ? game.path : "";
  Disc disc = game.data ? revs::examine_disc(bytes_of(game), path) : read_disc_at(frontend, path);
  if (!disc.image) return refuse(frontend, disc.problem);
  disc.name = file_name(path);
  return disc;
}

}  // namespace libretro
