#include "revs/app/view_choice.hpp"

#include <utility>

namespace revs {
namespace {

constexpr int kCameras = 3;
/// X steps through the remastered view's cameras, then the original view, then the enhanced one.
constexpr int kViews = kCameras + 2;

}  // namespace

void ViewChoice::follow_button(int player, bool held, bool may_step) {
  const bool pressed = !std::exchange(held_[player], held) && held;
  if (pressed && may_step) steps_[player] = static_cast<u8>((steps_[player] + 1) % kViews);
}

void ViewChoice::restart() {
  steps_ = {};
  ++restarts_;
}

void ViewChoice::restart_outside_state() {
  ignored_steps_ = steps_;
  ignored_since_ = restarts_;
}

Viewpoint ViewChoice::viewpoint(const OutputSettings& settings, int player) const {
  const bool is_remastered = settings.view == View::kRemastered;
  const int first_place = is_remastered ? 0 : kCameras + static_cast<int>(settings.view);
  const int first_camera = is_remastered ? static_cast<int>(settings.camera) : 0;
  const int ignored = ignored_since_ == restarts_ ? ignored_steps_[player] : 0;
  const int place = modulo(first_place + steps_[player] - ignored, kViews);
  if (place >= kCameras) return {static_cast<View>(place - kCameras), settings.camera};
  return {View::kRemastered, static_cast<CameraMount>((first_camera + place) % kCameras)};
}

}  // namespace revs
