// Shows that a release's options, states and save RAM mean the same to the present core.
// scripts/matrix runs this, and docs/platforms.md lists the runs.

#include <fnmatch.h>

#include <filesystem>
#include <iostream>
#include <random>
#include <sstream>

#include "revs/model/controls.hpp"
#include "tests/released/lockstep.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace released {
namespace {

namespace fs = std::filesystem;
using headless::Bytes;
using headless::CheckFailure;
using Options = std::map<std::string, std::string>;

constexpr const char* kUsage =
    "Usage: compare-release RELEASED_CORE CORE EXCEPTIONS CONTENT_FOLDER PICTURE_FOLDER RUNS "
    "SCRIPT...\n";

constexpr std::size_t kStatesInAScript = 8;
constexpr std::size_t kFramesAfterAState = 60;  // with the script's input, and as many without
constexpr const char* kAllTracksDisc = "revs-plus.ssd";
constexpr std::array kTracks = {"silverstone", "brands_hatch", "donington_park",
                                "oulton_park", "snetterton",   "nurburgring"};

/// Both players use every control that an option bears on, and leave the road.
constexpr const char* kDrive = R"(
    wait 30
    tap pad.b pad2.b for 90
    tap pad.a pad2.a t for 60
    hold pad.b pad2.b s
    tap pad.r pad2.r q gap 70
    axis pad.left_x 25%
    axis pad2.left_x -25%
    wait 40
    axis pad.left_x -70%
    axis pad2.left_x 70%
    wait 100
    release all
    axis pad.r2 60%
    axis pad2.right_y -60%
    tap pad.right pad2.left for 40)";

/// From the first menu to the wings, which show what is saved, and on to the records.
constexpr const char* kWingsAndRecords = R"(
    wait 60
    tap pad.a gap 40
    tap pad.up pad2.up gap 20
    tap pad.a pad2.a gap 20
    tap pad.a pad2.a gap 80
    tap pad.start
    tap pad.up
    tap pad.a gap 20)";

/// From the first menu to the driver's name.
constexpr const char* kName = R"(
    wait 60
    tap pad.down
    tap pad.a gap 30
    tap pad.a gap 30
    tap pad.a gap 30
    tap pad.up gap 20
    tap pad.a gap 30)";

/// A script, whose first line is "# DISC -o KEY=VALUE...", with "none" for no disc.
struct Situation {
  std::string name;
  std::string disc;
  Options options;
  std::string script;
};

Situation read_situation(const fs::path& path) {
  Situation situation = {path.stem(), "", {}, headless::read_text(path)};
  std::istringstream heading(situation.script.substr(0, situation.script.find('\n')));
  std::string word;
  heading >> word >> situation.disc;
  while (heading >> word >> word)
    situation.options[word.substr(0, word.find('='))] = word.substr(word.find('=') + 1);
  return situation;
}

bool matches(const std::string& pattern, const std::string& name) {
  return fnmatch(pattern.c_str(), name.c_str(), 0) == 0;
}

void play(
    Lockstep& cores, const std::string& script, const std::function<void()>& after = [] {}) {
  headless::Player player(cores.released, headless::parse_script(script));
  while (player.prepare_frame()) {
    cores.step();
    after();
  }
}

/// Brings out what a state holds but is not using, such as a menu's cursor or the other pad's
/// gearbox. X is left alone, as it is the way to whatever is new. So are three faults of 1.0.0,
/// each of which would part the cores for the rest of the run.
class Fidget {
 public:
  /// Every frame's input since power-on must pass through here.
  void note(const headless::Input& input) {
    first_pad_used_ = first_pad_used_ || input.pads[0].buttons.any();
    may_be_typing_ = may_be_typing_ || input.pads[0].buttons[RETRO_DEVICE_ID_JOYPAD_SELECT];
  }

