#include "revs/circuit/track_list.hpp"

#include <algorithm>

#include "revs/circuit/made_tracks.hpp"

namespace revs {

TrackList::TrackList(Span<const TrackFile> on_discs, const PlayerTracks* own,
                     const TrackShelf& shelf) {
  if (on_discs.empty()) return;
  add(on_discs, 0);
  on_discs_ = size_;
  add(built_in_tracks(), size_);
  if (own) {
    add(own->files(), size_);
    add(own->kept(), size_);
  }
  add(shelf.tracks(), size_);
  draft_ = shelf.draft();
}

void TrackList::add(Span<const TrackFile> tracks, int compared) {
  for (const TrackFile& track : tracks) {
    const auto is_same = [&track](const TrackFile* other) { return other->id == track.id; };
    if (size_ < kMost && std::none_of(tracks_.begin(), tracks_.begin() + compared, is_same))
      tracks_[size_++] = &track;
  }
}

std::optional<int> TrackList::place_of(CircuitId circuit) const {
  for (int place = 0; place < size_; ++place) {
    if (tracks_[place]->id == circuit) return place;
  }
  return std::nullopt;
}

const TrackFile* TrackList::find(CircuitId circuit) const {
  if (const std::optional<int> place = place_of(circuit)) return tracks_[*place];
  return draft_ && draft_->id == circuit ? draft_ : nullptr;
}

}  // namespace revs
