#include "tools/headless/cli/run.hpp"

#include <algorithm>
#include <cmath>
#include <filesystem>
#include <iomanip>
#include <sstream>

#include "tools/headless/cli/baseline.hpp"
#include "tools/headless/cli/frame_set.hpp"
#include "tools/headless/cli/loaded_core.hpp"
#include "tools/headless/cli/progress.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/frontend/rollback.hpp"

namespace headless {
namespace {

Baseline read_baseline(const std::string& path) {
  return path.empty() ? Baseline{} : parse_baseline(read_text(path), path);
}

std::string name_and_version(const retro_system_info& core) {
  const std::string words =
      text_or_empty(core.library_name) + " " + text_or_empty(core.library_version);
  return words.substr(0, words.find_last_not_of(" \t") + 1);
}

// The command line's options come last, so that they override the baseline's.
Setup with_options_of(const Baseline& baseline, Setup setup) {
  setup.options.insert(setup.options.begin(), baseline.options.begin(), baseline.options.end());
  return setup;
}

class Run {
 public:
  Run(const Request& request, const Console& console)
      : request_(request),
        console_(console),
        png_frames_(request.png_frames),
        hash_frames_(request.hash_frames),
        baseline_(read_baseline(request.check)),
        core_(request, with_options_of(baseline_, request.main), console.notes),
        frontend_(core_.frontend()),
        core_name_(name_and_version(frontend_.system_info())),
        option_lines_(format_options(frontend_.options())) {}

  void execute() {
    try {
      play();
    } catch (const CheckFailure& failure) {
      write_sound();
      throw CheckFailure(failure.what() + write_failed_picture());
    }
    write_sound();
    finish_check();
    write_files();
    if (request_.strict) frontend_.abandon();
  }

 private:
  void play() {
    if (request_.print_hashes) console_.results << kBaselineHeader;
    Progress progress(console_.notes);
    bool scripted = core_.player().prepare_frame();
    while (more_frames(scripted)) {
      run_frame();
      // Observe first: the script's next commands may reset the core.
      observe(!more_frames(core_.player().needs_frame()));
      scripted = core_.player().prepare_frame();
      progress.update("running", frontend_.frame(), request_.frames);
    }
    if (frontend_.frame() == 0) {
      throw InputError(request_.main.script + " runs no frames; add a wait, or give --frames");
    }
    if (scripted) {
      console_.notes << "--frames ended the run at " << core_.player().position() << '\n';
    }
    if (!request_.png_frames.empty() && !wrote_picture_) {
      console_.notes << "no picture was written: --png chose none of the " << frontend_.frame()
                     << " frames\n";
    }
  }

  bool more_frames(bool scripted) const {
    if (request_.frames != 0) return frontend_.frame() < request_.frames;
    return scripted || frontend_.frame() < last_baseline_frame();
  }

  std::uint64_t last_baseline_frame() const {
    return baseline_.frames.empty() ? 0 : baseline_.frames.rbegin()->first;
  }

  void run_frame() {
    if (frontend_.record().shutdown_requested) {
      throw CoreError("the core shut down after frame " + std::to_string(frontend_.frame()));
    }
    if (request_.rollback != 0) roll_back(frontend_, request_.rollback);
    frontend_.run();
    core_.show_messages();
    if (!request_.wav.empty()) {
      sound_.insert(sound_.end(), frontend_.audio().begin(), frontend_.audio().end());
    }
  }

  void observe(bool is_last) {
    const std::uint64_t frame = frontend_.frame();
    const bool listing = request_.print_hashes || !request_.update.empty();
    if (listing && hash_frames_.contains(frame, is_last)) list_hashes();
    if (png_frames_.contains(frame, is_last)) {
      write_picture("frame");
      wrote_picture_ = true;
    }
    if (const auto entry = baseline_.frames.extract(frame)) check(entry.mapped());
  }

  bool wanted(std::size_t kind) const {
    if (kind == kVideo && request_.discard_video) return false;
    if (kind == kAudio && request_.discard_audio) return false;
    const auto& kinds = request_.hash_kinds;
    return std::find(kinds.begin(), kinds.end(), kHashNames[kind]) != kinds.end();
  }

  std::optional<Hash> take_hash(std::size_t kind) {
    if (kind == kVideo) return frontend_.video_hash();
    if (kind == kAudio) return frontend_.audio_hash();
    if (frontend_.state_size() == 0) return std::nullopt;
    try {
      return frontend_.state_hash();
    } catch (const CoreError& error) {
      throw CoreError(std::string(error.what()) + "; --hash-kinds video,audio leaves it out");
    }
  }