  void run(Lockstep& cores, std::size_t seed) {
    std::mt19937 random(seed);
    for (std::size_t frame = 0; frame < kFramesAfterAState; ++frame) {
      if (frame % 6 == 0) change(cores.released.input(), random);
      cores.step();
    }
  }

 private:
  void change(headless::Input& input, std::mt19937& random) {
    const bool second = random() % 2 != 0;
    headless::Pad pad;
    pad.buttons.set(random() % (RETRO_DEVICE_ID_JOYPAD_R2 + 1));
    pad.buttons.reset(RETRO_DEVICE_ID_JOYPAD_X);
    const auto stick = static_cast<std::int16_t>(random() % 2 * random());
    // A stick that may only be resting overrode the d-pad.
    if (revs::is_deliberate(stick)) pad.axes[headless::kLeftX] = stick;
    // A lone second pad could not drive, and every pad worked the on-screen keyboard.
    const bool second_may =
        first_pad_used_ && !may_be_typing_ && !pad.buttons[RETRO_DEVICE_ID_JOYPAD_SELECT];
    input.pads[second && second_may ? 1 : 0] = pad;
    note(input);
    if (may_be_typing_) input.pads[1] = {};
  }

  bool first_pad_used_ = false;
  bool may_be_typing_ = false;
};

class Comparison {
 public:
  explicit Comparison(const std::vector<std::string>& arguments)
      : cores_{arguments[0], arguments[1]},
        exceptions_(headless::read_text(arguments[2]), arguments[2]),
        content_(fs::absolute(arguments[3])),
        pictures_(arguments[4]),
        chosen_runs_(arguments[5]) {
    fs::create_directory_symlink(content_ / "roms", system_ / "revs");
  }

  void compare_declarations() {
    for (const unsigned version : {0, 1, 2}) {
      Setup setup;
      setup.config.options_version = version;
      run("declared/" + std::to_string(version), setup, [](Lockstep& cores) {
        const auto lost = lost_declarations(cores.released, cores.present);
        if (!lost.empty()) throw CheckFailure("gone: " + headless::join(lost));
      });
    }
  }

  /// Drives with each value of each option, and with each device.
  void compare_options() {
    headless::Frontend release(cores_.released);
    if (!release.load_no_content()) throw CheckFailure("the released core refused to start");
    for (const headless::Option& option : release.options().table()) compare_option(option);
    for (const headless::ControllerType& type : release.record().controllers.at(0)) {
      run("device/" + std::to_string(type.device),
          setup_for(kAllTracksDisc, showing("revs_gearbox_2")), [&](Lockstep& cores) {
            for (const unsigned port : {0, 1}) cores.set_port_device(port, type.device);
            play(cores, kDrive);
          });
    }
  }

  /// Plays a script from power-on, and then from states along the way.
  void compare_situation(const Situation& situation) {
    const Setup setup = setup_for(situation.disc, situation.options);
    run(situation.name + "/start", setup, [&](Lockstep& cores) { play(cores, situation.script); });
    if (!has_files(setup)) return;

    const std::vector<headless::Input> inputs = inputs_of(situation);
    const auto release = start_release(situation, {});
    for (std::size_t index = 1; index <= kStatesInAScript; ++index) {
      const std::size_t saved = inputs.size() * index / kStatesInAScript;
      for (; release->frame() < saved; release->run()) release->input() = inputs[release->frame()];
      // With the default options, whatever affects play has to come from the state.
      const Setup loader =
          index % 2 == 0 ? setup : setup_for(situation.disc, {{"revs_resolution", "240"}});
      run(situation.name + "/state/" + std::to_string(saved), loader, [&](Lockstep& cores) {
        for (headless::Frontend* side : {&cores.released, &cores.present})
          copy_save_ram(release->save_ram().bytes(), *side);
        cores.load_state(release->save_state());
        const std::size_t end = std::min(saved + kFramesAfterAState, inputs.size());
        for (std::size_t frame = saved; frame < end; ++frame) {
          cores.released.input() = inputs[frame];
          cores.step();
        }
        Fidget fidget;
        for (std::size_t frame = 0; frame < end; ++frame) fidget.note(inputs[frame]);
        fidget.run(cores, saved);
      });
    }
  }

