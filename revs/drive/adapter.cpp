#include "revs/drive/adapter.hpp"

#include <algorithm>
#include <utility>

namespace revs {
namespace {

/// The mouse movement that steers from straight ahead to full travel: about a centimetre and a
/// half.
constexpr int kMouseCounts = 500;

}  // namespace

void Adapter::update(const Controls& controls, const Uses& uses) {
  adapted_ = raw_ = controls;
  tap_.reset();
  for (int number = 0; number < kMaxPads; ++number) {
    const Device device = controls.devices[number];
    Port& port = ports_[number];
    if (device != Device::kWheel) port.rested = {};
    if (device != Device::kMouse) port.mouse_steering = 0;
    if (device == Device::kPad || device == Device::kNone) continue;

    Pad& pad = adapted_.pads[number];
    if (std::exchange(port.use, uses[number]) != port.use) port.stale = true;
    if (device == Device::kMouse) follow_mouse(controls.mice[number], port, pad);
    if (number == port_with(Device::kTouch)) follow_fingers(port, pad);
    if (device != Device::kWheel) continue;
    port.calibration.note_rest(pad, port.rested);
    pad = driving_pad(number);
    if (port.use != Use::kCar) pad = {pad.buttons};
  }
}

Pad Adapter::driving_pad(int port) const {
  const Calibration& calibration = ports_[port].calibration;
  const bool calibrated = raw_.devices[port] == Device::kWheel && calibration.exists();
  return calibrated ? calibration.apply(raw_.pads[port], ports_[port].rested) : raw_.pads[port];
}

std::optional<int> Adapter::port_with(Device device) const {
  for (int port = 0; port < kMaxPads; ++port) {
    if (raw_.devices[port] == device) return port;
  }
  return std::nullopt;
}

void Adapter::centre_mice() {
  for (Port& port : ports_) port.mouse_steering = 0;
}

void Adapter::follow_mouse(const Mouse& mouse, Port& port, Pad& pad) {
  const bool driving = port.use == Use::kCar;
  const bool pad_steers =
      is_deliberate(pad.left_x) || pad.held(Button::kLeft) || pad.held(Button::kRight);
  // Whichever device steered last has control, so steering with a pad on the same port centres the
  // mouse's steering.
  if (driving && pad_steers && mouse.across == 0) {
    port.mouse_steering = 0;
  } else if (driving) {
    const int moved = port.mouse_steering + mouse.across * (kFullTravel / kMouseCounts);
    pad.left_x = port.mouse_steering =
        static_cast<i16>(std::clamp(moved, -kFullTravel, kFullTravel));
  }
  port.stale = port.stale && (mouse.left || mouse.right || mouse.middle);
  if (port.stale) return;
  const auto press = [&](bool down, Button in_car, Button in_menus) {
    if (down) pad.buttons |= mask(driving ? in_car : in_menus);
  };
  press(mouse.left, Button::kB, Button::kA);
  press(mouse.right, Button::kY, Button::kB);
  press(mouse.middle, Button::kStart, Button::kStart);
  press(mouse.scroll_up, Button::kR, Button::kUp);
  press(mouse.scroll_down, Button::kL, Button::kDown);
}

void Adapter::follow_fingers(Port& port, Pad& pad) {
  const Touch& first = raw_.touches[0];
  const bool was_touched = std::exchange(touched_, first.down);
  port.stale = port.stale && was_touched && first.down;
  if (port.stale || port.use == Use::kOwnMenus) fingers_ = {};
  if (port.stale) return;
  if (port.use != Use::kOwnMenus) {
    fingers_.press(raw_.touches, port.use == Use::kCar, pad);
  } else if (first.down && !was_touched) {
    tap_ = first.on_page;
  }
}

}  // namespace revs
