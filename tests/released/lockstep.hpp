// A released core beside the present one, with the same input, compared after every frame.
#pragma once

#include "tests/released/exceptions.hpp"
#include "tools/headless/frontend/frontend.hpp"

namespace released {

struct Cores {
  std::string released;
  std::string present;
};

/// What both cores start with.
struct Setup {
  std::string disc;  // empty for none
  headless::Config config;
};

/// Each throws CheckFailure if the core will not have it.
void start(headless::Frontend& frontend, const Setup& setup);
void copy_save_ram(const headless::Bytes& file, headless::Frontend& frontend);

class Lockstep {
 public:
  /// Switches both on. `run` names this in failures and exceptions.
  Lockstep(std::string run, const Cores& cores, const Setup& setup, Exceptions& exceptions);

  /// Runs a frame with the released core's input. Throws CheckFailure if the present core's
  /// picture, sound, RAM or rumble differs, unless an exception allows it.
  void step();

  /// Of what the released core has done so far.
  headless::Hash history() const { return history_; }

  void load_state(const headless::Bytes& state);
  void set_option(const std::string& key, const std::string& value);
  void set_port_device(unsigned port, unsigned device);

  headless::Frontend released;
  headless::Frontend present;

 private:
  /// The strength of each motor that is turning, by port and effect.
  using Motors = std::map<std::pair<unsigned, int>, int>;

  static void follow_rumble(headless::Frontend& frontend, Motors& motors);
  void differs(Output output, const std::string& how, std::size_t pixels = 0);

  std::string run_;
  Exceptions& exceptions_;
  Motors released_motors_;
  Motors present_motors_;
  headless::Hash history_ = 0;
};

/// The options, values, defaults and devices of a release that the present core lacks.
std::vector<std::string> lost_declarations(const headless::Frontend& released,
                                           const headless::Frontend& present);

}  // namespace released
