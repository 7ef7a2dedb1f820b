#include "revs/circuit/made_tracks.hpp"

#include <array>

#include "revs/circuit/built_in_circuits.hpp"
#include "revs/circuit/random_circuit.hpp"

namespace revs {
namespace {

TrackFile track_from(const TrackPlan& plan) { return read_track(write_track(plan).bytes, ""); }

}  // namespace

Span<const TrackFile> built_in_tracks() {
  static const auto tracks = [] {
    std::array<TrackFile, kBuiltInCircuits> all;
    for (int index = 0; index < kBuiltInCircuits; ++index)
      all[index] = track_from(built_in_circuit(index));
    return all;
  }();
  return tracks;
}

TrackFile numbered_track(u32 number) {
  TrackFile track = track_from(random_circuit(number));
  track.number = number;
  return track;
}

void lay_showcase_circuit(Circuit& circuit) {
  constexpr int kMarramSands = 3;
  const TrackFile& track = built_in_tracks()[kMarramSands];
  circuit.identify(track.id, track.checksum);
  lay_circuit(track.data, circuit);
}

}  // namespace revs
