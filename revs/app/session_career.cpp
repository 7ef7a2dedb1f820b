// The part of Session that keeps the player's career and garage. The state has its own copy of
// each, so that netplay peers set up the same race. A change is made to that copy and to the save
// file's own separately, so that a loaded state never replaces what the file has.
#include "revs/app/session.hpp"
#include "revs/model/scramble.hpp"

namespace revs {

template <class Change>
void Session::change_career(Profile& profile, Change change) {
  change(state_.career);
  event(profile);  // so that a rollback takes the change back out of the file
  Career saved = profile.career();
  change(saved);
  profile.keep_career(saved);
}

LapPace Session::pace_of_players(const List<Assists, kPlayers>& players) const {
  int sum = 0;
  for (const Assists& player : players) sum += state_.career.pace(player.aids).count;
  return LapPace::of(sum / players.size());
}

// The pace and the drivers' form are settled before a session, and nothing changes them during it.
// A race keeps those that its grid was earned against, and the game's own championship keeps its
// pace.
void Session::prepare_rivals() {
  RacePlan& plan = state_.race.plan();
  const Game& game = seat().game();
  const bool has_qualified = plan.format.grid[0] != 0;
  if (game.is_in_session() || has_qualified || plan.origin == RacePlan::Origin::kSeason) return;
  // A qualifying session has ended, and its result is waiting to be read.
  if (plan.format.kind == RaceKind::kQualifying && !game.quick_starting()) return;
  if (!game.is_in_championship()) plan.format.rivals.pace = pace_of_players(plan.players);
  plan.format.rivals.seed = scramble(scramble(state_.career.races) + state_.start_time);
}

void Session::count_race_start(Profile& profile) {
  const bool is_green = seat().game().motion().latest().timing.lights == Timing::Lights::kGo;
  if (!std::exchange(state_.lights_are_green, is_green) && is_green &&
      state_.race.plan().format.rivals.modern) {
    // In netplay a spectator sees the lights too, and their save file must stay as it is.
    if (is_netplay()) {
      ++state_.career.races;
    } else {
      change_career(profile, [](Career& career) { ++career.races; });
    }
  }
}

void Session::rate_lap(const LapRecorder& laps, Profile& profile) {
  const Lap& lap = laps.finished_lap();
  const u32 identity = scramble(laps.finished_lap_began().count) + lap.hundredths;
  const LapPace pace = pace_of({lap.hundredths}, state_.race.ideal_lap());
  change_career(profile, [&](Career& career) { career.add_lap(lap.aids(), pace, identity); });
  profile.keep_best_pace(seat().game().circuit(), lap.aids(), pace);
}

void Session::count_honours(const Result& result, Profile& profile) {
  const RacePlan& plan = state_.race.plan();
  const auto is_player = [&](int driver) { return driver >= kDrivers - plan.players.size(); };
  if (!plan.format.duel && result.entries[0].finished() && is_player(result.entries[0].driver))
    change_career(profile, [&](Career& career) { career.add_win(plan.format.rivals.seed); });
  const Season& season = state_.season.season;
  if (plan.origin == RacePlan::Origin::kSeason && season.is_over() &&
      is_player(season.standings()[0]))
    change_career(profile, [&](Career& career) { career.add_title(season.id); });
}

// The next step is offered once, after a finished race for one. With no aids it is manual gears. A
// result has an entry for every car, so the player's is always found.
bool Session::offers_next_step(const Result& result, Profile& profile) {
  const auto& players = state_.race.plan().players;
  const auto is_own = [](const Result::Entry& entry) { return entry.driver == car_of(0); };
  const Assists& own = players[0];
  if (players.size() > 1 || (own.aids == Aids::kOff && !own.automatic_gearbox) ||
      !std::find_if(result.entries.begin(), result.entries.end(), is_own)->finished() ||
      !state_.career.is_ready_to_leave(own.aids))
    return false;
  change_career(profile, [&](Career& career) {
    career.steps_suggested |= emu::low_byte(1 << static_cast<int>(own.aids));
  });
  return true;
}

void Session::recall_preferences(const Preferences& preferences) {
  state_.preference_tracker.recall(preferences, state_.race.first_seat().game());
  state_.race[1].seat().game().prompt_defaults().name = preferences.second_name;
}

void Session::change_garage(const Request& request, Profile& profile) {
  using Kind = Request::Kind;
  const Menu::Choices& choices = state_.menu.choices();
  const int player = choices.garage_player;
  Preferences preferences = state_.preference_tracker.preferences();
  if (request.kind == Kind::kRename) {
    (player == 0 ? preferences.name : preferences.second_name) = choices.name;
    if (!is_netplay()) profile.keep_name(player, choices.name);
  } else if (request.kind == Kind::kStepLivery) {
    preferences.step_livery(player, request.number);
    if (!is_netplay()) profile.keep_livery(player, preferences.liveries[player]);
  } else {
    const CircuitId circuit = state_.menu.shown_circuit(menu_facts(profile));
    Wings wings = preferences.wings_for(circuit).or_usual();
    u8& wing = request.kind == Kind::kStepRearWing ? wings.rear : wings.front;
    wing = emu::low_byte(modulo(wing + request.number, TextField::kHighestWing + 1));
    preferences.set_wings({circuit, wings});
    Answers answers;
    answers.wings = {circuit, wings};
    answers.wings_were_changed = true;
    if (!is_netplay()) profile.keep_answers(answers);
  }
  recall_preferences(preferences);
}

}  // namespace revs
