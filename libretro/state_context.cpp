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

// Frontends that predate GET_SAVESTATE_CONTEXT set kFastStates for run-ahead and netplay instead.
int StateContext::longest_rollback() const {
  constexpr int kWithMargin = 2 * kNetplayFrames;
  constexpr int kFurthestRunAhead = 16;
  const int now = context();
  if (now == kUnknown) return (wanted_output(frontend_) & kFastStates) != 0 ? kWithMargin : 0;
  if (now == RETRO_SAVESTATE_CONTEXT_NORMAL) return 0;
  // The second instance learns of a picture option only once it has been saved, so keep its wait
  // short.
  return is_for_second_instance() ? kFurthestRunAhead : kWithMargin;
}

bool StateContext::is_run_ahead() const {
  return context() == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
}

bool StateContext::is_for_second_instance() const {
  return context() == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
}

void StateContext::note_load() { netplay_frames_ = context() == kNetplay ? kNetplayFrames : 0; }

void StateContext::note_frame(int wanted) {
  is_second_instance_ = (wanted & kAudioNeverWanted) != 0;
  if (netplay_frames_ > 0) --netplay_frames_;
}

// Those older frontends set kFastStates for run-ahead only while they save or load, but for netplay
// all the time.
bool StateContext::in_netplay() const {
  if (netplay_frames_ > 0) return true;
  const int now = context();
  return now == kUnknown ? (wanted_output(frontend_) & kFastStates) != 0 : now == kNetplay;
}

}  // namespace libretro
