#include "tools/headless/cli/baseline.hpp"

#include "tools/headless/script/words.hpp"

namespace headless {
namespace {

std::optional<Hash> take_hash(Words& words, const std::string& kind) {
  if (words.accept("-")) return std::nullopt;
  const std::string word = words.take("the " + kind + " hash");
  const auto value = parse_digits(word, 16);
  if (!value || word.size() != 16) {
    throw InputError("the " + kind + " hash must be 16 hexadecimal digits or '-', not " +
                     quote(word));
  }
  return value;
}

}  // namespace

std::string format_hashes(std::uint64_t frame, const FrameHashes& hashes) {
  std::string line = std::to_string(frame);
  for (const auto& value : hashes) line += " " + (value ? to_hex(*value) : "-");
  return line + "\n";
}

Baseline parse_baseline(std::string_view text, const std::string& name) {
  Baseline baseline;
  for_each_line(text, name, [&](Words& words, unsigned /*line*/) {
    const std::uint64_t frame = words.take_number("a frame number");
    if (frame == 0) throw InputError("frames count from 1");
    const auto [entry, is_new] = baseline.try_emplace(frame);
    if (!is_new) throw InputError("frame " + std::to_string(frame) + " is listed twice");
    for (std::size_t kind = 0; kind < kHashKinds; ++kind) {
      entry->second[kind] = take_hash(words, kHashNames[kind]);
    }
  });
  if (baseline.empty()) throw InputError(name + " lists no frames");
  return baseline;
}

}  // namespace headless
