#include "tools/headless/cli/baseline.hpp"

#include "tools/headless/script/words.hpp"

namespace headless {
namespace {

constexpr std::string_view kCoreLabel = "# core: ";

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

std::string find_core(std::string_view text) {
  const std::size_t label = text.find(kCoreLabel);
  if (label == std::string_view::npos) return "";
  text.remove_prefix(label + kCoreLabel.size());
  text = text.substr(0, text.find_first_of("\r\n"));
  return std::string(text.substr(0, text.find_last_not_of(" \t") + 1));
}

}  // namespace

std::optional<std::string> Baseline::other_core(const std::string& running) const {
  // The runner that came with Revs 1.0.0 named no core. Of other cores, that tells nothing.
  const bool first_release = core.empty() && running.rfind("Revs ", 0) == 0;
  const std::string recorder = first_release ? "Revs 1.0.0" : core;
  if (recorder.empty() || recorder == running) return std::nullopt;
  return recorder;
}

std::string format_core(const std::string& core) { return std::string(kCoreLabel) + core + "\n"; }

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
  baseline.core = find_core(text);
  return baseline;
}

}  // namespace headless
