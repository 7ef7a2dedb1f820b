#include "tools/headless/script/words.hpp"

#include <algorithm>
#include <charconv>

namespace headless {
namespace {

constexpr std::string_view kBlanks = " \t";
constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

bool remove_prefix(std::string_view& text, std::string_view prefix) {
  if (text.substr(0, prefix.size()) != prefix) return false;
  text.remove_prefix(prefix.size());
  return true;
}

// Removes and returns the text before the first of `delimiters`.
std::string_view cut(std::string_view& text, std::string_view delimiters) {
  const std::string_view head = text.substr(0, text.find_first_of(delimiters));
  text.remove_prefix(head.size());
  return head;
}

std::string lower(std::string word) {
  for (char& letter : word) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return word;
}

}  // namespace

Words::Words(std::string_view line) {
  if (line.find('\0') != std::string_view::npos) {
    throw InputError("this is not UTF-8 text; if it is UTF-16, save it again as UTF-8");
  }
  while (true) {
    line.remove_prefix(std::min(line.find_first_not_of(kBlanks), line.size()));
    if (line.empty() || line.front() == '#') return;
    const bool quoted = remove_prefix(line, "\"");
    words_.emplace_back(cut(line, quoted ? "\"" : kBlanks));
    if (quoted && !remove_prefix(line, "\"")) throw InputError("the closing quote is missing");
  }
}

std::string Words::take(const std::string& what) {
  if (empty()) throw InputError("expected " + what + " before the end of the line");
  return words_[next_++];
}

std::string Words::take_lower(const std::string& what) { return lower(take(what)); }

std::uint32_t Words::take_number(const std::string& what, std::uint32_t limit) {
  const std::string word = take(what);
  const auto number = parse_number(word);
  if (!number || *number > limit) {
    throw InputError("expected " + what + " from 0 to " + std::to_string(limit) + ", not " +
                     quote(word));
  }
  return static_cast<std::uint32_t>(*number);
}

bool Words::at(std::string_view keyword) const {
  return !empty() && lower(words_[next_]) == keyword;
}

bool Words::accept(std::string_view keyword) {
  if (!at(keyword)) return false;
  ++next_;
  return true;
}

void for_each_line(std::string_view text, const std::string& name,
                   const std::function<void(Words& words, unsigned line)>& parse) {
  remove_prefix(text, kByteOrderMark);
  for (unsigned line = 1; !text.empty(); ++line) {
    try {
      Words words(cut(text, "\r\n"));
      if (!words.empty()) parse(words, line);
      if (!words.empty()) throw InputError("unexpected " + quote(words.take("")));
    } catch (const InputError& error) {
      throw InputError(name + ":" + std::to_string(line) + ": " + error.what());
    }
    remove_prefix(text, "\r");
    remove_prefix(text, "\n");
  }
}

std::optional<std::uint64_t> parse_digits(std::string_view digits, int base) {
  std::uint64_t value = 0;
  const char* end = digits.data() + digits.size();
  const auto result = std::from_chars(digits.data(), end, value, base);
  if (result.ec != std::errc() || result.ptr != end) return std::nullopt;
  return value;
}

std::optional<std::uint64_t> parse_number(std::string_view word) {
  for (const std::string_view prefix : {"&", "$", "0x", "0X"}) {
    if (remove_prefix(word, prefix)) return parse_digits(word, 16);
  }
  return parse_digits(word, 10);
}

std::string quote(const std::string& word) {
  constexpr std::size_t kLongest = 40;
  std::string shown = word.substr(0, kLongest);
  const auto is_control = [](unsigned char byte) { return byte < ' '; };
  std::replace_if(shown.begin(), shown.end(), is_control, '?');
  return "'" + shown + (word.size() > kLongest ? "...'" : "'");
}

}  // namespace headless
