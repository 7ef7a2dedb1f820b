#include "revs/circuit/track_shelf.hpp"

#include <algorithm>

#include "revs/circuit/made_tracks.hpp"
#include "revs/circuit/random_circuit.hpp"
#include "revs/model/text.hpp"

namespace revs {
namespace {

constexpr u32 kNoNumber = UINT32_MAX;

}  // namespace

// A copy of a string keeps its length but not its spare room, so each name begins at full length.
TrackShelf::TrackShelf()
    : draft_{CircuitId::kNone, std::string(kMaxTrackNameLength, ' '), std::vector<u8>(kTrackSize)} {
  tracks_.fill(draft_);
}

void TrackShelf::carry(const TrackFile& track) {
  if (!is_full()) tracks_[size_++] = track;
}

void TrackShelf::remove(CircuitId circuit) {
  const TrackFile* const found = find_track(tracks(), circuit);
  if (!found) return;
  auto* const place = tracks_.begin() + (found - tracks_.data());
  std::rotate(place, place + 1, tracks_.begin() + size_--);
}

void TrackShelf::clear() {
  size_ = 0;
  draft_.number.reset();
  featured = CircuitId::kNone;
}

void TrackShelf::set_draft(u32 number) {
  if (draft_.number == number) return;
  const TrackFile made = numbered_track(number);
  draft_ = made;  // Copying keeps the room that the draft has.
}

TrackShelf::Label::Label(const TrackFile& track) : number(track.number.value_or(kNoNumber)) {
  std::copy_n(track.name.begin(), std::min(track.name.size(), name.size()), name.begin());
}

bool TrackShelf::Label::give_to(TrackFile& track) const {
  const auto length =
      static_cast<std::size_t>(std::find(name.begin(), name.end(), 0) - name.begin());
  track.name = printable({name.data(), length}).view();
  track.number = number < kRandomCircuits ? std::optional(number) : std::nullopt;
  return track.number || number == kNoNumber;
}

}  // namespace revs
