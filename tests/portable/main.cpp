// revs-portable: the runner that scripts/matrix builds for each platform. It needs no library but
// the core, so it goes wherever the core does.
#include <algorithm>
#include <cstdio>
#include <cstdlib>

#include "tests/portable/made_up.hpp"
#include "tests/portable/tours.hpp"

/// Its name shows in qemu's trace, before and after the frames to count.
extern "C" [[gnu::noinline]] void trace_mark() { asm volatile(""); }

namespace portable {
namespace {

constexpr const char* kUsage = R"(usage, with "-" for no DISC:
  lead DISC FOLDER     print the hashes of every tour, and write their states in FOLDER
  follow DISC FOLDER   print the same, carrying on from the states in FOLDER
  stray DISC FOLDER    the same, steering a little to one side
  race DISC [KEY=VALUE...]     print the hashes of a race that is started from Home
  memory DISC [KEY=VALUE...]   print the KiB that a race adds
  frames DISC STATE,... COUNT [discard] [KEY=VALUE...]
                       from each state, run frames between two calls of trace_mark
FOLDER also holds the assembled test programs.)";

void take_tour(const Tour& tour, const Data& disc, const std::string& mode,
               const std::string& folder) {
  const std::string path = folder + '/' + tour.name + ".state";
  const auto finish = [&tour](Host& host) {
    host.pads = {};
    tour.finish(host);
    return host.take_hashes();
  };
  std::string straight;
  if (mode == "lead" || !tour.only_reference_begins) {
    Host host(disc, tour.options);
    host.steering_error = mode == "stray" ? 1500 : 0;
    tour.begin(host);
    const std::string hashes = host.take_hashes();
    if (!tour.only_reference_begins) std::printf("%s: %s\n", tour.name, hashes.c_str());
    if (mode == "lead") {
      write_file(path, host.save());
      straight = finish(host);
    }
  }
  Host host(disc, tour.options);
  Host::load_from_elsewhere(read_file(path));
  host.load(read_file(path));
  const std::string continued = finish(host);
  std::printf("%s, continued: %s\n", tour.name, continued.c_str());

  // A state does not bring the save RAM with it.
  const std::size_t length = continued.find("save-ram");
  require(straight.empty() || straight.compare(0, length, continued, 0, length) == 0,
          std::string(tour.name) + " differs from its straight run: " + straight);
}

void print_hashes(const Data& disc, const std::string& mode, const std::string& folder) {
  print_scene_hashes();
  print_remastered_hashes();
  for (const char* name : {"sound", "split_screen", "teletext"}) print_program_hashes(folder, name);
  require(allocations() > 0, "allocations are not being counted");
  for (const Tour& tour : tours()) {
    if (!tour.needs_disc) take_tour(tour, {}, mode, folder);
    if (tour.needs_disc && !disc.empty()) take_tour(tour, disc, mode, folder);
  }
}

/// For the remastered view's first picture, and its first of the race's circuit. That view is
/// the default.
int frames_that_may_allocate(const Options& options) {
  const auto last_view =
      std::find_if(options.rbegin(), options.rend(),
                   [](const std::string& option) { return option.rfind("revs_view=", 0) == 0; });
  const bool is_remastered = last_view == options.rend() || *last_view == "revs_view=remastered";
  return is_remastered ? 2 : 0;
}

void print_memory(const Data& disc, Options options) {
  options.insert(options.end(), {"revs_track=silverstone", "revs_start=race"});
  const long before = status_in_kib("VmRSS:");
  Host host(disc, options);
  host.frames_that_may_allocate = frames_that_may_allocate(options);
  host.pads[0].buttons = mask(revs::Button::kB);
  host.run(500);
  host.load(host.save());
  std::printf("%ld\n", status_in_kib("VmHWM:") - before);
}

void print_race_hashes(const Data& disc, const Options& options) {
  Host host(disc, options);
  race_from_home(host);
  std::printf("%s\n", host.take_hashes().c_str());
}

/// The options must include those that the states were saved with, or a message would be shown.
void run_frames(const Data& disc, const std::string& paths, int count, const Options& options) {
  constexpr int kWarmUp = 2;  // the first picture reads the circuit
  Host host(disc, options);
  const bool discard = std::count(options.begin(), options.end(), "discard") != 0;
  host.output = discard ? Host::Output::kDiscarded : Host::Output::kUnread;
  for (std::size_t start = 0, end = 0; end != std::string::npos; start = end + 1) {
    end = paths.find(',', start);
    Host::load_from_elsewhere(read_file(paths.substr(start, end - start)));
    host.frames_that_may_allocate = kWarmUp;
    host.run(kWarmUp);
    trace_mark();
    host.run(count);
    trace_mark();
  }
}

}  // namespace
}  // namespace portable

int main(int argc, char** argv) {
  using namespace portable;
  const std::vector<std::string> words(argv + 1, argv + argc);
  require(words.size() >= 2, kUsage);
  const std::string& mode = words[0];
  const Data disc = words[1] == "-" ? Data{} : read_file(words[1]);
  if (mode == "memory") {
    print_memory(disc, {words.begin() + 2, words.end()});
  } else if (mode == "race") {
    print_race_hashes(disc, {words.begin() + 2, words.end()});
  } else if (mode == "frames" && words.size() >= 4) {
    run_frames(disc, words[2], std::atoi(words[3].c_str()), {words.begin() + 4, words.end()});
  } else {
    require(words.size() == 3 && (mode == "lead" || mode == "follow" || mode == "stray"), kUsage);
    print_hashes(disc, mode, words[2]);
  }
}
