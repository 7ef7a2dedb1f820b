#include "tools/circuit/scenery.hpp"

#include "revs/circuit/track_file.hpp"
#include "revs/circuit/track_layout.hpp"

namespace circuit {

static_assert(revs::kLandscapes == 12, "each landscape needs a name below");

const std::vector<std::string>& scenery_names() {
  static const std::vector<std::string> names = {"airfield", "woods",     "blossom", "autumn",
                                                 "harvest",  "mountains", "city",    "desert",
                                                 "snow",     "coast",     "docks",   "tulips"};
  return names;
}

const std::string& scenery_of(emu::Bytes track) {
  return scenery_names().at(
      static_cast<std::size_t>(revs::landscape_of(revs::identify_track(track))));
}

// The game's own checksum counts the bytes by their low two bits, so it must follow each change.
void set_scenery(std::vector<emu::u8>& track, const std::string& name) {
  namespace layout = revs::track_layout;
  constexpr int kValuesOfAByte = 256;
  emu::u8& unread = track.at(layout::kUnreadByte);
  for (int tries = 0; tries < kValuesOfAByte && scenery_of(track) != name; ++tries) {
    --track[layout::kChecksum + unread % 4];
    ++unread;
    ++track[layout::kChecksum + unread % 4];
  }
}

}  // namespace circuit
