// The short sounds that mark events. The menus and the race name one, and sound/score.hpp has its
// notes.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// Save states hold these numbers.
enum class Cue : u8 {
  kNone,
  kMove,  // these four are the menus'
  kChoose,
  kBack,
  kRefusal,
  kRedLight,
  kGreenLight,
  kLap,
  kRecord,
  kLastLap,
  kFanfare,
};

}  // namespace revs
