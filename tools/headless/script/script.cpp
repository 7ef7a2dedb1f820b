#include "tools/headless/script/script.hpp"

#include <algorithm>
#include <map>

#include "tools/headless/frontend/input.hpp"
#include "tools/headless/script/names.hpp"
#include "tools/headless/script/words.hpp"

namespace headless {
namespace {

using Commands = std::vector<command::Any>;

// Long enough for a game that reads its controls ten times a second.
constexpr std::uint32_t kTapFrames = 5;
// A minute at 50 Hz.
constexpr std::uint32_t kDefaultTimeout = 3000;

template <typename T>
T take_choice(Words& words, const std::string& what, const std::map<std::string, T>& choices) {
  const std::string word = words.take_lower(what);
  if (const auto found = choices.find(word); found != choices.end()) return found->second;
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const auto& choice : choices) names.push_back(choice.first);
  throw InputError(quote(word) + " is not " + what + "; use one of " + join(names));
}

std::optional<unsigned> index_of(const std::vector<std::string>& names, const std::string& name) {
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<unsigned>(found - names.begin());
}

// "pad" and "pad1" are port 0.
unsigned parse_port(const std::string& pad) {
  for (unsigned port = 0; port < kPorts; ++port) {
    if (pad == "pad" || pad == "pad" + std::to_string(port + 1)) return port;
  }
  throw InputError(quote(pad) + " is not a pad; use pad, or pad1 to pad" + std::to_string(kPorts));
}

struct PadControl {
  unsigned port;
  std::string name;
};

// Splits a word like "pad2.start".
std::optional<PadControl> parse_pad_control(const std::string& word) {
  const std::size_t dot = word.find('.');
  if (dot == 0 || dot == std::string::npos) return std::nullopt;
  return PadControl{parse_port(word.substr(0, dot)), word.substr(dot + 1)};
}

// What follows "mouse." in a word, if it begins so.
std::optional<std::string> mouse_control(const std::string& word) {
  const std::string prefix = "mouse.";
  if (word.rfind(prefix, 0) != 0) return std::nullopt;
  return word.substr(prefix.size());
}

command::Any parse_mouse_press(const std::string& name, bool down) {
  // In libretro's order.
  const std::vector<std::string> names = {"left", "right", "wheel_up", "wheel_down", "middle"};
  if (const auto button = index_of(names, name))
    return command::SetMouseButton{RETRO_DEVICE_ID_MOUSE_LEFT + *button, down};
  throw InputError(quote(name) + " is not a mouse button; use one of " + join(names));
}

command::Any parse_press(const std::string& word, bool down) {
  if (const auto name = mouse_control(word)) return parse_mouse_press(*name, down);
  if (const auto control = parse_pad_control(word)) {
    const auto button = index_of(button_names(), control->name);
    if (button) return command::SetButton{control->port, *button, down};
    throw InputError(quote(control->name) + " is not a button; use one of " + join(button_names()));
  }
  if (const auto key = find_key(word)) return command::SetKey{*key, down};
  throw InputError(quote(word) +
                   " is not a key or button; write a character, a name such as space, return, "
                   "shift or f7, or a button such as pad.start");
}

Commands take_presses(Words& words, bool down) {
  Commands presses;
  do {
    presses.push_back(parse_press(words.take_lower("a key or button"), down));
  } while (!words.empty() && !words.at("for") && !words.at("gap"));
  return presses;
}

std::uint32_t take_frames(Words& words) {
  const std::uint32_t frames = words.take_number("a number of frames");
  if (!words.accept("frames")) words.accept("frame");
  return frames;
}

// A raw value, or a percentage of full scale.
std::int16_t take_level(Words& words, int lowest) {
  const std::string word = words.take("a value");
  std::string_view digits = word;
  const bool negative = word.find('-') == 0;
  if (negative || word.find('+') == 0) digits.remove_prefix(1);
  const bool percent = !digits.empty() && digits.back() == '%';
  if (percent) digits.remove_suffix(1);

  const auto number = parse_number(digits);
  if (number && *number <= (percent ? 100 : kFullScale + 1U)) {
    const int size = static_cast<int>(percent ? *number * kFullScale / 100 : *number);
    const int level = negative ? -size : size;
    if (level >= lowest && level <= kFullScale) return static_cast<std::int16_t>(level);
  }
  throw InputError("expected a whole number from " + std::to_string(lowest) + " to 32767, or " +
                   (lowest < 0 ? "-100%" : "0%") + " to 100%, not " + quote(word));
}

Condition take_condition(Words& words) {
  using Comparison = Condition::Comparison;
  Condition condition;
  if (words.accept("word")) {
    condition.width = Condition::Width::LittleEndianWord;
  } else if (words.accept("word_be")) {
    condition.width = Condition::Width::BigEndianWord;
  }
  const std::uint32_t limit = condition.width == Condition::Width::Byte ? 0xFF : 0xFFFF;
  condition.address = words.take_number("an address");
  condition.mask = words.accept("mask") ? words.take_number("a mask", limit) : limit;
  condition.comparison = take_choice<Comparison>(words, "a comparison",
                                                 {{"=", Comparison::Equal},
                                                  {"==", Comparison::Equal},
                                                  {"!=", Comparison::NotEqual},
                                                  {"<", Comparison::Less},
                                                  {"<=", Comparison::LessOrEqual},
                                                  {">", Comparison::Greater},
                                                  {">=", Comparison::GreaterOrEqual}});
  condition.value = words.take_number("a value", limit);
  return condition;
}

Commands parse_hold(Words& words) { return take_presses(words, true); }

Commands parse_release(Words& words) {
  if (words.accept("all")) return {command::ReleaseAll{}};
  return take_presses(words, false);
}

Commands parse_tap(Words& words) {
  Words same_words = words;
  Commands commands = take_presses(words, true);
  const std::uint32_t frames = words.accept("for") ? take_frames(words) : kTapFrames;
  if (frames == 0) throw InputError("a tap must last at least one frame");
  commands.emplace_back(command::Wait{frames});
  for (command::Any& release : take_presses(same_words, false)) {
    commands.push_back(std::move(release));
  }
  commands.emplace_back(command::Wait{words.accept("gap") ? take_frames(words) : kTapFrames});
  return commands;
}

Commands parse_axis(Words& words) {
  const std::string word = words.take_lower("an axis");
  if (const auto name = mouse_control(word)) {
    if (const auto axis = index_of({"x", "y"}, *name))
      return {command::SetMouseMotion{*axis, take_level(words, INT16_MIN)}};
    throw InputError(quote(word) + " is not an axis; after 'mouse.' write x or y");
  }
  if (const auto control = parse_pad_control(word)) {
    if (const auto axis = index_of(axis_names(), control->name)) {
      return {command::SetAxis{control->port, *axis, take_level(words, INT16_MIN)}};
    }
    if (const auto button = index_of(button_names(), control->name)) {
      return {command::SetPressure{control->port, *button, take_level(words, 0)}};
    }
  }
  throw InputError(quote(word) + " is not an axis; after 'pad.' write " + join(axis_names()) +
                   ", or a button such as r2");
}

// "finger 2", or nothing for the first.
unsigned take_finger(Words& words) {
  if (!words.accept("finger")) return 0;
  const std::uint32_t finger = words.take_number("a finger", kFingers);
  if (finger == 0) throw InputError("fingers count from 1");
  return finger - 1;
}

// A bare number could be meant as pixels, or as libretro's own coordinate.
std::int16_t take_coordinate(Words& words) {
  const std::string word = words.take("a percentage of the picture");
  const auto percent = !word.empty() && word.back() == '%'
                           ? parse_number(std::string_view(word).substr(0, word.size() - 1))
                           : std::nullopt;
  if (!percent || *percent > 100)
    throw InputError("expected a whole percentage of the picture, 0% to 100%, not " + quote(word));
  return static_cast<std::int16_t>((static_cast<int>(*percent) - 50) * kFullScale / 50);
}

Commands parse_touch(Words& words) {
  return {
      command::SetFinger{take_finger(words), true, take_coordinate(words), take_coordinate(words)}};
}

Commands parse_lift(Words& words) { return {command::SetFinger{take_finger(words), false, 0, 0}}; }

Commands parse_device(Words& words) {
  return {command::SetDevice{parse_port(words.take_lower("a pad")),
                             words.take_number("a device number")}};
}

Commands parse_wait(Words& words) {
  if (!words.accept("until")) return {command::Wait{take_frames(words)}};
  if (words.accept("frame")) return {command::WaitForFrame{words.take_number("a frame number")}};
  const Condition condition = take_condition(words);
  const std::uint32_t timeout = words.accept("within") ? take_frames(words) : kDefaultTimeout;
  return {command::WaitUntil{condition, timeout}};
}

Commands parse_expect(Words& words) { return {command::Expect{take_condition(words)}}; }

Commands parse_option(Words& words) {
  std::string key = words.take("an option's key");
  std::string value = words.take("a value");
  return {command::SetOption{std::move(key), std::move(value)}};
}

Commands parse_screenshot(Words& words) { return {command::Screenshot{words.take("a file name")}}; }

template <typename Command>
Commands parse_bare(Words& /*words*/) {
  return {Command{}};
}

}  // namespace

Script parse_script(std::string_view text, const std::string& name) {
  const std::map<std::string, Commands (*)(Words&)> parsers = {
      {"axis", parse_axis},
      {"benchmark", parse_bare<command::Benchmark>},
      {"device", parse_device},
      {"expect", parse_expect},
      {"hold", parse_hold},
      {"lift", parse_lift},
      {"option", parse_option},
      {"release", parse_release},
      {"reset", parse_bare<command::Reset>},
      {"screenshot", parse_screenshot},
      {"tap", parse_tap},
      {"touch", parse_touch},
      {"wait", parse_wait}};
  Script script{name, {}};
  for_each_line(text, name, [&](Words& words, unsigned line) {
    for (command::Any& command : take_choice(words, "a command", parsers)(words)) {
      script.steps.push_back({line, std::move(command)});
    }
  });
  return script;
}

}  // namespace headless