  /// Laps with manual gears leave records and ghosts, which those with automatic gears then meet.
  void compare_save_ram(const std::vector<Situation>& situations) {
    std::vector<Situation> writers;
    std::vector<Situation> readers;
    for (const Situation& situation : situations) {
      if (matches("lap_manual_*", situation.name)) writers.push_back(situation);
      if (matches("lap_automatic_*", situation.name)) readers.push_back(situation);
    }
    if (!readers.empty()) {
      Situation ghostless = readers.front();
      ghostless.name = "no_ghost";
      ghostless.options["revs_ghost"] = "off";
      readers.push_back(ghostless);
    }
    std::vector<Situation> pages;
    for (const char* track : kTracks) {
      const Options options = {{"revs_track", track}, {"revs_resolution", "240"}};
      pages.push_back({std::string("pages_") + track, kAllTracksDisc, options, kWingsAndRecords});
    }
    pages.push_back({"name", kAllTracksDisc, pages[0].options, kName});

    const Bytes laps = write_save_ram(writers, {});
    readers.insert(readers.end(), pages.begin(), pages.end());
    use_save_ram("save_ram/laps/", laps, readers);
    use_save_ram("save_ram/settings/", write_save_ram(readers, laps), pages);
  }

  /// Prints the totals, and returns whether all is well.
  bool finish() {
    if (chosen_runs_ == "*" && left_out_ == 0) {
      for (const std::string& fault : exceptions_.unused()) fail(fault, "it allows nothing");
    }
    std::cout << runs_ << " runs of " << frames_ << " frames in all; " << failures_ << " failed; "
              << left_out_ << " left out for want of a disc or ROM in " << content_.string()
              << '\n';
    return failures_ == 0 && runs_ > 0;
  }

 private:
  /// Options with which `key` makes a difference to kDrive.
  static Options showing(const std::string& key) {
    Options options = {
        {"revs_track", "silverstone"}, {"revs_start", "practice"}, {"revs_resolution", "240"}};
    if (key == "revs_class" || key == "revs_laps" || key == "revs_grid")
      options["revs_start"] = "race";
    if (key == "revs_watch" || key.substr(key.size() - 2) == "_2") options["revs_players"] = "2";
    return options;
  }

  void compare_option(const headless::Option& option) {
    std::vector<headless::Hash> histories;
    for (const std::string& value : option.values) {
      Options options = showing(option.key);
      options[option.key] = value;
      run("option/" + option.key + "=" + value, setup_for(kAllTracksDisc, options),
          [&](Lockstep& cores) {
            play(cores, kDrive);
            histories.push_back(cores.history());
          });
    }
    // A ghost needs a saved lap, so compare_save_ram tries that option.
    if (option.key != "revs_ghost" &&
        std::set(histories.begin(), histories.end()).size() < histories.size())
      fail("option/" + option.key, "the drive does not tell its values apart");
    run("option/" + option.key + "/changing", setup_for(kAllTracksDisc, showing(option.key)),
        [&](Lockstep& cores) {
          play(cores, kDrive, [&] {
            const std::uint64_t frame = cores.released.frame();
            if (frame % 50 == 0)
              cores.set_option(option.key, option.values[frame / 50 % option.values.size()]);
          });
        });
  }

  Setup setup_for(const std::string& disc, const Options& options) const {
    Setup setup;
    if (disc != "none") setup.disc = content_ / "discs" / disc;
    setup.config.options = options;
    setup.config.system_directory = system_.path();
    return setup;
  }

  bool has_files(const Setup& setup) const {
    const auto os = setup.config.options.find("revs_os");
    const bool needs_roms = os != setup.config.options.end() && os->second == "acorn";
    return (setup.disc.empty() || fs::exists(setup.disc)) &&
           (!needs_roms || fs::exists(content_ / "roms/os12.rom"));
  }

