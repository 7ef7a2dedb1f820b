// Writes a Session's state (session_state.hpp) as a save state, and reads it back. Loading checks
// the state thoroughly first, and converts those of older versions. docs/formats.md describes the
// format.
#pragma once

#include <string>

#include "revs/app/session.hpp"

namespace revs {

constexpr std::size_t kStateSize = 160 * 1024;

/// Returns false if `out` is smaller than kStateSize.
bool save_state(Session& session, Span<u8> out);

/// Returns an empty string on success. Otherwise it returns why the state was refused, and
/// `session` is untouched. The state is tried first on `scratch`, which is overwritten.
std::string load_state(Session& session, Session& scratch, Bytes state);

}  // namespace revs