  void list_hashes() {
    FrameHashes hashes;
    for (std::size_t kind = 0; kind < kHashKinds; ++kind) {
      if (wanted(kind)) hashes[kind] = take_hash(kind);
    }
    const std::string line = format_hashes(frontend_.frame(), hashes);
    if (request_.print_hashes) console_.results << line;
    if (!request_.update.empty()) new_baseline_ += line;
  }

  // The first state tells whether another version of the core has kept its format.
  bool states_compare(Hash expected) {
    if (states_compare_) return *states_compare_;
    const std::optional<std::string> other = baseline_.other_core(core_name_);
    const bool left_out = other && take_hash(kState) != expected;
    states_compare_ = !left_out;
    if (left_out) {
      console_.notes << "the state hashes in " << request_.check << " are left out: they are from "
                     << *other << ", and " << core_name_
                     << " writes other states; --update records them afresh\n";
    }
    return !left_out;
  }

  void check(const FrameHashes& baseline) {
    std::string differences;
    bool compared = false;
    for (std::size_t kind = 0; kind < kHashKinds; ++kind) {
      const std::optional<Hash> expected = baseline[kind];
      if (!expected || !wanted(kind)) continue;
      if (kind == kState && !states_compare(*expected)) continue;
      compared = true;
      const std::optional<Hash> actual = take_hash(kind);
      if (actual == expected) continue;
      differences += std::string("\n  ") + kHashNames[kind] + " is " +
                     (actual ? to_hex(*actual) : "missing") + ", expected " + to_hex(*expected);
    }
    if (compared) ++checked_frames_;
    if (differences.empty()) return;
    if (baseline_.options.empty() && !option_lines_.empty())
      differences += "\n  it records no options, so give any whose default has changed with -o";
    throw CheckFailure("frame " + std::to_string(frontend_.frame()) + " differs from " +
                       request_.check + differences);
  }

  void finish_check() const {
    if (request_.check.empty()) return;
    if (!baseline_.frames.empty()) {
      throw CheckFailure("the run ended at frame " + std::to_string(frontend_.frame()) + ", but " +
                         request_.check + " goes on to " + std::to_string(last_baseline_frame()));
    }
    if (checked_frames_ == 0) {
      throw InputError("nothing was checked: " + request_.check + " has none of the hashes taken");
    }
    console_.notes << checked_frames_ << " of " << frontend_.frame()
                   << " frames checked; all match " << request_.check << '\n';
  }

  std::string write_picture(const char* prefix) const {
    std::ostringstream name;
    name << prefix << '-' << std::setfill('0') << std::setw(6) << frontend_.frame() << ".png";
    std::string path = (std::filesystem::path(request_.png_directory) / name.str()).string();
    write_png(path, frontend_.picture());
    return path;
  }

  // Returns a line to add to the failure's message, which trouble with the picture must not hide.
  std::string write_failed_picture() const {
    try {
      return "\n  its picture is " + write_picture("failed");
    } catch (const InputError& error) {
      return std::string("\n  ") + error.what();
    }
  }

  void write_sound() const {
    if (request_.wav.empty()) return;
    const double rate = frontend_.record().av_info.timing.sample_rate;
    write_wav(request_.wav, sound_, static_cast<unsigned>(std::lround(rate)));
  }

  void write_files() {
    if (!request_.save_state.empty()) write_file(request_.save_state, frontend_.save_state());
    if (!request_.write_save_ram.empty()) {
      if (frontend_.save_ram().size() == 0) throw CoreError("the core has no save RAM");
      write_file(request_.write_save_ram, frontend_.save_ram().bytes());
    }
    if (!request_.update.empty()) {
      if (new_baseline_.empty()) {
        throw InputError("no frame was hashed, so " + request_.update + " is left as it was");
      }
      write_text(request_.update, std::string(kBaselineHeader) + format_core(core_name_) +
                                      new_baseline_ + option_lines_);
    }
  }

  const Request& request_;
  const Console& console_;
  FrameSet png_frames_;
  FrameSet hash_frames_;
  Baseline baseline_;  // The frames still to be checked.
  LoadedCore core_;
  Frontend& frontend_;
  std::string core_name_;
  std::string option_lines_;  // Taken before the script can change any.

  std::optional<bool> states_compare_;  // Decided at the baseline's first state hash.
  bool wrote_picture_ = false;
  std::uint64_t checked_frames_ = 0;
  std::string new_baseline_;
  Samples sound_;
};

}  // namespace

void run(const Request& request, const Console& console) {
  if (request.frames == 0 && request.main.script.empty() && request.check.empty()) {
    throw InputError("say how long to run, with --frames, --script, --check or --benchmark");
  }
  Run(request, console).execute();
}

}  // namespace headless
