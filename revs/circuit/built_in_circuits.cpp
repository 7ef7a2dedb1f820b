// Each circuit is its name, its width, the run from the start line to the first corner, and its
// pegs. A peg is metres east, metres north, the corner's radius, its height and perhaps its name.
// Records belong to a track's exact bytes, so changing a number here makes a different circuit.
#include "revs/circuit/built_in_circuits.hpp"

#include "revs/circuit/circuit_outline.hpp"
#include "revs/circuit/road_shaper.hpp"
#include "revs/model/lap_telemetry.hpp"

namespace revs {
namespace {

// Narrow, with square corners between city blocks, and one place to pass at each end.
CircuitOutline street_circuit() {
  return {"Lantern Street",
          280,
          230,
          {{190, 0, 26, 0, "Town Hall"},
           {190, 140, 28, 2, "Library"},
           {370, 160, 55, 4, "Arcade"},
           {430, 410, 25, 8, "Fountain"},
           {376, 423, 25, 8},
           {325, 270, 28, 6, "Opera"},
           {50, 270, 26, 4, "Market"},
           {40, 350, 26, 4},
           {-150, 380, 150, 3, "Boulevard"},
           {-300, 310, 45, 2, "Cathedral"},
           {-280, 180, 28, 1, "Tram Stop"},
           {-390, 130, 30, 0},
           {-390, 0, 34, 0, "Station"}}};
}

// Wide, and flat out for most of the lap, with one heavy stop at the end of the back straight.
CircuitOutline fast_circuit() {
  return {"Red Mesa",
          380,
          420,
          {{620, 0, 170, 0, "Sundown"},
           {840, 340, 230, 4, "Big Dipper"},
           {520, 660, 240, 9, "Mirage"},
           {130, 500, 300, 6, "Dry Wash"},
           {-230, 640, 420, 9, "Vulture"},
           {-900, 600, 34, 3, "Scorpion"},
           {-900, 510, 45, 3},
           {-620, 380, 130, 1, "Sidewinder"},
           {-720, 0, 140, 0, "Long Shadow"}}};
}

// It climbs through two hairpins to a ridge, and then plunges back through fast bends.
CircuitOutline hilly_circuit() {
  return {"Eagle Pass",
          310,
          220,
          {{330, 0, 60, 1, "Sawmill"},
           {400, -170, 45, 4, "Chapel"},
           {60, -190, 30, 11, "Lower Ladder"},
           {56, -252, 30, 12},
           {400, -320, 31, 19, "Upper Ladder"},
           {392, -386, 31, 20},
           {120, -470, 130, 25, "Eyrie"},
           {-110, -390, 110, 24, "Cornice"},
           {-330, -500, 60, 19, "Avalanche"},
           {-520, -330, 120, 12, "Glacier"},
           {-370, -170, 70, 6, "Ravine"},
           {-500, -70, 36, 2, "Ice House"},
           {-440, 0, 45, 1}}};
}

// Each bend leads into the next, over low dunes, and only one is slow.
CircuitOutline flowing_circuit() {
  return {"Marram Sands",
          330,
          260,
          {{380, 0, 85, 1, "Lighthouse"},
           {450, -230, 95, 5, "High Dune"},
           {250, -300, 100, 2, "Ripple"},
           {190, -490, 95, 6, "Sandpiper"},
           {-10, -510, 120, 3},
           {-140, -360, 110, 7, "Curlew"},
           {-340, -440, 130, 3, "Driftwood"},
           {-520, -590, 55, 1, "Lagoon"},
           {-650, -470, 70, 2},
           {-530, -290, 140, 6, "Spindrift"},
           {-660, -110, 100, 3, "Breakers"},
           {-500, 0, 150, 0}}};
}

// Level straights along the quays, each of which ends in heavy braking.
CircuitOutline stop_and_go_circuit() {
  return {"Anchor Quay",
          340,
          340,
          {{470, 0, 32, 0, "Capstan"},
           {470, 62, 34, 0},
           {130, 130, 30, 0, "Customs"},
           {130, 440, 28, 2, "Gantry"},
           {-110, 440, 26, 3, "Swing Bridge"},
           {-135, 495, 26, 3},
           {-560, 495, 30, 0, "Dry Dock"},
           {-560, 430, 50, 0},
           {-270, 270, 30, 0, "Warehouse"},
           {-450, 90, 40, 0, "Bollard"},
           {-400, 0, 28, 0, "Pilot"}}};
}

// A lap of under a minute, with one corner of each kind to learn on.
CircuitOutline club_circuit() {
  return {"Windmill Park",
          320,
          200,
          {{300, 0, 60, 0, "Miller"},
           {350, -230, 80, 1, "Polder"},
           {130, -330, 85, 2, "Canal"},
           {-10, -170, 70, 3, "Bulb Field"},
           {-340, -370, 30, 1, "Clog"},
           {-395, -315, 34, 1},
           {-315, -160, 100, 0, "Dyke"},
           {-375, 0, 50, 0, "Greenhouse"}}};
}

CircuitOutline built_in_outline(int index) {
  constexpr std::array<CircuitOutline (*)(), kBuiltInCircuits> kOutlines = {
      street_circuit,  fast_circuit,        hilly_circuit,
      flowing_circuit, stop_and_go_circuit, club_circuit};
  return kOutlines[modulo(index, kBuiltInCircuits)]();
}

}  // namespace

TrackPlan built_in_circuit(int index) { return plan_outline(built_in_outline(index)).plan; }

NamedCorners built_in_circuit_corners(int index) {
  const CircuitOutline outline = built_in_outline(index);
  const PlannedOutline planned = plan_outline(outline);
  NamedCorners corners{};
  std::size_t count = 0;
  for (std::size_t i = 0; i < outline.pegs.size() && count < corners.size(); ++i) {
    if (!outline.pegs[i].name) continue;
    corners[count++] = {planned.apexes[i] * LapTelemetry::kMarks / segments_in_lap(planned.plan),
                        outline.pegs[i].name};
  }
  return corners;
}

}  // namespace revs
