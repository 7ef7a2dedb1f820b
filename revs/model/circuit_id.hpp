// Identifies a circuit. Records, wing settings, seasons and options all refer to circuits by this
// number, so they do not depend on which disc a track came from.
#pragma once

#include "revs/model/types.hpp"

namespace revs {

/// A known circuit has a small number, from its row in circuit/known_circuits.cpp. Any other
/// has the CRC-32 of its track file, with kNewCircuitBit set. States and save files hold these
/// numbers.
enum class CircuitId : u32 { kNone = 0 };

constexpr u32 kNewCircuitBit = 0x100;

constexpr CircuitId new_circuit_id(u32 checksum) { return CircuitId{checksum | kNewCircuitBit}; }
constexpr bool is_new_circuit(CircuitId id) { return static_cast<u32>(id) >= kNewCircuitBit; }

/// States before version 3 numbered the six known circuits from 0, and had 6 for anything else.
constexpr CircuitId circuit_from_version_2(u8 number, CircuitId otherwise) {
  return number < 6 ? CircuitId{number + 1U} : otherwise;
}

}  // namespace revs
