// The line-and-word syntax that scripts and baselines share.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "tools/headless/frontend/base.hpp"

namespace headless {

// The words of one line, taken from left to right. Double quotes keep spaces and '#' in a word;
// otherwise a word that starts with '#' begins a comment. Failures throw InputError.
class Words {
 public:
  explicit Words(std::string_view line);

  bool empty() const { return next_ == words_.size(); }

  // `what` describes the word, for the message if it is missing or wrong.
  std::string take(const std::string& what);
  std::string take_lower(const std::string& what);
  std::uint32_t take_number(const std::string& what, std::uint32_t limit = UINT32_MAX);

  // Whether the next word is `keyword`, in any letter case. accept() also takes it.
  bool at(std::string_view keyword) const;
  bool accept(std::string_view keyword);

 private:
  std::vector<std::string> words_;
  std::size_t next_ = 0;
};

// Calls `parse` for each line that has words, which it must use up. Errors gain "name:line: ".
void for_each_line(std::string_view text, const std::string& name,
                   const std::function<void(Words& words, unsigned line)>& parse);

std::optional<std::uint64_t> parse_digits(std::string_view digits, int base);

// Decimal, or hexadecimal after &, $ or 0x.
std::optional<std::uint64_t> parse_number(std::string_view word);

// A word in quotes, for a message, cut short if it is long and with no control codes.
std::string quote(const std::string& word);

}  // namespace headless