  /// The released core alone plays the script, and this gives its input for each frame.
  std::vector<headless::Input> inputs_of(const Situation& situation) const {
    const auto release = start_release(situation, {});
    std::vector<headless::Input> inputs;
    headless::Player player(*release, headless::parse_script(situation.script));
    while (player.step()) inputs.push_back(release->input());
    return inputs;
  }

  std::unique_ptr<headless::Frontend> start_release(const Situation& situation,
                                                    const Bytes& save_ram) const {
    const Setup setup = setup_for(situation.disc, situation.options);
    auto release = std::make_unique<headless::Frontend>(cores_.released, setup.config);
    release->config().video_enabled = false;
    start(*release, setup);
    copy_save_ram(save_ram, *release);
    return release;
  }

  Bytes write_save_ram(const std::vector<Situation>& writers, Bytes file) const {
    for (const Situation& writer : writers) {
      if (!has_files(setup_for(writer.disc, writer.options))) continue;
      const auto release = start_release(writer, file);
      headless::play(*release, writer.script);
      file = release->save_ram().bytes();
    }
    return file;
  }

  /// Each core goes from one script to the next with its own copy of the file, so what the present
  /// core writes back is tried as well.
  void use_save_ram(const std::string& prefix, Bytes file, const std::vector<Situation>& readers) {
    Bytes present_file = file;
    for (const Situation& reader : readers) {
      run(prefix + reader.name, setup_for(reader.disc, reader.options), [&](Lockstep& cores) {
        copy_save_ram(file, cores.released);
        copy_save_ram(present_file, cores.present);
        play(cores, reader.script);
        file = cores.released.save_ram().bytes();
        present_file = cores.present.save_ram().bytes();
      });
    }
  }

  void run(const std::string& name, const Setup& setup,
           const std::function<void(Lockstep&)>& action) {
    if (!matches(chosen_runs_, name)) return;
    if (!has_files(setup)) {
      ++left_out_;
      return;
    }
    ++runs_;
    std::optional<Lockstep> cores;
    try {
      action(cores.emplace(name, cores_, setup, exceptions_));
    } catch (const std::runtime_error& error) {
      fail(name, error.what());
      if (cores && cores->present.frame() > 0) {
        headless::write_png(pictures_ / (name + "-released.png"), cores->released.picture());
        headless::write_png(pictures_ / (name + "-present.png"), cores->present.picture());
      }
    }
    if (cores) frames_ += cores->released.frame();
  }

  void fail(const std::string& name, const std::string& why) {
    std::cout << name << ": " << why << std::endl;
    ++failures_;
  }

  Cores cores_;
  Exceptions exceptions_;
  fs::path content_;
  fs::path pictures_;
  std::string chosen_runs_;
  headless::TemporaryDirectory system_;
  int runs_ = 0;
  int failures_ = 0;
  int left_out_ = 0;
  std::uint64_t frames_ = 0;
};

bool compare(const std::vector<std::string>& arguments) {
  std::vector<Situation> situations;
  for (auto path = arguments.begin() + 6; path != arguments.end(); ++path)
    situations.push_back(read_situation(*path));
  Comparison comparison(arguments);
  std::cout << "Options and devices" << std::endl;
  comparison.compare_declarations();
  comparison.compare_options();
  std::cout << "Scripts and states" << std::endl;
  for (const Situation& situation : situations) comparison.compare_situation(situation);
  std::cout << "Save RAM" << std::endl;
  comparison.compare_save_ram(situations);
  return comparison.finish();
}

}  // namespace
}  // namespace released

int main(int argc, char** argv) {
  if (argc < 8) {
    std::cerr << released::kUsage;
    return 2;
  }
  try {
    return released::compare({argv + 1, argv + argc}) ? 0 : 1;
  } catch (const std::exception& error) {
    std::cerr << "compare-release: " << error.what() << '\n';
    return 2;
  }
}
