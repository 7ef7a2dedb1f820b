#include "tools/headless/cli/baseline.hpp"

#include "tools/headless/script/words.hpp"

namespace headless {
namespace {

constexpr std::string_view kCoreLabel = "# core: ";
constexpr std::string_view kOptionLabel = "# option: ";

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

// The rest of each line that has this label.
std::vector<std::string> find_labelled(std::string_view text, std::string_view label) {
  std::vector<std::string> found;
  for (std::size_t at = text.find(label); at != std::string_view::npos; at = text.find(label)) {
    text.remove_prefix(at + label.size());
    const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
    found.emplace_back(line.substr(0, line.find_last_not_of(" \t") + 1));
  }
  return found;
}

}  // namespace

std::optional<std::string> Baseline::other_core(const std::string& running) const {
  if (core.empty() || core == running) return std::nullopt;
  return core;
}

std::string format_core(const std::string& core) { return std::string(kCoreLabel) + core + "\n"; }

std::string format_options(const Options& options) {
  std::string lines;
  for (const Option& option : options.table())
    lines += std::string(kOptionLabel) + option.key + "=" + options.value(option.key) + "\n";
  return lines;
}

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
    const auto [entry, is_new] = baseline.frames.try_emplace(frame);
    if (!is_new) throw InputError("frame " + std::to_string(frame) + " is listed twice");
    for (std::size_t kind = 0; kind < kHashKinds; ++kind) {
      entry->second[kind] = take_hash(words, kHashNames[kind]);
    }
  });
  if (baseline.frames.empty()) throw InputError(name + " lists no frames");
  const std::vector<std::string> cores = find_labelled(text, kCoreLabel);
  if (!cores.empty()) baseline.core = cores.front();
  baseline.options = find_labelled(text, kOptionLabel);
  return baseline;
}

}  // namespace headless
