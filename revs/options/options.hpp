// The only owner of settings, whether they come from the frontend, the core's menus, the save file
// or a state.
//
// The player's own value of an option is the frontend's, unless they have since chosen another in
// the core's menus. Such a choice is a Journal event, so it is saved, and a rollback takes it back.
// The picture and sound always follow the player's own values. Play follows values that are in the
// state, so that a loaded state and a netplay peer go on as they were.
#pragma once

#include "revs/options/option.hpp"
#include "revs/profile/profile.hpp"

namespace revs {

class Options {
 public:
  /// Begins with the values that the frontend has.
  explicit Options(const Settings& frontends)
      : frontends_(frontends), own_(frontends), in_force_(frontends) {}

  /// The values that are being used now.
  const Settings& in_force() const { return in_force_; }
  const PlaySettings& play() const { return in_force_.play; }
  const OutputSettings& output() const { return in_force_.output; }
  /// The player's own values. Those for play may differ from in_force() after a state has been
  /// loaded.
  const Settings& own() const { return own_; }
  /// The player's own values, without any choice that a rollback could still undo.
  Settings kept(const Profile& profile) const;

  /// Takes up any change in the profile's choices. Play is not affected.
  void follow(const Profile& profile);
  /// Called before the first frame, to put the save file's choices in force. Returns whether that
  /// changed anything.
  bool play_by_saved_choices();
  /// Called on a reset, to put the player's own values in force in place of any that a state
  /// brought.
  void play_by_own_values() { in_force_.play = own_.play; }
  /// Puts values in force that the player has not chosen: those of an old state, or the frame rate
  /// that a frontend insists on.
  void impose(const PlaySettings& play) { in_force_.play = play; }

  /// Called when the player changes an option in the frontend. That cancels any choice for it in
  /// the core's menus.
  void change_in_frontend(const Option& option, const Choice& choice, Profile& profile);
  /// Called when a value is chosen in the core's menus. In netplay any peer may have chosen it, so
  /// it does not go into the save file.
  void choose(const Option& option, const Choice& choice, Profile& profile, bool netplay);
  /// Chooses each value that differs from the one in force.
  void choose(const PlaySettings& play, Profile& profile, bool netplay);

  /// Lists the options in force that differ from the player's own, such as "Gearbox: Manual, Frame
  /// Rate: 50 Hz".
  std::string differences() const;

  /// A state holds each option that affects play, by its id. One that it lacks has its default.
  template <class Archive>
  void serialize(Archive& archive) {
    List<StoredValue, kMostStored> values;
    if constexpr (!Archive::kLoading) values = stored_values();
    archive(values);
    if constexpr (Archive::kLoading) archive.require(restore(values));
  }

 private:
  static constexpr std::size_t kMostStored = 64;

  struct StoredValue {
    u32 option_id = 0;
    i16 number = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(option_id, number);
    }
  };

  List<StoredValue, kMostStored> stored_values() const;
  bool restore(const List<StoredValue, kMostStored>& values);

  Settings frontends_;  // the frontend's values at loading, with the player's later changes there
  Settings own_;
  Settings in_force_;
  std::optional<u32> followed_revision_;
};

}  // namespace revs
