// States and save RAM that a released core wrote, and what it went on to do. See docs/testing.md.
#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "tests/stand_in/rig.hpp"

namespace stand_in {

struct Fixture {
  const char* name;
  const char* disc;    // "superior", "acornsoft", or empty for none
  Options options;     // of the core that saves the state; the one that loads it has the defaults
  std::string before;  // the script that leads to the state; empty if there is to be none
  std::string after;   // and the one that is played from it
  bool with_save_ram = false;
};

/// One release's fixtures, and their files.
class Release {
 public:
  Release(const std::string& version, std::vector<Fixture> fixtures, Options listening);

  const std::string& path() const { return path_; }
  const std::vector<Fixture>& fixtures() const { return fixtures_; }
  const Fixture& operator[](std::string_view name) const;
  /// The options with which a state is loaded. They choose the sound that its trace holds.
  const Options& listening() const { return listening_; }

  /// Everything is gzipped, but for the traces.
  headless::Bytes read(const std::string& name) const;
  void write(const std::string& name, const headless::Bytes& bytes) const;
  std::string trace_path(const Fixture& fixture) const;

  /// With the fixture's disc and save RAM, before its first frame.
  std::unique_ptr<Rig> start(const Fixture& fixture, const Options& options,
                             const std::string& core) const;
  /// With its state too.
  std::unique_ptr<Rig> resume(const Fixture& fixture, const std::string& core) const;

 private:
  std::string path_;
  std::vector<Fixture> fixtures_;
  Options listening_;
};

/// Versions 1.0.0 and 1.1.0, which wrote formats 1 and 2.
const Release& first_release();
const Release& second_release();

/// Plays a script. Each line has a frame's number, and hashes of the sounds and the game's RAM
/// of every frame since the line before.
std::string trace(
    Rig& rig, const std::string& script, const std::function<void()>& after_frame = [] {});

}  // namespace stand_in
