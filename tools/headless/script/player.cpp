#include "tools/headless/script/player.hpp"

#include <filesystem>
#include <sstream>

#include "tools/headless/frontend/files.hpp"

namespace headless {
namespace {

std::string hex(std::size_t value) {
  std::ostringstream text;
  text << '&' << std::hex << std::uppercase << value;
  return text.str();
}

// Empty if the core does not show that memory.
std::optional<std::uint32_t> read_value(Frontend& frontend, const Condition& condition) {
  const auto first = frontend.peek(condition.address);
  if (!first) return std::nullopt;
  if (condition.width == Condition::Width::Byte) return *first & condition.mask;
  const auto second = frontend.peek(std::size_t{condition.address} + 1);
  if (!second) return std::nullopt;
  const bool big_endian = condition.width == Condition::Width::BigEndianWord;
  return (big_endian ? *first << 8 | *second : *second << 8 | *first) & condition.mask;
}

std::uint32_t require_value(Frontend& frontend, const Condition& condition) {
  if (const auto value = read_value(frontend, condition)) return *value;
  throw InputError("the core shows no memory at " + hex(condition.address) +
                   "; its system RAM has " + std::to_string(frontend.system_ram().size()) +
                   " bytes");
}

bool holds(const Condition& condition, std::uint32_t actual) {
  switch (condition.comparison) {
    case Condition::Comparison::Equal: return actual == condition.value;
    case Condition::Comparison::NotEqual: return actual != condition.value;
    case Condition::Comparison::Less: return actual < condition.value;
    case Condition::Comparison::LessOrEqual: return actual <= condition.value;
    case Condition::Comparison::Greater: return actual > condition.value;
    case Condition::Comparison::GreaterOrEqual: return actual >= condition.value;
  }
  return false;
}

std::string describe_memory(Frontend& frontend, const Condition& condition) {
  const std::uint32_t actual = require_value(frontend, condition);
  return hex(condition.address) + " is " + std::to_string(actual) + " (" + hex(actual) +
         ") after frame " + std::to_string(frontend.frame());
}

}  // namespace

Player::Player(Frontend& frontend, Script script, std::string directory)
    : frontend_(frontend),
      script_(std::move(script)),
      directory_(std::move(directory)),
      step_began_(frontend.frame()) {}

bool Player::prepare_frame() {
  try {
    for (; step_ < script_.steps.size(); ++step_, step_began_ = frontend_.frame()) {
      const auto dispatch = [this](const auto& command) { return perform(command); };
      if (!std::visit(dispatch, script_.steps[step_].command)) return true;
    }
  } catch (const InputError& error) {
    throw InputError(position() + ": " + error.what());
  }
  return false;
}

bool Player::needs_frame() const {
  for (std::size_t i = step_; i < script_.steps.size(); ++i) {
    const command::Any& next = script_.steps[i].command;
    if (const auto* wait = std::get_if<command::Wait>(&next)) {
      if (wait->frames > (i == step_ ? frames_waited() : 0)) return true;
    } else if (const auto* target = std::get_if<command::WaitForFrame>(&next)) {
      if (target->frame > frontend_.frame()) return true;
    } else if (const auto* until = std::get_if<command::WaitUntil>(&next)) {
      const auto value = read_value(frontend_, until->condition);
      if (!value || !holds(until->condition, *value)) return true;
    }
  }
  return false;
}

bool Player::step() {
  if (!prepare_frame()) return false;
  frontend_.run();
  return true;
}

std::string Player::position() const {
  if (step_ == script_.steps.size()) return script_.name;
  return script_.name + ":" + std::to_string(script_.steps[step_].line);
}

bool Player::perform(const command::SetKey& set) {
  frontend_.input().keys[set.key] = set.down;
  return true;
}

bool Player::perform(const command::SetButton& set) {
  Pad& pad = frontend_.input().pads[set.port];
  pad.buttons[set.button] = set.down;
  pad.pressure[set.button] = 0;
  return true;
}

bool Player::perform(const command::SetAxis& set) {
  frontend_.input().pads[set.port].axes[set.axis] = set.value;
  return true;
}

// A real trigger also counts as a button once it is past half way.
bool Player::perform(const command::SetPressure& set) {
  Pad& pad = frontend_.input().pads[set.port];
  pad.pressure[set.button] = set.value;
  pad.buttons[set.button] = set.value > kFullScale / 2;
  return true;
}

bool Player::perform(const command::SetMouseButton& set) {
  frontend_.input().mouse.buttons[set.button] = set.down;
  return true;
}

bool Player::perform(const command::SetMouseMotion& set) {
  frontend_.input().mouse.motion[set.axis] = set.value;
  return true;
}

bool Player::perform(const command::SetFinger& set) {
  frontend_.input().fingers[set.finger] = {set.down, set.x, set.y};
  return true;
}

bool Player::perform(const command::ReleaseAll& /*release*/) {
  frontend_.input() = {};
  return true;
}

bool Player::perform(const command::SetDevice& set) {
  frontend_.set_port_device(set.port, set.device);
  return true;
}

bool Player::perform(const command::Wait& wait) const { return frames_waited() >= wait.frames; }

bool Player::perform(const command::WaitForFrame& wait) const {
  if (step_began_ > wait.frame) {
    throw InputError("frame " + std::to_string(wait.frame) + " has passed; this is frame " +
                     std::to_string(step_began_));
  }
  return frontend_.frame() >= wait.frame;
}

bool Player::perform(const command::WaitUntil& wait) const {
  if (holds(wait.condition, require_value(frontend_, wait.condition))) return true;
  if (frames_waited() < wait.timeout) return false;
  throw CheckFailure(position() + ": gave up waiting after " + std::to_string(wait.timeout) +
                     " frames: " + describe_memory(frontend_, wait.condition));
}

bool Player::perform(const command::Expect& expect) const {
  if (holds(expect.condition, require_value(frontend_, expect.condition))) return true;
  throw CheckFailure(position() +
                     ": expect failed: " + describe_memory(frontend_, expect.condition));
}

bool Player::perform(const command::SetOption& set) {
  frontend_.set_option(set.key, set.value);
  return true;
}

bool Player::perform(const command::Reset& /*reset*/) {
  frontend_.reset();
  return true;
}

bool Player::perform(const command::Screenshot& screenshot) const {
  if (!frontend_.config().capture || !frontend_.config().video_enabled) {
    throw InputError("there can be no screenshot while video is discarded or frames are timed");
  }
  write_png((std::filesystem::path(directory_) / screenshot.path).string(), frontend_.picture());
  return true;
}

bool Player::perform(const command::Benchmark& /*benchmark*/) {
  set_up_ = true;
  return true;
}

void play(Frontend& frontend, std::string_view text) {
  Player player(frontend, parse_script(text));
  while (player.prepare_frame()) frontend.run();
}

}  // namespace headless
