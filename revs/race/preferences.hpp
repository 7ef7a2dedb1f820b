// The name and the wings that the first player gave last time, which the game's prompts suggest.
// They are copied from the save file into the state, so that netplay peers with different files
// stay in step.
#pragma once

#include <optional>

#include "revs/game/game.hpp"
#include "revs/model/list.hpp"
#include "revs/model/scene.hpp"
#include "revs/model/text_field.hpp"

namespace revs {

/// The angles of the car's two wings, each from 0 to 40.
struct Wings {
  static constexpr u8 kNotSet = 0xFF;
  u8 rear = kNotSet;
  u8 front = kNotSet;

  bool is_set() const { return rear != kNotSet; }
  /// These wings, or the ones that the game is offered if none are set.
  Wings or_usual() const {
    const PromptDefaults usual;
    return is_set() ? *this : Wings{usual.rear_wing, usual.front_wing};
  }
  bool operator!=(const Wings& other) const { return rear != other.rear || front != other.front; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(rear, front);
  }
};

struct CircuitWings {
  /// Releases 1.0 and 1.1 kept one setting for all unknown circuits. That setting has kNone here.
  CircuitId circuit = CircuitId::kNone;
  Wings wings;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(circuit, wings);
  }
};

struct Preferences {
  TextField name;
  List<CircuitWings, 255> wings;
  TextField second_name;
  std::array<u8, kPlayers> liveries = {car_of(0), car_of(1)};

  /// Steps past the other player's livery, so that the two always differ.
  void step_livery(int player, int step);
  /// A rival whose livery a player has taken is given that player's.
  Liveries liveries_of_drivers() const;

  /// The result is not set if the player has never chosen wings for this circuit.
  Wings wings_for(CircuitId circuit) const;
  void set_wings(const CircuitWings& chosen);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(name);
    archive.since(3, second_name);
    archive.since(3, liveries, Preferences().liveries);
    for (const u8 livery : liveries) archive.require(livery < kDrivers);
    if (archive.version() >= 3) return archive(wings);
    wings = {};
    constexpr u8 kOldCircuits = 7;
    for (u8 number = 0; number < kOldCircuits; ++number) {
      CircuitWings old = {circuit_from_version_2(number, CircuitId::kNone), {}};
      archive(old.wings);
      if (old.wings.is_set()) wings.push_back(old);
    }
  }
};

/// What the player answered during one frame. The core's own answers, in a quick start, never
/// count.
struct Answers {
  std::optional<TextField> name;
  std::optional<CircuitWings> wings;
  bool wings_were_changed = false;  // otherwise the player only accepted the suggestion
};

/// Suggests the old answers at the game's prompts, and notices new ones.
class PreferenceTracker {
 public:
  /// Starts afresh with these preferences, and gives the game the name to suggest.
  void recall(const Preferences& preferences, Game& game);
  const Preferences& preferences() const { return preferences_; }

  /// Called once a frame, while the game is running.
  Answers follow(Game& game);

  template <class Archive>
  void serialize(Archive& archive) {
    archive(preferences_, circuit_);
    archive.since(3, offered_);
  }

 private:
  Preferences preferences_;
  CircuitId circuit_ = CircuitId::kNone;  // whose wings are being suggested
  Wings offered_;  // the wings that were suggested; set from the prompt until the player drives
};

}  // namespace revs
