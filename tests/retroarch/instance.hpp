#pragma once

#include <map>

#include "tests/retroarch/replay.hpp"
#include "tests/retroarch/trace.hpp"
#include "tools/headless/frontend/picture.hpp"

namespace retroarch {

using Command = std::vector<std::string>;

/// One RetroArch, with no display and a scratch home. Its files last from one run to the next.
class Instance {
 public:
  /// It listens for the probe on `port` and the one after.
  Instance(std::string home, int port);

  /// A path in the home.
  std::string path(const std::string& name) const { return home_ + "/" + name; }

  /// Overrides a line of retroarch.cfg.
  void configure(const std::string& key, const std::string& value) { settings_[key] = value; }
  void add_arguments(const Command& arguments);
  void play(const Replay& replay);

  /// Adds a cue (probe/probe.hpp). With any, the next run loads the probe in place of the core.
  void cue(int frame, const std::string& text) { cues_.emplace(frame, text); }
  /// Cues to press and release a RETRO_DEVICE_ID_JOYPAD_* button.
  void tap(int frame, unsigned button, int frames = 3);
  /// Cues to take a screenshot and quit, in a hold.
  void finish(int frame);

  /// Writes the files for a run, and returns its command. `content` is a path, or empty for none.
  /// Arguments and cues are for that run only.
  Command prepare(const std::string& content);

  /// Gives the headless frontend the same options and system folder.
  headless::Config headless_config() const;

  // Of the last run. Each throws if it left none.
  headless::Picture screenshot() const;
  Trace trace() const;
  std::string log() const;

  /// The plain game's options are added to these, unless the profile is a stock one.
  std::map<std::string, std::string> options;
  /// A stock profile has no options file, so the core runs with its own defaults.
  bool is_stock = false;

 private:
  std::string home_;
  int port_;
  std::map<std::string, std::string> settings_;
  Command arguments_;
  std::multimap<int, std::string> cues_;
};

}  // namespace retroarch
