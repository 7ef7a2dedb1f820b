// Small helpers for the text that revs-circuit reads and prints.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace circuit {

std::string_view trimmed(std::string_view text);
std::string lower_case(std::string_view text);

/// Reads text that is one finite number with a decimal point, apart from any spaces round it.
std::optional<double> to_number(std::string_view text);
/// Writes a number with this many decimal places.
std::string decimal(double number, int places = 0);

/// Puts a user's text in quotes for a message, shortened, and without control characters.
std::string in_quotes(std::string_view text);
/// "line 12", for the line that holds the byte at `offset`.
std::string line_at(std::string_view text, std::size_t offset);

/// Converts UTF-16 that has a byte-order mark to UTF-8, and removes a UTF-8 byte-order mark.
std::string to_utf8(std::string_view bytes);

/// Makes a name that the game's menus can show: printable ASCII, with accents taken off and other
/// characters left out. It may be empty, and is not shortened.
std::string to_ascii(std::string_view name);

}  // namespace circuit
