#include "tools/headless/cli/benchmark.hpp"

#include <algorithm>
#include <iomanip>
#include <list>

#include "tools/headless/cli/loaded_core.hpp"
#include "tools/headless/cli/progress.hpp"

namespace headless {
namespace {

// Cores take turns, so that a change in the host's load falls on both.
constexpr std::uint32_t kFramesPerTurn = 100;
constexpr int kStateRounds = 200;
constexpr double kMicroseconds = 1e6;

// This is not inlined, so that it has a symbol for callgrind's --toggle-collect.
[[gnu::noinline]] void timed_frame(Frontend& frontend) { frontend.run(); }

class TimedCore {
 public:
  TimedCore(const Request& request, const Setup& setup, std::ostream& notes)
      : core_(request, setup, notes) {}

  void set_up(Progress& progress) {
    Frontend& frontend = core_.frontend();
    while (core_.player().prepare_frame() && !core_.player().set_up()) {
      frontend.run();
      progress.update("setting up", frontend.frame(), 0);
    }
    core_.show_messages();
    frontend.config().capture = false;
  }

  void time_frames(std::uint32_t count) {
    for (std::uint32_t i = 0; i < count; ++i) {
      const double start = cpu_seconds();
      timed_frame(core_.frontend());
      const double elapsed = cpu_seconds() - start;
      ++frames_;
      seconds_ += elapsed;
      if (elapsed > slowest_seconds_) {
        slowest_seconds_ = elapsed;
        slowest_frame_ = core_.frontend().frame();
      }
      core_.player().prepare_frame();
    }
  }

  double frame_rate() const { return frames_ / seconds_; }

  void report(std::ostream& out) {
    Frontend& frontend = core_.frontend();
    out << std::fixed << std::setprecision(1) << text_or_empty(frontend.system_info().library_name)
        << ' ' << text_or_empty(frontend.system_info().library_version) << ": frames "
        << frontend.frame() - frames_ + 1 << " to " << frontend.frame() << ", in CPU time\n"
        << "  frame rate     " << frame_rate() << " frames/s, "
        << frame_rate() / frontend.record().av_info.timing.fps << " times real time\n"
        << "  mean frame     " << kMicroseconds / frame_rate() << " us\n"
        << "  slowest frame  " << kMicroseconds * slowest_seconds_ << " us, frame "
        << slowest_frame_ << '\n';
    out << "  save + load    ";
    if (const auto seconds = time_save_and_load()) {
      out << kMicroseconds * *seconds << " us, " << frontend.state_size() << " bytes\n";
    } else {
      out << "not supported\n";
    }
  }

 private:
  // Some cores without states still give a size, and fail only when asked to save or load.
  std::optional<double> time_save_and_load() {
    Frontend& frontend = core_.frontend();
    Bytes state(frontend.state_size());
    if (state.empty()) return std::nullopt;
    const double start = cpu_seconds();
    for (int i = 0; i < kStateRounds; ++i) {
      const bool saved = frontend.call(frontend.api().serialize, state.data(), state.size());
      if (!saved || !frontend.load_state(state)) return std::nullopt;
    }
    return (cpu_seconds() - start) / kStateRounds;
  }

  LoadedCore core_;
  std::uint32_t frames_ = 0;
  double seconds_ = 0;
  double slowest_seconds_ = 0;
  std::uint64_t slowest_frame_ = 0;
};

}  // namespace

void benchmark(const Request& request, const Console& console) {
  std::list<TimedCore> cores;
  cores.emplace_back(request, request.main, console.notes);
  if (!request.peer.core.empty()) cores.emplace_back(request, request.peer, console.notes);

  Progress progress(console.notes);
  for (TimedCore& core : cores) core.set_up(progress);
  for (std::uint32_t done = 0; done < request.benchmark;) {
    const std::uint32_t turn = std::min(kFramesPerTurn, request.benchmark - done);
    for (TimedCore& core : cores) core.time_frames(turn);
    done += turn;
    progress.update("timing", done, request.benchmark);
  }

  for (TimedCore& core : cores) core.report(console.results);
  if (cores.size() == 2) {
    console.results << "ratio " << std::setprecision(2)
                    << cores.front().frame_rate() / cores.back().frame_rate()
                    << " times the peer's frame rate\n";
  }
}

}  // namespace headless
