#include "libretro/feedback.hpp"

#include <utility>

namespace libretro {

Feedback::Feedback(const Frontend& frontend)
    : frontend_(frontend),
      set_rumble_(frontend.get<retro_rumble_interface>(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE)
                      .set_rumble_state) {}

void Feedback::withdraw() {
  for (unsigned port = 0; port < revs::kMaxPads; ++port) {
    rumble(port, {0, 0});
  }
  fast_forward(false);
}

void Feedback::update(const revs::Session& session, int rumble_percent) {
  for (int port = 0; port < revs::kMaxPads; ++port) {
    const revs::Motors motors = session.motors(port);
    rumble(port, {motors.strong * 0x101 * rumble_percent / 100,
                  motors.weak * 0x101 * rumble_percent / 100});
  }
  fast_forward(session.is_waiting());
}

// Some handhelds have one motor, which obeys the last call. So both are sent, and the stronger
// last.
void Feedback::rumble(unsigned port, const Strengths& strengths) {
  if (std::exchange(strengths_[port], strengths) == strengths || !set_rumble_) return;
  const bool strong_leads = strengths[RETRO_RUMBLE_STRONG] >= strengths[RETRO_RUMBLE_WEAK];
  for (const bool is_strong : {!strong_leads, strong_leads}) {
    const retro_rumble_effect motor = is_strong ? RETRO_RUMBLE_STRONG : RETRO_RUMBLE_WEAK;
    set_rumble_(port, motor, static_cast<emu::u16>(strengths[motor]));
  }
}

void Feedback::fast_forward(bool on) {
  if (std::exchange(fast_forwarding_, on) == on || !can_fast_forward_) return;
  constexpr float kAsFastAsPossible = 0;
  can_fast_forward_ = frontend_.set<RETRO_ENVIRONMENT_SET_FASTFORWARDING_OVERRIDE>(
      retro_fastforwarding_override{kAsFastAsPossible, on, false, false});
}

}  // namespace libretro
