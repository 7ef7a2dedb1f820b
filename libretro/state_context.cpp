#include "libretro/state_context.hpp"

namespace libretro {
namespace {

constexpr int kUnknown = -1;
constexpr int kNetplay = RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY;
/// RetroArch's peers are never further apart than this.
constexpr int kNetplayFrames = 60;

}  // namespace

int StateContext::context() const {
  return frontend_.poll(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, kUnknown);
}

void StateContext::note_save() {
  if (context() == kNetplay) netplay_frames_ = kNetplayFrames;
}

// Frontends from before the context was added ask for fast states instead.
bool StateContext::is_players_load() const {
  const int now = context();
  if (now == kUnknown) return (wanted_output(frontend_) & kFastStates) == 0;
  return now == RETRO_SAVESTATE_CONTEXT_NORMAL;
}

void StateContext::note_load() { netplay_frames_ = context() == kNetplay ? kNetplayFrames : 0; }

void StateContext::note_frame() {
  if (netplay_frames_ > 0) --netplay_frames_;
}

// Their run-ahead asks for them only while it saves or loads, and their netplay all the time.
bool StateContext::in_netplay() const {
  if (netplay_frames_ > 0) return true;
  const int now = context();
  return now == kUnknown ? (wanted_output(frontend_) & kFastStates) != 0 : now == kNetplay;
}

}  // namespace libretro
