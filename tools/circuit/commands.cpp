#include "tools/circuit/commands.hpp"

#include <filesystem>
#include <set>

#include "revs/circuit/random_circuit.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/disc/content.hpp"
#include "tools/circuit/disc_copy.hpp"
#include "tools/circuit/files.hpp"
#include "tools/circuit/map.hpp"
#include "tools/circuit/road.hpp"
#include "tools/circuit/scenery.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

constexpr std::size_t kMostTrackBytes = 1 << 20;

/// Does some work, and puts the name of the file that it concerns before any refusal.
template <class Work>
auto concerning(const std::string& path, Work work) {
  try {
    return work();
  } catch (const Refusal& refusal) {
    throw Refusal(path + ": " + refusal.what());
  }
}

Lap read_lap(const std::string& path, const std::string& pick) {
  const std::string bytes = read_whole_file(path, kMostFileBytes);
  return concerning(path, [&] { return find_lap(read_drawing(bytes, path), pick); });
}

/// The line's own name if the game can show all of it, and otherwise the new file's.
std::string default_name(const Lap& lap, const std::string& output) {
  std::string name = to_ascii(lap.name);
  if (!name.empty() && name.size() <= revs::kMaxTrackNameLength) return name;
  name = std::filesystem::path(output).stem().string();
  if (!name.empty() && name[0] >= 'a' && name[0] <= 'z')
    name[0] = static_cast<char>(name[0] - 'a' + 'A');
  return name;
}

/// Files of lines that have the track's name, in its folder.
std::set<std::string> lines_beside(const std::string& track) {
  std::set<std::string> found;
  for (const char* extension :
       {".geojson", ".json", ".gpx", ".csv", ".svg", ".GEOJSON", ".JSON", ".GPX", ".CSV", ".SVG"}) {
    const std::filesystem::path path = std::filesystem::path(track).replace_extension(extension);
    std::error_code absent;
    if (std::filesystem::is_regular_file(path, absent)) found.insert(path.string());
  }
  return found;
}

std::string read_track_file(const std::string& path) {
  std::string file = read_whole_file(path, kMostTrackBytes);
  if (revs::has_broken_seal(bytes_of(file)))
    throw Refusal(path + ": the track is damaged: it fails its checksum");
  return file;
}

}  // namespace

void run_compile(const Request& request, std::ostream& out) {
  const Lap lap = read_lap(request.line, request.pick);
  CompileOptions options = request.options;
  if (options.name.empty()) options.name = default_name(lap, request.output);
  Compiled compiled = concerning(request.line, [&] { return compile(lap, options); });
  if (!request.scenery.empty()) set_scenery(compiled.file, request.scenery);
  const Road road(compiled.file);
  replace_file(request.output, revs::sealed(compiled.file), {request.line});

  out << road.name << ": " << road.summary() << '\n'
      << "Distance from the line: " << decimal(compiled.misfit.rms, 1) << " m RMS, "
      << decimal(compiled.misfit.worst, 1) << " m at worst\n"
      << "Scenery: " << scenery_of(compiled.file) << '\n';
  for (const std::string& note : compiled.notes) out << note << '\n';
}

void run_random(const Request& request, std::ostream& out) {
  const revs::WrittenTrack written = revs::write_track(revs::random_circuit(request.number));
  if (written.bytes.empty()) throw Refusal(written.problem);
  const Road road(written.bytes);
  replace_file(request.output, revs::sealed(written.bytes), {});
  out << road.name << ": " << road.summary() << '\n';
}

void run_map(const Request& request, std::ostream& out) {
  const std::string file = read_track_file(request.track);
  const Road road = concerning(request.track, [&] { return Road(bytes_of(file)); });
  std::string report = road.name + ": " + road.summary() + '\n';
  std::vector<std::string> inputs = {request.track};
  Loop source;
  for (const std::string& path :
       request.line.empty() ? lines_beside(request.track) : std::set{request.line}) {
    inputs.push_back(path);
    try {
      if (!source.empty()) continue;
      source = laid_over(read_lap(path, request.pick).centre, road.centre);
      report += "The red line is " + path + ".\n";
    } catch (const Refusal& refusal) {
      if (!request.line.empty()) throw;
      report += std::string("Not drawn: ") + refusal.what() + '\n';
    }
  }
  replace_file(request.output, draw_map(road, source), inputs);
  out << report;
}

void run_disc(const Request& request, std::ostream& out) {
  const std::string image = read_whole_file(request.disc, revs::kMaxImageSize);
  const std::string track = read_track_file(request.track);
  concerning(request.track, [&] { check_track_file(bytes_of(track)); });
  const DiscCopy copy = concerning(request.disc, [&] {
    return copy_disc_with_track(bytes_of(image), request.disc, bytes_of(track), request.replace);
  });
  replace_file(request.output, copy.image, {request.disc, request.track});

  out << request.output << " has " << revs::read_track(bytes_of(track), "").name << " in place of "
      << copy.replaced << ".\n";
  if (copy.tracks < 2) return;
  out << "In the disc's menu, choose " << (copy.menu_name.empty() ? copy.replaced : copy.menu_name)
      << ".\n";
}

}  // namespace circuit
