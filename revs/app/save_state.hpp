// The save-state format. docs/formats.md describes it.
#pragma once

#include <string>

#include "revs/app/session.hpp"

namespace revs {

constexpr std::size_t kStateSize = 128 * 1024;

/// False if `out` is smaller than kStateSize.
bool save_state(Session& session, Span<u8> out);

/// Returns why the state was refused, in which case `session` is untouched; or nothing.
/// The state is tried first on `scratch`, which is overwritten.
std::string load_state(Session& session, Session& scratch, Bytes state);

}  // namespace revs
