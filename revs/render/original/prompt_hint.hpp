// Shows, over one of the game's prompts, what the pad does there.
#pragma once

#include <array>

#include "emu/bbc/display.hpp"
#include "revs/model/prompt.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

struct RowRange {
  int first = 0;
  int end = 0;
};

/// `page` is the part of the picture that the 40 x 25 teletext cells cover. Returns where it drew.
std::array<RowRange, 2> draw_prompt_hint(const Picture& page, Prompt prompt,
                                         const emu::Display& display);

}  // namespace revs
