// What the game is asking.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

enum class Prompt : u8 {
  kNone,
  kMode,
  kClass,
  kQualifying,
  kAnotherDriver,
  kLaps,
  kName,
  kRearWing,
  kFrontWing,
  kPage,
  kLastTable,  // SPACE goes on, and RETURN shows the results again
};

constexpr bool is_wing(Prompt prompt) {
  return prompt == Prompt::kRearWing || prompt == Prompt::kFrontWing;
}
constexpr bool asks_for_text(Prompt prompt) { return prompt == Prompt::kName || is_wing(prompt); }

}  // namespace revs
