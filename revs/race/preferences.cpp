#include "revs/race/preferences.hpp"

#include <algorithm>
#include <utility>

namespace revs {

void Prompter::recall(const Preferences& preferences, Game& game) {
  if (std::exchange(recalled_, true)) return;
  preferences_ = preferences;
  game.suggestions().name = preferences.name;
}

// A track with no wings of its own yet is offered the last ones used.
NewAnswers Prompter::follow(Game& game) {
  Suggestions& suggestions = game.suggestions();
  Wings& wings = preferences_.wings[static_cast<int>(game.track())];
  const u32 track = track_key(game);
  if (std::exchange(wings_track_, track) != track && wings.rear != Wings::kNotSet) {
    suggestions.rear_wing = wings.rear;
    suggestions.front_wing = wings.front;
  }

  NewAnswers answers;
  answers.track = game.track();
  const Wings in_use = {suggestions.rear_wing, suggestions.front_wing};
  if (game.on_track() && in_use != wings) answers.wings = wings = in_use;
  const Bytes was = preferences_.name.text();
  const Bytes name = suggestions.name.text();
  if (!std::equal(was.begin(), was.end(), name.begin(), name.end()))
    answers.name = suggestions.name;
  preferences_.name = suggestions.name;
  return answers;
}

}  // namespace revs
