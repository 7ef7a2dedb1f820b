#include "revs/drive/adapter.hpp"

#include <algorithm>
#include <utility>

#include "emu/state/archive.hpp"
#include "revs/drive/touch_pad.hpp"

namespace revs {
namespace {

constexpr u32 kWheelChunk = chunk_tag("WHEL");
/// From the centre to either end: about a centimetre and a half.
constexpr int kMouseCounts = 500;

}  // namespace

void Adapter::recall(const Profile& profile) {
  if (std::exchange(recalled_, true)) return;
  for (u32 port = 0; port < kMaxPads; ++port) {
    const std::optional<Chunk> chunk = profile.chunk(kWheelChunk, port);
    if (!chunk) continue;
    Calibration saved;
    emu::Reader reader(chunk->data);
    reader(saved);
    if (reader.ok()) ports_[port].calibration = saved;
  }
}

void Adapter::calibrate(int port, const Calibration& calibration, Profile& profile) {
  std::array<u8, sizeof calibration> data{};
  emu::Writer writer(data);
  writer(ports_[port].calibration = calibration);
  profile.keep({kWheelChunk, static_cast<u32>(port), {data.data(), writer.position()}});
}

void Adapter::update(const Controls& controls, const Uses& uses) {
  adapted_ = raw_ = controls;
  tap_.reset();
  for (int number = 0; number < kMaxPads; ++number) {
    const Device device = controls.devices[number];
    if (device == Device::kPad) continue;
    Port& port = ports_[number];
    Pad& pad = adapted_.pads[number];
    if (std::exchange(port.use, uses[number]) != port.use) port.stale = true;
    if (device == Device::kMouse) follow_mouse(controls.mice[number], port, pad);
    if (number == port_with(Device::kTouch)) follow_fingers(port, pad);
    if (device != Device::kWheel) continue;
    pad = driving_pad(number);
    if (port.use != Use::kCar) pad = {pad.buttons};
  }
}

Pad Adapter::driving_pad(int port) const {
  const Calibration& calibration = ports_[port].calibration;
  const bool calibrated = raw_.devices[port] == Device::kWheel && calibration.exists();
  return calibrated ? calibration.apply(raw_.pads[port]) : raw_.pads[port];
}

std::optional<int> Adapter::port_with(Device device) const {
  for (int port = 0; port < kMaxPads; ++port) {
    if (raw_.devices[port] == device) return port;
  }
  return std::nullopt;
}

void Adapter::centre_mice() {
  for (Port& port : ports_) port.mouse_wheel = 0;
}

void Adapter::follow_mouse(const Mouse& mouse, Port& port, Pad& pad) {
  const bool driving = port.use == Use::kCar;
  if (driving) {
    const int moved = port.mouse_wheel + mouse.across * (kFullTravel / kMouseCounts);
    pad.left_x = port.mouse_wheel = static_cast<i16>(std::clamp(moved, -kFullTravel, kFullTravel));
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
  if (port.stale) return;
  if (port.use != Use::kOwnMenus) {
    press_touch_buttons(raw_.touches, port.use == Use::kCar, pad);
  } else if (first.down && !was_touched) {
    tap_ = first.on_page;
  }
}

}  // namespace revs
