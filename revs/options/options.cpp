#include "revs/options/options.hpp"

#include <algorithm>

#include "revs/model/text.hpp"

namespace revs {
namespace {

std::string_view take_word(std::string_view& text) {
  const std::string_view word = text.substr(0, text.find(' '));
  text.remove_prefix(std::min(word.size() + 1, text.size()));
  return word;
}

// Returns the choice that was saved from the core's menus, or null if there is none or it has
// lapsed.
//
// It is saved as three words: the value chosen, the frontend's value at that time, and the default
// at that time. It lapses when the player changes the option in the frontend, which shows as a
// frontend value other than the second word. A frontend that has merely moved from the old default
// to a new one does not count as such a change.
const Choice* saved_choice(const Option& option, const Choice& frontends, const ChunkStore& chunks,
                           u32 tag) {
  const std::optional<Chunk> chunk = chunks.find(tag, option.id);
  if (!chunk) return nullptr;
  const Text text = printable(chunk->data);
  std::string_view words = text;
  const std::string_view chosen = take_word(words);
  const std::string_view frontends_then = take_word(words);
  const std::string_view default_then = take_word(words);  // release 1.1.0 left this out

  const bool was_default = default_then.empty() || frontends_then == default_then;
  const bool follows_default = was_default && &frontends == &option.default_choice();
  return frontends.value == frontends_then || follows_default ? option.find(chosen) : nullptr;
}

Settings with_choices(Settings settings, const ChunkStore& chunks,
                      std::initializer_list<u32> tags) {
  for (const Option& option : option_table()) {
    const Choice& frontends = option.choice_in(settings);
    for (const u32 tag : tags) {
      if (const Choice* const choice = saved_choice(option, frontends, chunks, tag))
        option.field.write(settings, choice->number);
    }
  }
  return settings;
}

}  // namespace

Settings Options::kept(const Profile& profile) const {
  return with_choices(frontends_, profile.journal().kept(), {kOptionChunk});
}

void Options::follow(const Profile& profile) {
  const Journal& journal = profile.journal();
  if (std::exchange(followed_revision_, journal.revision()) == journal.revision()) return;
  own_ = with_choices(frontends_, journal.present(), {kOptionChunk, kNetplayOptionChunk});
  in_force_.output = own_.output;
}

bool Options::play_by_saved_choices() {
  bool changed = false;
  for (const Option& option : option_table()) {
    const int own = option.field.read(own_);
    if (own == option.field.read(frontends_) || own == option.field.read(in_force_)) continue;
    option.field.write(in_force_, own);
    changed = true;
  }
  return changed;
}

void Options::change_in_frontend(const Option& option, const Choice& choice, Profile& profile) {
  option.field.write(frontends_, choice.number);
  option.field.write(in_force_, choice.number);
  profile.journal().begin_lasting_event();
  for (const u32 tag : {kOptionChunk, kNetplayOptionChunk}) profile.keep({tag, option.id, {}});
  follow(profile);
}

void Options::choose(const Option& option, const Choice& choice, Profile& profile, bool netplay) {
  option.field.write(in_force_, choice.number);
  if (netplay && option.field.affects_play) return;

  Text text;
  text << choice.value << ' ' << option.choice_in(frontends_).value << ' '
       << option.default_choice().value;
  const Bytes words = {reinterpret_cast<const u8*>(text.view().data()), text.view().size()};
  profile.keep({kNetplayOptionChunk, option.id, netplay ? words : Bytes{}});
  if (!netplay) profile.keep({kOptionChunk, option.id, words});
  follow(profile);
}

void Options::choose(const Settings& wanted, Profile& profile, bool netplay) {
  for (const Option& option : option_table()) {
    if (option.field.read(wanted) != option.field.read(in_force_))
      choose(option, option.choice_in(wanted), profile, netplay);
  }
}

std::string Options::differences() const {
  std::string list;
  for (const Option& option : option_table()) {
    if (option.field.read(in_force_) == option.field.read(own_)) continue;
    list.append(list.empty() ? "" : ", ").append(option.label);
    list.append(": ").append(option.choice_in(in_force_).label);
  }
  return list;
}

List<Options::StoredValue, Options::kMostStored> Options::stored_values() const {
  List<StoredValue, kMostStored> values;
  for (const Option& option : option_table()) {
    if (option.field.affects_play) values.push_back({option.id, option.field.read(in_force_)});
  }
  return values;
}

bool Options::restore(const List<StoredValue, kMostStored>& values) {
  in_force_.play = {};
  for (const StoredValue& value : values) {
    const auto is_it = [&value](const Option& option) { return option.id == value.option_id; };
    const auto option = std::find_if(option_table().begin(), option_table().end(), is_it);
    if (option == option_table().end() || !option->field.affects_play ||
        !option->find(value.number))
      return false;
    option->field.write(in_force_, value.number);
  }
  return true;
}

}  // namespace revs
