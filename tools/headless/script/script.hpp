// The input scripts of revs-headless, parsed into commands for a Player (player.hpp) to carry out.
// docs/headless.md describes the language.
#pragma once

#include <string_view>
#include <variant>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// A test of the core's memory.
struct Condition {
  enum class Width { Byte, LittleEndianWord, BigEndianWord };
  enum class Comparison { Equal, NotEqual, Less, LessOrEqual, Greater, GreaterOrEqual };

  std::uint32_t address = 0;
  Width width = Width::Byte;
  std::uint32_t mask = 0;
  Comparison comparison = Comparison::Equal;
  std::uint32_t value = 0;
};

namespace command {

// clang-format off
struct SetKey { unsigned key; bool down; };
struct SetButton { unsigned port; unsigned button; bool down; };
struct SetAxis { unsigned port; unsigned axis; std::int16_t value; };
struct SetPressure { unsigned port; unsigned button; std::int16_t value; };
struct SetMouseButton { unsigned button; bool down; };
struct SetMouseMotion { unsigned axis; std::int16_t value; };
struct SetFinger { unsigned finger; bool down; std::int16_t x; std::int16_t y; };
struct ReleaseAll {};
struct SetDevice { unsigned port; unsigned device; };
struct Wait { std::uint32_t frames; };
struct WaitForFrame { std::uint32_t frame; };
struct WaitUntil { Condition condition; std::uint32_t timeout; };
struct Expect { Condition condition; };
struct SetOption { std::string key; std::string value; };
struct Reset {};
struct Screenshot { std::string path; };
struct Benchmark {};

using Any = std::variant<SetKey, SetButton, SetAxis, SetPressure, SetMouseButton, SetMouseMotion,
                         SetFinger, ReleaseAll, SetDevice, Wait, WaitForFrame, WaitUntil, Expect,
                         SetOption, Reset, Screenshot, Benchmark>;
// clang-format on

}  // namespace command

struct Script {
  struct Step {
    unsigned line = 0;
    command::Any command;
  };

  std::string name;  // For messages.
  std::vector<Step> steps;
};

// Touches nothing but its arguments. Throws InputError as "name:line: cause".
Script parse_script(std::string_view text, const std::string& name = "script");

}  // namespace headless
