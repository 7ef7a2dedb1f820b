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

  const Settings& in_force() const { return in_force_; }
  const PlaySettings& play() const { return in_force_.play; }
  const OutputSettings& output() const { return in_force_.output; }
  const Settings& own() const { return own_; }
  /// The player's own values, without any choice that a rollback could still undo.
  Settings kept(const Profile& profile) const;

  /// Takes up any change in the profile's choices. Play is not affected.
  void follow(const Profile& profile);
  /// For the first frame: plays by the choices in the save file. Returns whether that changed
  /// anything.
  bool play_by_saved_choices();
  /// For a reset: plays by the player's own values, whatever a state has brought.
  void play_by_own_values() { in_force_.play = own_.play; }
  /// For a migrated state, or a frontend that refuses the frame rate. The player has not chosen
  /// these.
  void impose(const PlaySettings& play) { in_force_.play = play; }

  /// The player has changed an option in the frontend, which ends any choice in the core's menus.
  void change_in_frontend(const Option& option, const Choice& choice, Profile& profile);
  /// The player has chosen a value in the core's menus. In netplay anyone may have, so it is not
  /// saved.
  void choose(const Option& option, const Choice& choice, Profile& profile, bool netplay);
  /// Chooses each value that differs from the one in force.
  void choose(const PlaySettings& play, Profile& profile, bool netplay);

  /// Where play differs from the player's own values, as "Gearbox: Manual, Frame Rate: 50 Hz".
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

  Settings frontends_;  // as it had them at loading, or as the player has since changed them there
  Settings own_;
  Settings in_force_;
  std::optional<u32> followed_revision_;
};

}  // namespace revs
