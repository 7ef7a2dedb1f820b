#include "revs/model/circuit.hpp"

#include <algorithm>

#include "revs/model/trig.hpp"

namespace revs {
namespace {

constexpr int kSectionSize = 8;  // bytes, in each table of sections
constexpr int kRingSize = 120;   // bytes for each edge; the left follows the right

Vector read_vector(ConstMemory memory, WordAddress first) {
  return Vector{memory.word(first), memory.word(first + 1), memory.word(first + 2)}.scaled(kUnit,
                                                                                           0);
}

}  // namespace

/// Calls GetTrackSegment over and over, and copies what it adds to the ring.
class Circuit::Surveyor final : public emu::TrapHandler {
 public:
  explicit Surveyor(Circuit& circuit) : circuit_(circuit) {}

  bool done() const { return calls_ > circuit_.length(); }

  /// Puts the front of the ring on the last segment of the last section.
  static void begin(emu::Machine& machine) {
    const Memory memory(machine.ram());
    const int last_section = memory[at::kTrackSectionCount] - kSectionSize;
    memory[at::kDirectionFacing] = 0;
    memory[at::kFrontSegmentIndex] = 0;
    memory[at::kObjTrackSection + kFrontObject] = emu::low_byte(last_section);
    memory[at::kObjSectionSegment + kFrontObject] =
        emu::low_byte(memory[at::kTrackSectionSize + last_section] - 1);
    memory.set_word(at::kObjectSegment + kFrontObject,
                    modulo(memory.word(at::kTrackStartLine) - 1, track_length(memory)));
    memory[at::kUpdateLapTimes] = 0x80;
    machine.set_trap(kReturnAddress, true);
    machine.divert(kReturnAddress);
  }

  Cycles on_trap(emu::Machine& machine) override {
    emu::Mos6502& cpu = machine.cpu();
    if (cpu.pc != kReturnAddress) return kProceed;
    if (done()) return emu::kNever;
    const Memory memory(machine.ram());
    if (calls_++ > 0) copy_front(memory);
    memory.set_word({0x01FE, 0x01FF}, kReturnAddress - 1);
    cpu.s = 0xFD;
    cpu.pc = code::kGetTrackSegment;
    return kProceed;
  }

 private:
  static constexpr u16 kReturnAddress = 0x0200;  // a vector, so never run

  void copy_front(ConstMemory memory) {
    const int front = memory[at::kFrontSegmentIndex];
    circuit_.set_segment(memory.word(at::kObjectSegment + kFrontObject) % circuit_.length(),
                         read_vector(memory, at::kSegmentCoord + front),
                         read_vector(memory, at::kSegmentCoord + kRingSize + front),
                         memory[at::kSegmentFlags + front]);
  }

  Circuit& circuit_;
  int calls_ = 0;
};

void Circuit::survey(emu::Machine& spare) {
  const ConstMemory memory(spare.ram());
  clear(track_length(memory));
  find_signs(memory);

  constexpr Cycles kLongestSegment = 2500;  // twice the most that a known track averages
  const Cycles limit = spare.now() + length_ * kLongestSegment;
  Surveyor surveyor(*this);
  Surveyor::begin(spare);
  while (!surveyor.done() && spare.now() < limit) {
    spare.run_until(spare.now() + emu::Machine::kFieldCycles, surveyor);
  }
}

void Circuit::clear(int length) {
  length_ = length;
  std::fill_n(segments_.begin(), length, Segment{});
  sign_count_ = 0;
}

void Circuit::set_segment(int number, const Vector& right, const Vector& left, u8 flags) {
  const Vector across = (left - right).wrapped();
  segments_[number] = {right.wrapped(), across,
                       std::max(to_polar(across.x, across.z).distance, 64 * kUnit), flags};
}

void Circuit::add_sign(const Sign& sign) {
  if (sign_count_ < signs_.size()) signs_[sign_count_++] = sign;
}

// Each section names a sign, and BuildRoadSign shows that one or the next. The later tracks move
// its tables, so their addresses come from its own instructions.
void Circuit::find_signs(ConstMemory memory) {
  std::array<bool, kMaxSigns> used{};
  for (int section = 0; section < memory[at::kTrackSectionCount]; section += kSectionSize) {
    const int sign = memory[at::kTrackSectionData + section] >> 4;
    used[sign] = used[(sign + 1) % kMaxSigns] = true;
  }
  for (int sign = 0; sign < kMaxSigns; ++sign) {
    if (!used[sign]) continue;
    const auto entry = [memory, sign](WordAddress table) {
      return memory[memory.word(table) + sign];
    };
    const int data = entry(at::kSignDataOperand);
    const Vector offset = {64 * static_cast<i8>(entry(at::kSignXOperand)),
                           16 * static_cast<i8>(entry(at::kSignYOperand)),
                           64 * static_cast<i8>(entry(at::kSignZOperand))};
    const Vector start = read_vector(memory, at::kTrackSectionCoord + (data & ~7));
    add_sign({(start + offset.scaled(kUnit, 0)).wrapped(), 7 + (data & 7)});
  }
}

Vector Circuit::position(const CarPlace& place) const {
  const int number = modulo(place.along >> 8, length_);
  const auto on = [&place](const Segment& s) {
    return s.right + s.across.scaled(place.across, 12);
  };
  const Vector start = on((*this)[number]);
  return start + (on((*this)[number + 1]) - start).wrapped().scaled(place.along & 0xFF, 8);
}

Vector Circuit::direction(const CarPlace& place) const {
  const Vector chord =
      (position({place.along + 128, place.across}) - position({place.along - 128, place.across}))
          .wrapped();
  const i32 length = std::max(to_polar(chord.x, chord.z).distance, 30 * kUnit);
  return chord.scaled((120 * kUnit << 12) / length, 12);
}

}  // namespace revs
