#include "revs/game/surveyor.hpp"

#include <algorithm>

#include "revs/game/memory.hpp"

namespace revs {
namespace {

constexpr int kRingSize = 120;  // bytes for each edge; the left follows the right

Vector read_vector(ConstMemory memory, WordAddress first) {
  return Vector{memory.word(first), memory.word(first + 1), memory.word(first + 2)}.scaled(kUnit,
                                                                                           0);
}

/// The game's routine is made to return to a trap at this address. It holds an OS vector, so no
/// real code runs there.
constexpr u16 kReturnAddress = 0x0200;

/// Puts the front of the ring on the last segment of the last section.
void go_to_start(Memory memory) {
  const int last_section = memory[at::kTrackSectionCount] - kSectionSize;
  memory[at::kDirectionFacing] = 0;
  memory[at::kFrontSegmentIndex] = 0;
  memory[at::kObjTrackSection + kFrontObject] = emu::low_byte(last_section);
  memory[at::kObjSectionSegment + kFrontObject] =
      emu::low_byte(memory[at::kTrackSectionSize + last_section] - 1);
  memory.set_word(at::kObjectSegment + kFrontObject,
                  modulo(memory.word(at::kTrackStartLine) - 1, memory.track_length()));
  memory[at::kUpdateLapTimes] = 0x80;
}

void copy_front(ConstMemory memory, Circuit& circuit) {
  const int front = memory[at::kFrontSegmentIndex];
  circuit.set_segment(memory.word(at::kObjectSegment + kFrontObject) % circuit.length(),
                      read_vector(memory, at::kSegmentCoord + front),
                      read_vector(memory, at::kSegmentCoord + kRingSize + front),
                      memory[at::kSegmentFlags + front]);
}

// A track is divided into sections, each of which names a sign. The game's BuildRoadSign shows that
// sign or the next. Some tracks move the routine's tables, so their addresses are read from its
// instructions.
void find_signs(ConstMemory memory, Circuit& circuit) {
  std::array<bool, Circuit::kMaxSigns> used{};
  for (int section = 0; section < memory[at::kTrackSectionCount]; section += kSectionSize) {
    const int sign = memory[at::kTrackSectionData + section] >> 4;
    used[sign] = used[(sign + 1) % Circuit::kMaxSigns] = true;
  }
  for (int sign = 0; sign < Circuit::kMaxSigns; ++sign) {
    if (!used[sign]) continue;
    const auto entry = [memory, sign](WordAddress table) {
      return memory[memory.word(table) + sign];
    };
    const int data = entry(at::kSignDataOperand);
    // The tables hold signed bytes, and each step of one is this many of the game's units.
    constexpr int kGroundStep = 64;
    constexpr int kHeightStep = 16;
    const Vector offset = {kGroundStep * static_cast<i8>(entry(at::kSignXOperand)),
                           kHeightStep * static_cast<i8>(entry(at::kSignYOperand)),
                           kGroundStep * static_cast<i8>(entry(at::kSignZOperand))};
    const Vector start = read_vector(memory, at::kTrackSectionCoord + (data & ~7));
    circuit.add_sign({(start + offset.scaled(kUnit, 0)).wrapped(), kStraightSign + (data & 7)});
  }
}

/// Decodes an entry of the game's objectScaffold table, which holds the lengths that objects are
/// built from, into 64ths of the object's size. An entry is a power of two, or the sum of two
/// powers and perhaps a half.
int scaffold_length(int entry) {
  constexpr int kObjectSize = 64;
  const auto power = [](int code) { return 4 * kObjectSize >> (code & 7); };
  if (entry < 0x80) return power(entry);
  return power(entry) + power(entry >> 3) + (emu::bit(entry, 6) ? kObjectSize / 2 : 0);
}

Shape read_shape(ConstMemory memory, int number) {
  // The bits of objectColour, above the fill and edge colours.
  constexpr int kNoOuterEdge = 0x10;
  constexpr int kLastPart = 0x40;
  constexpr int kThreeSpans = 0x80;

  const int scaffold = at::kObjectScaffold + memory[at::kScaffoldIndex + number];
  int part = memory[at::kObjectIndex + number];
  const auto measure = [&](int table) {
    const int code = memory[table + part];
    const int length = scaffold_length(memory[scaffold + (code & 7)]);
    return emu::bit(code, 3) ? -length : length;
  };

  Shape shape;
  for (std::size_t parts = 0; parts < Shape::kMostRectangles; ++parts, ++part) {
    const int top = measure(at::kObjectTop);
    const int bottom = measure(at::kObjectBottom);
    const auto add = [&](int left, int right, int colours) {
      const u8 fill = colours & 3;
      const u8 edge = colours & kNoOuterEdge ? fill : colours >> 2 & 3;
      shape.add({left, right, bottom, top, fill, edge});
    };
    const int right = measure(at::kObjectRight);
    int colours = memory[at::kObjectColour + part];
    add(measure(at::kObjectLeft), right, colours);
    if (colours & kThreeSpans) {
      // The next row of the tables holds two more edges and two more colours.
      ++part;
      colours = memory[at::kObjectColour + part];
      add(right, measure(at::kObjectLeft), memory[at::kObjectRight + part]);
      add(measure(at::kObjectLeft), measure(at::kObjectTop), colours);
    }
    if (colours & kLastPart) break;
  }
  return shape;
}

// The game draws a line of track by jumping into unrolled code, 17 bytes of it to a screen byte,
// and merges the bytes at either end through masks. So its tables of jumps give the car's outline.
Silhouette read_silhouette(ConstMemory memory, int row) {
  constexpr int kFirstSolidRow = 158;
  constexpr int kCodePerByte = 17;
  constexpr int kHalf = CockpitScreen::kColumns / 2;
  if (row >= kFirstSolidRow) return {kHalf, kHalf};
  const int line = CockpitScreen::kLineZeroRow - row;
  const auto clear_pixels = [](u8 mask) { return __builtin_popcount(mask & 0x0F); };
  const int dash_byte = memory[at::kStaDrawByte + line] / kCodePerByte;
  const int dash_start =
      std::min(4 * dash_byte + clear_pixels(memory[at::kLeftDashMask + line]), kHalf);
  if (row < CockpitScreen::kTyreFirstRow) return {0, dash_start};
  // The game's code for the bytes beside a tyre is laid out from the inside outwards.
  constexpr int kInnermostTyreByte = 13;
  const int tyre_byte = kInnermostTyreByte - memory[at::kStaDrawByteTyre + line] / kCodePerByte;
  const u8 mask = memory[at::kLeftTyreMask + memory[at::kTyreEdgeIndex + line]];
  return {std::clamp(4 * tyre_byte + 4 - clear_pixels(mask), 0, dash_start), dash_start};
}

}  // namespace

class Surveyor::Caller final : public emu::TrapHandler {
 public:
  Caller(int& calls_left, Circuit& circuit) : calls_left_(calls_left), circuit_(circuit) {}

