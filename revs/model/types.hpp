// Brings the emulator's integer and span types into this namespace, so that they need no prefix.
#pragma once

#include "emu/base/span.hpp"
#include "emu/base/types.hpp"

namespace revs {

using emu::i16;
using emu::i32;
using emu::i64;
using emu::i8;
using emu::u16;
using emu::u32;
using emu::u64;
using emu::u8;

using emu::Bytes;
using emu::Cycles;
using emu::Span;

}  // namespace revs
