#include "revs/race/race.hpp"

#include <algorithm>

namespace revs {
namespace {

/// Frames for which one player waits for the other before being told so.
constexpr u8 kPatience = 50;

/// The time at which the frame that starts now should end. At 50 Hz there is no such time, because
/// a frame is one of the machine's own video fields. At other rates a second is divided as evenly
/// as whole cycles allow.
std::optional<Cycles> end_of_frame(Cycles now, int refresh) {
  if (refresh == 50) return std::nullopt;
  const Cycles in_second = now % emu::kCyclesPerSecond;
  const Cycles frame = in_second * refresh / emu::kCyclesPerSecond + 1;
  return now - in_second + (frame * emu::kCyclesPerSecond + refresh - 1) / refresh;
}

}  // namespace

void Race::start_afresh() {
  size_ = 1;
  frames_waited_ = 0;
  players_[0].begin_game();
}

std::optional<Awaited> Race::awaited() const {
  using Status = Link::Status;
  for (int player = 0; linked() && player < size_; ++player) {
    const int other = partner_of(player);
    const CarState& car = players_[player].seat().game().motion().latest().car;
    const CarState& others = players_[other].seat().game().motion().latest().car;
    const Status status = link_.status(player);
    if (status == Status::kComing && link_.status(other) == Status::kDriving)
      return Awaited{player, Awaited::For::kWings};
    if (status != Status::kDone && link_.status(other) == Status::kDone)
      return Awaited{player, Awaited::For::kFinish};
    if (car.held_on_grid && !car.engine_runs && others.engine_runs)
      return Awaited{player, Awaited::For::kEngine};
  }
  return std::nullopt;
}

std::optional<Awaited> Race::long_awaited() const {
  return frames_waited_ >= kPatience ? awaited() : std::nullopt;
}

const char* Race::objection(int player, Leave how) const {
  if (how != Leave::kRestart && player != 0 && first_seat().restarting())
    return "The game is restarting";
  return players_[player].seat().objection(how);
}

void Race::resume() {
  for (int player = 0; player < size_; ++player) {
    menu_inputs_[player].consume();
    players_[player].seat().resume();
  }
}

Sounds Race::run_frame(const SettingsBySeat& settings, emu::Monitor* monitor, emu::Log& log) {
  const emu::Machine& clock = first_seat().machine();
  run_seat(0, end_of_frame(clock.now(), settings[0].refresh), settings, monitor, log);
  for (int player = 1; player < size_; ++player) {
    // The other machines run up to the first machine's time. A save state could have their clocks
    // far apart, so limit the work of one frame.
    const Cycles latest =
        players_[player].seat().machine().now() + 3 * emu::Machine::kFieldCycles / 2;
    run_seat(player, std::min(clock.now(), latest), settings, nullptr, log);
  }
  const Sounds sounds = take_sounds();
  update_link();
  if (!linked() || menu_inputs_[0].is_beat())
    frames_waited_ = awaited() ? std::min<u8>(frames_waited_ + 1, kPatience) : 0;
  survey_.follow(first_seat());
  // A quick start passes through the menus in about a dozen frames, so the survey must hurry.
  constexpr int kHurriedSteps = 7;
  survey_.advance(first_seat().game().quick_starting() ? kHurriedSteps : 1);
  return sounds;
}

void Race::run_seat(int player, std::optional<Cycles> end, const SettingsBySeat& settings,
                    emu::Monitor* monitor, emu::Log& log) {
  Player& own = players_[player];
  const Game& game = own.seat().game();
  std::optional<WorldView> world;
  if (game.on_track())
    world.emplace(WorldView{circuit(), racing_line(), game.motion().latest(), linked()});
  own.set_world_view(world ? &*world : nullptr);
  own.seat().run(end, monitor, {settings[player], own, linked() ? &link_ : nullptr, player}, log);
  own.set_world_view(nullptr);
}

Sounds Race::take_sounds() {
  if (!linked()) return {first_seat().machine().take_sound()};
  Sounds sounds;
  std::size_t count = SIZE_MAX;
  for (int player = 0; player < size_; ++player) {
    sounds[player] = players_[player].seat().machine().take_sound();
    count = std::min(count, aligners_[player].held() + sounds[player].size());
  }
  for (int player = 0; player < size_; ++player)
    sounds[player] = aligners_[player].take(sounds[player], count);
  return sounds;
}

void Race::update_link() {
  const Game& game = first_seat().game();
  if (link_.is_over() || !game.has_two_players()) size_ = 1;
  if (linked() || game.phase() != Phase::kAwaitingLink) return;

  size_ = kPlayers;
  link_ = {};
  // Clear the sideways RAM, because a save state has no room for two machines and whatever earlier
  // software left there.
  if (first_seat().machine().has_sideways_ram()) first_seat().machine().fit_sideways_ram();
  for (int player = size_ - 1; player >= 0; --player) {
    Seat& seat = players_[player].seat();
    if (player > 0) {
      const PromptDefaults own = seat.game().prompt_defaults();
      players_[player] = players_[0];
      seat.game().prompt_defaults() = own;
      seat.set_keyboard({});
    }
    seat.assign_to(player);
    // The press that led here must not also answer the next question.
    menu_inputs_[player] = {};
    menu_inputs_[player].update(Pad{mask(Button::kA)});
    aligners_[player].clear();
  }
}

void Race::restore_survey() {
  survey_.follow(first_seat());
  if (first_seat().game().on_track()) racing_line();
}

}  // namespace revs
