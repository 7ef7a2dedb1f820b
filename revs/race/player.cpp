#include "revs/race/player.hpp"

namespace revs {

void Player::take_input(const Pad& pad, const MenuInput& menu, const SeatSettings& settings) {
  seat_.take_input(pad, menu);
  if (menu.is_beat()) rumble_.fade();
  if (seat_.game().is_driving())
    driver_.update(pad, seat_.machine().keyboard(), settings, seat_.reads_joystick(),
                   menu.is_beat());
}

void Player::begin_game() {
  driver_ = {};
  aids_ = {};
  adviser_ = {};
  racecraft_ = {};
  rumble_ = {};
  laps_ = {};
}

void Player::begin_session() {
  driver_.begin_session();
  aids_ = {};
  adviser_ = {};
  racecraft_ = {};
  rumble_ = {};
}

void Player::steer(const CarState& car, const SeatSettings& settings, Command& command) {
  driver_.steer(settings, command);
  if (can_see()) aids_.steer(car, *world_, settings, command);
}

void Player::drive(const CarState& car, const SeatSettings& settings, Command& command) {
  driver_.drive(car, settings, command);
  adviser_.watch(car, seat_.game().motion().latest().backdrop, command, settings);
  if (can_see()) aids_.drive(car, *world_, command);
}

bool Player::drive_rivals(RaceCars& field, const Tick* tick) {
  if (world_) racecraft_.drive(field, world_->circuit, world_->line, tick);
  return world_ != nullptr;
}

void Player::feel(const Jolt& jolt) {
  rumble_.feel(jolt);
  if (!jolt_ || jolt.kind > jolt_->kind) jolt_ = jolt;
}

void Player::cross_line(Hundredths since_last, const DriverName& name) {
  laps_.cross_line(since_last, name);
}

void Player::move(LapDistance lap_distance, u8 assists, const Motion& motion) {
  laps_.follow(lap_distance, assists | Lap::assist_for(aid_activity().aids), motion);
}

}  // namespace revs
