// States and save RAM that a released core wrote, and what it went on to do. See docs/stand-in.md.
#pragma once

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

const std::vector<Fixture>& fixtures();

/// One release's files.
class FixtureFolder {
 public:
  explicit FixtureFolder(std::string path) : path_(std::move(path)) {}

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
};

/// Plays a script. Each line has a frame's number, and hashes of the pictures, the sounds and the
/// game's RAM of every frame since the line before.
std::string trace(Rig& rig, const std::string& script);

}  // namespace stand_in
