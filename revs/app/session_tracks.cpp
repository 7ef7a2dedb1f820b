// The part of Session that keeps the list of circuits: the player's own, those that the state
// carries, and the one that is on show.
#include "revs/app/session.hpp"
#include "revs/circuit/made_tracks.hpp"

namespace revs {

TrackList Session::tracks() const {
  return {state_.drive.tracks(), is_netplay() ? nullptr : &player_tracks_, state_.shelf};
}

CircuitId Session::circuit_on_page() const {
  const CircuitId driven = seat().game().circuit();
  return state_.shows_menu() ? state_.menu.shown_circuit(tracks(), driven) : driven;
}

CircuitId Session::circuit_in_view() const {
  return state_.mode == Mode::kHome ? circuit_on_page() : seat().game().circuit();
}

TrackList Session::every_track() const {
  return {state_.drive.tracks(), &player_tracks_, state_.shelf};
}

// A built-in track is never carried, and nor is an official one that is on a loaded disc.
void Session::carry(const TrackFile* track) {
  TrackShelf& shelf = state_.shelf;
  if (!track || find_track(built_in_tracks(), track->id) || find_track(shelf.tracks(), track->id))
    return;
  if (!is_new_circuit(track->id) && find_track(state_.drive.tracks(), track->id)) return;
  if (shelf.is_full()) shelf.remove(least_needed_on_shelf());
  shelf.carry(*track);
}

// Of equals, the last gives way.
CircuitId Session::least_needed_on_shelf() const {
  enum Need { kIsInFolder, kIsOnlyHere, kIsToBeRaced };
  const auto need_for = [this](CircuitId circuit) {
    if (circuit == state_.shelf.featured || state_.season.season.has_yet_to_visit(circuit))
      return kIsToBeRaced;
    const bool has_copy =
        find_track(player_tracks_.files(), circuit) || find_track(player_tracks_.kept(), circuit);
    return has_copy && !is_netplay() ? kIsInFolder : kIsOnlyHere;
  };
  CircuitId least = state_.shelf.tracks()[0].id;
  for (const TrackFile& track : state_.shelf.tracks())
    least = need_for(track.id) <= need_for(least) ? track.id : least;
  return least;
}

// Netplay may begin at any moment, and a guest can then choose only from what the state has. So the
// shelf is filled now, with the most wanted first.
void Session::stock_shelf(CircuitId last_chosen) {
  TrackShelf& shelf = state_.shelf;
  shelf.clear();
  shelf.featured = player_tracks_.featured;
  const TrackList all = every_track();
  const auto stock = [&](CircuitId circuit) {
    if (!shelf.is_full()) carry(all.find(circuit));
  };
  stock(shelf.featured);
  stock(last_chosen);
  const Season& season = state_.season.season;
  for (int round = season.raced; round < season.round_count; ++round)
    stock(season.rounds[round].circuit);
  for (int place = all.on_discs(); place < all.size(); ++place) stock(all[place].id);
}

void Session::follow_kept_circuits(const Profile& profile) {
  const u32 revision = profile.journal().revision();
  if (std::exchange(kept_revision_, revision) == revision) return;
  const Profile::KeptCircuits numbers = profile.kept_circuits();
  player_tracks_.set_kept({numbers.begin(), static_cast<std::size_t>(numbers.size())});
}

void Session::keep_or_forget_draft(Profile& profile) {
  const TrackFile* const draft = state_.shelf.draft();
  if (!draft || !draft->number) return;
  if (profile.keeps_circuit(*draft->number)) {
    if (profile.season().has_yet_to_visit(draft->id))
      return profile.tell("This circuit stays, because your season has a round there.");
    profile.forget_circuit(*draft->number);
    state_.shelf.remove(draft->id);
  } else if (profile.keep_circuit(*draft->number)) {
    state_.menu.choices().track = draft->id;
    profile.keep_last_circuit(draft->id);
  }
  follow_kept_circuits(profile);
}

void Session::follow_circuits() {
  const Menu::Choices& choices = state_.menu.choices();
  if (state_.shows_menu() && state_.menu.shows_draft()) state_.shelf.set_draft(choices.number);
  const CircuitId in_use = state_.has_software() ? seat().game().circuit() : choices.track;
  if (const TrackList all = tracks(); state_.has_software() || all.place_of(in_use))
    carry(all.find(in_use));

  const bool is_beat = state_.was_beat;
  state_.view_fade.follow(circuit_in_view(), is_beat);
  state_.page_fade.follow(circuit_on_page(), is_beat);
}

}  // namespace revs
