// Shows, over one of the game's prompts, what the pad does there.
#pragma once

#include "emu/bbc/machine.hpp"
#include "revs/game/prompts.hpp"
#include "revs/render/canvas.hpp"

namespace revs {

/// `page` is the part of the picture that the 40 x 25 teletext cells cover.
/// Returns whether there was one to draw.
bool draw_prompt_hint(const Picture& page, Prompt prompt, const emu::Machine& machine);

}  // namespace revs
