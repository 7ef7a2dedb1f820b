// The circuits that the core knows by name, as one table. A row is all that such a circuit needs:
// the revs_track option, the scenery and the names of corners all follow from it.
#pragma once

#include <array>

#include "revs/model/circuit_id.hpp"

namespace revs {

/// The countryside of the remastered view. render/remastered/countryside.cpp has each one.
enum class Landscape : u8 {
  kAirfield,
  kWoods,
  kBlossom,
  kAutumn,
  kHarvest,
  kMountains,
  kCity,
  kDesert,
  kSnow,
  kCoast,
  kDocks,
  kTulips
};
constexpr int kLandscapes = static_cast<int>(Landscape::kTulips) + 1;

struct NamedCorner {
  int mark = 0;  // at its middle, out of LapTelemetry::kMarks round the lap
  const char* name = nullptr;
};
/// The corners in order from the start line. Unused entries have a null name.
using NamedCorners = std::array<NamedCorner, 16>;

struct KnownCircuit {
  CircuitId id;
  const char* option_value;
  const char* name;
  u32 data_crc;  // of its track file, up to the game's own checksum
  Landscape landscape;
  NamedCorners corners;
};

Span<const KnownCircuit> known_circuits();

/// Returns null for a circuit that is not in the table.
const KnownCircuit* find_known_circuit(CircuitId id);
/// A circuit that is not in the table borrows a landscape, which its id picks.
Landscape landscape_of(CircuitId id);

}  // namespace revs
