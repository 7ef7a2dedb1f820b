#include "revs/circuit/player_tracks.hpp"

#include <algorithm>
#include <utility>

#include "revs/circuit/made_tracks.hpp"

namespace revs {

bool PlayerTracks::add_file(TrackFile track) {
  if (find_track(files_, track.id)) return true;
  if (files_.size() == kMostFiles) return false;
  files_.push_back(std::move(track));
  return true;
}

void PlayerTracks::set_kept(Span<const u32> numbers) {
  for (std::size_t place = 0; place < numbers.size(); ++place) {
    const auto here = kept_.begin() + static_cast<std::ptrdiff_t>(place);
    const auto found = std::find_if(
        here, kept_.end(), [&](const TrackFile& track) { return track.number == numbers[place]; });
    if (found == kept_.end()) {
      kept_.insert(here, numbered_track(numbers[place]));
    } else {
      std::iter_swap(here, found);
    }
  }
  kept_.resize(numbers.size());
}

}  // namespace revs
