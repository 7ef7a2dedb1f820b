#include "libretro/notices.hpp"

#include <algorithm>
#include <utility>

namespace libretro {
namespace {

bool lacks_wanted_assistance(const revs::Session& session) {
  const revs::Game& game = session.seat().game();
  const auto& players = session.race().plan().players;
  const auto wants_it = [](const revs::Assists& assists) { return assists.steering_assistance; };
  return game.on_track() && game.edition() == revs::Edition::kAcornsoft &&
         std::any_of(players.begin(), players.end(), wants_it);
}

}  // namespace

void Notices::say_when(bool cause, bool& has_been_said, const char* message) const {
  if (!std::exchange(has_been_said, cause) && cause) frontend_.show(RETRO_LOG_INFO, message);
}

void Notices::after_frame(const revs::Session& session, revs::Profile& profile, bool is_noticed) {
  frames_since_load_ = std::min(frames_since_load_ + 1, kLongAfterLoad);
  if (const std::string message = profile.take_message(); !message.empty())
    frontend_.show(RETRO_LOG_WARN, message);
  if (!is_noticed) return;

  const revs::Inputs& inputs = session.state().inputs;
  say_when(lacks_wanted_assistance(session), told_of_assistance_,
           "Acornsoft's edition of Revs has no steering assistance. Superior Software's has.");
  say_when(
      told_of_game_focus_ || inputs.echo.is_echoing(), told_of_game_focus_,
      "Your keys are working as a pad: X, Z, Return and the arrows. For the BBC Micro's own keys, "
      "turn on Game Focus (Scroll Lock).");
  say_when(
      inputs.controls().netplay && inputs.adapter.port_with(revs::Device::kTouch), told_of_touch_,
      "Netplay does not carry a touch screen. Use a pad, and set the port's device to RetroPad.");
}

void Notices::explain_missing_roms(const revs::Session& session) const {
  const revs::AcornRoms& roms = session.seat().acorn_roms();
  if (!session.state().options.play().acorn_os || roms.roms) return;
  frontend_.show(RETRO_LOG_WARN, "Using the built-in OS, because " + roms.problem + ".");
}

// Rewinding loads a state before every frame, so the same message is not repeated for loads that
// are one frame apart.
void Notices::explain_state(const revs::Session& session) {
  const bool rewinding = std::exchange(frames_since_load_, 0) == 1;
  std::string differences = session.state().options.differences();
  if (!differences.empty() && !(rewinding && differences == last_differences_))
    frontend_.show(RETRO_LOG_INFO,
                   "This state has other options (" + differences + "). Reset goes back to yours.");
  last_differences_ = std::move(differences);
}

}  // namespace libretro
