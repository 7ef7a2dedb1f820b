#include "tests/released/lockstep.hpp"

#include <algorithm>
#include <cstring>

namespace released {
namespace {

using headless::CheckFailure;
using headless::Frontend;

std::size_t differing_pixels(const headless::Picture& one, const headless::Picture& other) {
  if (one.width != other.width || one.height != other.height)
    return std::max(one.rgb.size(), other.rgb.size()) / 3;
  std::size_t count = 0;
  for (std::size_t at = 0; at < one.rgb.size(); at += 3)
    count += std::memcmp(&one.rgb[at], &other.rgb[at], 3) != 0 ? 1 : 0;
  return count;
}

std::set<std::string> declarations(const Frontend& frontend) {
  std::set<std::string> all;
  for (const headless::Option& option : frontend.options().table()) {
    all.insert("the default " + option.key + "=" + option.default_value);
    for (const std::string& value : option.values) all.insert(option.key + "=" + value);
  }
  const auto& ports = frontend.record().controllers;
  for (std::size_t port = 0; port < ports.size(); ++port) {
    for (const headless::ControllerType& type : ports[port])
      all.insert("device " + std::to_string(type.device) + " on port " + std::to_string(port + 1));
  }
  return all;
}

}  // namespace

void start(Frontend& frontend, const Setup& setup) {
  if (!(setup.disc.empty() ? frontend.load_no_content() : frontend.load_file(setup.disc)))
    throw CheckFailure("a core refused to start: " + headless::join(frontend.record().messages));
}

void copy_save_ram(const headless::Bytes& file, Frontend& frontend) {
  const headless::Memory ram = frontend.save_ram();
  if (file.size() > ram.size()) throw CheckFailure("the save RAM has shrunk");
  std::copy(file.begin(), file.end(), ram.begin());
}

Lockstep::Lockstep(std::string run, const Cores& cores, const Setup& setup, Exceptions& exceptions)
    : released(cores.released, setup.config),
      present(cores.present, setup.config),
      run_(std::move(run)),
      exceptions_(exceptions) {
  for (Frontend* side : {&released, &present}) start(*side, setup);
}

void Lockstep::step() {
  present.input() = released.input();
  released.run();
  present.run();

  const retro_system_av_info& was = released.record().av_info;
  const retro_system_av_info& is = present.record().av_info;
  if (was.timing.fps != is.timing.fps || was.geometry.aspect_ratio != is.geometry.aspect_ratio)
    differs(kPicture, "the frame rate or aspect ratio differs", SIZE_MAX);
  if (released.picture() != present.picture()) {
    const std::size_t pixels = differing_pixels(released.picture(), present.picture());
    differs(kPicture, "the picture differs in " + std::to_string(pixels) + " pixels", pixels);
  }
  if (was.timing.sample_rate != is.timing.sample_rate || released.audio() != present.audio())
    differs(kSound, "the sound differs");
  if (released.system_ram().bytes() != present.system_ram().bytes())
    differs(kRam, "the RAM differs");
  follow_rumble(released, released_motors_);
  follow_rumble(present, present_motors_);
  if (released_motors_ != present_motors_) differs(kRumble, "the rumble differs");

  history_ = history_ * 3 + released.video_hash() + released.audio_hash() +
             headless::hash(released.system_ram().bytes());
  for (const auto& motor : released_motors_) history_ += motor.second;
}

void Lockstep::load_state(const headless::Bytes& state) {
  for (Frontend* side : {&released, &present}) {
    if (!side->load_state(state))
      throw CheckFailure("a core refused the state: " + headless::join(side->record().messages));
  }
}

void Lockstep::set_option(const std::string& key, const std::string& value) {
  for (Frontend* side : {&released, &present}) side->set_option(key, value);
}

void Lockstep::set_port_device(unsigned port, unsigned device) {
  for (Frontend* side : {&released, &present}) side->set_port_device(port, device);
}

void Lockstep::follow_rumble(Frontend& frontend, Motors& motors) {
  for (const headless::Rumble& call : std::exchange(frontend.record().rumble, {})) {
    motors[{call.port, call.effect}] = call.strength;
    if (call.strength == 0) motors.erase({call.port, call.effect});
  }
}

void Lockstep::differs(Output output, const std::string& how, std::size_t pixels) {
  if (!exceptions_.allow({run_, released.frame(), output, pixels}))
    throw CheckFailure("on frame " + std::to_string(released.frame()) + " " + how);
}

std::vector<std::string> lost_declarations(const Frontend& released, const Frontend& present) {
  const std::set<std::string> kept = declarations(present);
  std::vector<std::string> lost;
  for (const std::string& declaration : declarations(released)) {
    if (kept.count(declaration) == 0) lost.push_back(declaration);
  }
  return lost;
}

}  // namespace released
