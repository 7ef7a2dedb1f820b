#include "revs/circuit/known_circuits.hpp"

#include "revs/circuit/built_in_circuits.hpp"

namespace revs {
namespace {

// The corners' names and places are from Mark Moxon's notes on each track's sections.
// clang-format off
constexpr std::array<KnownCircuit, 12> kKnownCircuits = {{
    {CircuitId{1}, "silverstone", "Silverstone", 0x40EFEA8A, Landscape::kAirfield,
     {{{16, "Copse"}, {37, "Maggotts"}, {53, "Becketts"}, {65, "Chapel"}, {102, "Stowe"},
       {128, "Club"}, {149, "Abbey"}, {181, "Woodcote"}}}},
    {CircuitId{2}, "brands_hatch", "Brands Hatch", 0x43DAF555, Landscape::kWoods,
     {{{15, "Paddock Bend"}, {30, "Druids"}, {40, "Graham Hill Bend"}, {61, "Surtees"},
       {100, "Hawthorns"}, {118, "Westfield"}, {138, "Dingle Dell"}, {148, "Stirlings"},
       {172, "Clearways"}}}},
    {CircuitId{3}, "donington_park", "Donington Park", 0x461E1BC2, Landscape::kBlossom,
     {{{23, "Redgate"}, {39, "Craner Curves"}, {67, "The Old Hairpin"}, {107, "Macleans"},
       {126, "Coppice"}, {179, "Park Chicane"}}}},
    {CircuitId{4}, "oulton_park", "Oulton Park", 0x0F7F9F63, Landscape::kAutumn,
     {{{15, "Old Hall"}, {43, "Cascades"}, {72, "Island Hairpin"}, {109, "Knickerbrook"},
       {147, "Druids"}, {174, "Lodge"}}}},
    {CircuitId{5}, "snetterton", "Snetterton", 0x3A0EF4BD, Landscape::kHarvest,
     {{{29, "Riches"}, {48, "Sear"}, {113, "The Esses"}, {129, "The Bomb Hole"}, {149, "Coram"},
       {175, "Russell"}}}},
    {CircuitId{6}, "nurburgring", "Nurburgring", 0xF04AA6C9, Landscape::kMountains,
     {{{30, "Castrol-S"}, {56, "Ford Kurve"}, {81, "Dunlop Kehre"}, {131, "Bit Kurve"},
       {171, "Veedol Schikane"}, {182, "Romer Kurve"}}}},
    // The built-in circuits, whose corners are named in built_in_circuits.cpp.
    {CircuitId{7}, "lantern_street", "Lantern Street", 0x1E89D896, Landscape::kCity, {}},
    {CircuitId{8}, "red_mesa", "Red Mesa", 0xB86078C2, Landscape::kDesert, {}},
    {CircuitId{9}, "eagle_pass", "Eagle Pass", 0xF730C71A, Landscape::kSnow, {}},
    {CircuitId{10}, "marram_sands", "Marram Sands", 0x0A87C837, Landscape::kCoast, {}},
    {CircuitId{11}, "anchor_quay", "Anchor Quay", 0xF6E8BCEF, Landscape::kDocks, {}},
    {CircuitId{12}, "windmill_park", "Windmill Park", 0x5D6A10B6, Landscape::kTulips, {}},
}};
// clang-format on

}  // namespace

Span<const KnownCircuit> known_circuits() {
  static const auto circuits = [] {
    auto all = kKnownCircuits;
    for (int index = 0; index < kBuiltInCircuits; ++index)
      all[all.size() - kBuiltInCircuits + index].corners = built_in_circuit_corners(index);
    return all;
  }();
  return circuits;
}

const KnownCircuit* find_known_circuit(CircuitId id) {
  for (const KnownCircuit& circuit : known_circuits()) {
    if (circuit.id == id) return &circuit;
  }
  return nullptr;
}

Landscape landscape_of(CircuitId id) {
  const KnownCircuit* const known = find_known_circuit(id);
  return known ? known->landscape : static_cast<Landscape>(static_cast<u32>(id) % kLandscapes);
}

}  // namespace revs
