#include "revs/ui/saved_options.hpp"

#include "emu/base/checksum.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

constexpr u32 kOptionChunk = chunk_tag("OPTN");

Bytes bytes_of(std::string_view text) {
  return {reinterpret_cast<const u8*>(text.data()), text.size()};
}

u32 key_of(const Option& option) { return emu::crc32(bytes_of(option.key)); }

}  // namespace

std::optional<SavedOption> find_saved_option(const Profile& profile, const Option& option) {
  const std::optional<Chunk> chunk = profile.chunk(kOptionChunk, key_of(option));
  if (!chunk) return std::nullopt;
  const Text text = printable(chunk->data);
  const std::string_view values = text;
  const std::size_t space = values.find(' ');
  if (space == std::string_view::npos) return std::nullopt;
  const SavedOption saved = {option.find(values.substr(0, space), -1),
                             option.find(values.substr(space + 1), -1)};
  return saved.chosen < 0 ? std::nullopt : std::optional(saved);
}

void save_option(Profile& profile, const Option& option, SavedOption saved) {
  Text text;
  text << option.choices[saved.chosen].value << ' ' << option.choices[saved.frontends].value;
  profile.keep({kOptionChunk, key_of(option), bytes_of(text)});
}

}  // namespace revs
