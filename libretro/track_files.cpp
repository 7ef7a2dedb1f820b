#include "libretro/track_files.hpp"

#include <utility>

#include "libretro/files.hpp"

namespace libretro {
namespace {

/// Returns whether there is room for more.
bool add_track_file(const Frontend& frontend, const Folder& folder, const std::string& name,
                    revs::PlayerTracks& own) {
  const auto bytes = folder.read(name, revs::kMaxTrackFileSize + 1);
  revs::ExaminedTrack examined = {std::nullopt, "Cannot read " + folder.path() + "/" + name};
  if (bytes) examined = examine_track_file(*bytes, name);
  if (!examined.track) frontend.show(RETRO_LOG_WARN, examined.problem);
  if (!examined.track || own.add_file(std::move(*examined.track))) return true;
  frontend.show(RETRO_LOG_WARN, "The core holds " + std::to_string(revs::PlayerTracks::kMostFiles) +
                                    " track files, so it has left out " + name +
                                    " and those after it.");
  return false;
}

}  // namespace

revs::ExaminedTrack examine_track_file(emu::Bytes bytes, const std::string& path) {
  const std::string name = file_name(path);
  revs::ExaminedTrack examined = revs::examine_track(bytes, name.substr(0, name.rfind('.')));
  if (!examined.track) examined.problem = name + ": " + examined.problem;
  return examined;
}

void add_listed_tracks(const Frontend& frontend, const std::vector<std::string>& paths,
                       revs::PlayerTracks& own) {
  for (const std::string& path : paths) {
    if (!add_track_file(frontend, Folder::around(frontend, path), file_name(path), own)) return;
  }
  if (paths.size() == 1 && !own.files().empty()) own.featured = own.files()[0].id;
}

void add_system_tracks(const Frontend& frontend, revs::PlayerTracks& own) {
  const Folder circuits = Folder::system(frontend).inside("circuits");
  for (const std::string& name : circuits.list()) {
    // macOS leaves a hidden file of the same ending beside each one that it copies to a card.
    if (is_track_file(name) && name[0] != '.' && !add_track_file(frontend, circuits, name, own))
      return;
  }
}

}  // namespace libretro
