#include "revs/race/race_plan.hpp"

#include "revs/model/scramble.hpp"

namespace revs {
namespace {

RaceKind kind_for(Start start) {
  if (start == Start::kPractice) return RaceKind::kPractice;
  return start == Start::kRace ? RaceKind::kRace : RaceKind::kGameMenus;
}

}  // namespace

RacePlan RacePlan::from_options(const PlaySettings& settings) {
  RacePlan plan;
  plan.circuit = settings.circuit;
  plan.follow(settings);
  return plan;
}

RacePlan RacePlan::from_home(RaceKind kind, CircuitId circuit, int players,
                             const PlaySettings& settings) {
  RacePlan plan;
  plan.origin = Origin::kHome;
  plan.circuit = circuit;
  plan.format.kind = kind;
  plan.seat_players(players, settings.seats);
  plan.follow(settings);
  return plan;
}

RacePlan RacePlan::from_season(RaceKind kind, const Season& season) {
  RacePlan plan;
  plan.origin = Origin::kSeason;
  plan.circuit = season.present_round().circuit;
  plan.format = {kind, season.race_class, season.laps};
  plan.format.rivals = season.rivals;
  plan.format.rivals.seed = scramble(season.id + season.raced);
  plan.seat_players(season.players, season.seats);
  // The rounds go through every light in turn, beginning at a different one in each season.
  constexpr u32 kLights = static_cast<u32>(Daylight::kMist);
  plan.daylight = static_cast<Daylight>(1 + (season.id % kLights + season.raced) % kLights);
  return plan;
}

// The default RaceFormat and Assists are those of the unaided original game.
RacePlan RacePlan::original_game(CircuitId circuit) {
  RacePlan plan;
  plan.origin = Origin::kOriginalGame;
  plan.circuit = circuit;
  plan.players.push_back({});
  return plan;
}

void RacePlan::follow(const PlaySettings& settings) {
  if (is_fixed()) return;
  const bool follows_start = origin == Origin::kStartOption;
  if (follows_start) format.kind = kind_for(settings.start);
  seat_players(follows_start ? settings.players : players.size(), settings.seats);
  format.race_class = settings.race_class;
  format.rivals.modern = settings.modern_rivals;
  format.rivals.strength = settings.strength;
  format.laps = settings.laps;
  format.grid_position = format.duel ? 1 : settings.grid_position;
}

Settings RacePlan::applied_to(Settings settings) const {
  if (!is_fixed()) return settings;
  PlaySettings& play = settings.play;
  play.race_class = format.race_class;
  play.modern_rivals = format.rivals.modern;
  play.strength = format.rivals.strength;
  play.laps = format.laps;
  play.grid_position = format.grid_position;
  play.players = static_cast<u8>(players.size());
  play.seats = {};
  std::copy(players.begin(), players.end(), play.seats.begin());
  if (origin == Origin::kOriginalGame) {
    settings.output.view = View::kOriginal;
    settings.output.line = LineShown::kOff;
    settings.output.remastered_sound = false;
  }
  return settings;
}

// The game notes the number of players only as it starts, so a seat may still be running after the
// plan has dropped its player.
SeatSettings RacePlan::for_seat(int player, const SharedSettings& shared) const {
  SeatSettings seat = {shared, players[player], format, players.size(), ends_at_home()};
  if (seat.aids == Aids::kOff) return seat;
  // The game's own assistance would fight the aids for the wheel.
  seat.steering_assistance = false;
  // The steering curve is there because the stick's range is far more than the tyres can use. The
  // aids limit that range, so little of the curve is needed.
  constexpr int kCurveReduction = 5;
  seat.steering_curve /= kCurveReduction;
  return seat;
}

void RacePlan::seat_players(int count, const std::array<Assists, kPlayers>& seats) {
  players = {};
  for (int player = 0; player < count; ++player) players.push_back(seats[player]);
}

}  // namespace revs
