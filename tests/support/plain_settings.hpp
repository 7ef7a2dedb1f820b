// The game with none of the core's help, which is what most tests want: its own menus, no aids,
// manual gears, five laps against novices, its own sound, and a frame for each of the BBC's fields.
#pragma once

#include "revs/circuit/known_circuits.hpp"
#include "tools/drive/robot_options.hpp"

namespace support {

/// These options, and the plain game's for any that they leave out.
inline Options plain(Options options = {}) {
  options.insert({{"revs_start", "menu"},
                  {"revs_view", "enhanced"},
                  {"revs_camera", "cockpit"},
                  {"revs_sound", "original"},
                  {"revs_line", "off"},
                  {"revs_aids", "off"},
                  {"revs_aids_2", "off"},
                  {"revs_gearbox", "manual"},
                  {"revs_gearbox_2", "manual"},
                  {"revs_class", "novice"},
                  {"revs_rivals", "original"},
                  {"revs_laps", "5"},
                  {"revs_refresh", "50"}});
  return options;
}

inline revs::PlaySettings plain_play() { return settings_of(plain()).play; }
inline revs::OutputSettings plain_output() { return settings_of(plain()).output; }

constexpr revs::CircuitId kSilverstone{1};
constexpr revs::CircuitId kBrandsHatch{2};
constexpr revs::CircuitId kDoningtonPark{3};
constexpr revs::CircuitId kOultonPark{4};
constexpr revs::CircuitId kSnetterton{5};
constexpr revs::CircuitId kNurburgring{6};

/// Counting from 0.
inline revs::CircuitId nth_circuit(int place) { return revs::known_circuits()[place].id; }

}  // namespace support