  Cycles on_trap(emu::Machine& machine) override {
    emu::Mos6502& cpu = machine.cpu();
    if (cpu.pc != kReturnAddress) return kProceed;
    if (calls_left_ == 0) return emu::kNever;
    const Memory memory(machine.ram());
    if (calls_left_-- <= circuit_.length()) copy_front(memory, circuit_);
    memory.set_word({0x01FE, 0x01FF}, kReturnAddress - 1);
    cpu.s = 0xFD;
    cpu.pc = code::kGetTrackSegment;
    return kProceed;
  }

 private:
  int& calls_left_;
  Circuit& circuit_;
};

void Surveyor::begin(const emu::Machine& machine, Circuit& circuit) {
  const ConstMemory memory(machine.ram());
  circuit.clear(memory.track_length());
  find_signs(memory, circuit);

  constexpr Cycles kLongestSegment = 2500;  // twice the average of the slowest known track
  limit_ = machine.now() + circuit.length() * kLongestSegment;
  calls_left_ = circuit.length() + 1;
  machine_ = machine;
  go_to_start(Memory(machine_.ram()));
  machine_.set_trap(kReturnAddress, true);
  machine_.divert(kReturnAddress);
}

void Surveyor::advance(Circuit& circuit) {
  Caller caller(calls_left_, circuit);
  machine_.run_until(machine_.now() + emu::Machine::kFieldCycles, caller);
}

Artwork read_artwork(const emu::Machine& machine) {
  const ConstMemory memory(machine.ram());
  Artwork artwork;
  for (int number = 0; number < kShapeCount; ++number)
    artwork.shapes[number] = read_shape(memory, number);
  for (int row = CockpitScreen::kDashFirstRow; row < CockpitScreen::kRows; ++row)
    artwork.cockpit[row] = read_silhouette(memory, row);
  return artwork;
}

}  // namespace revs
