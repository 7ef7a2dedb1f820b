// The game keeps a ring of 40 segments round the car. Its GetTrackSegment moves the front of that
// ring by one segment, in the direction that the car faces, and reads the segment's vectors from
// five tables of 256 bytes. We use only the first 40 entries of each, as a second ring that we fill
// just in time. The rest of those five pages holds the code below and its data.
//
// The code keeps a cursor, which is a place on the lap with the heading and slope there. Stepping
// back undoes stepping forward exactly, so the road is the same whichever way it is driven.
#include "revs/circuit/road_code.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "emu/os/assembler.hpp"
#include "revs/circuit/track_file.hpp"
#include "revs/circuit/track_layout.hpp"

namespace revs {
namespace {

using Asm = emu::Assembler;
using track_layout::kRunAddress;

// The game's variables and routines, which are at the same addresses in both editions. They are
// named as in Mark Moxon's commentary.
namespace host {
constexpr u8 kThisVectorNumber = 0x02;
constexpr u8 kSegmentListPointer = 0x12;  // the index of the point in the tables of points
constexpr u8 kEdgeSegmentNumber = 0x13;
constexpr u8 kHorizonLine = 0x1F;
constexpr u8 kDirectionFacing = 0x25;  // bit 7 is set when driving the wrong way
constexpr u8 kSegmentCounter = 0x42;   // counts the points of an edge, from far to near
constexpr u8 kHorizonListIndex = 0x51;
constexpr u8 kT = 0x74;  // T, U, V and W are scratch
constexpr u8 kU = 0x75;
constexpr u8 kV = 0x76;
constexpr u8 kW = 0x77;
constexpr u8 kLineOfPoint = 0x8D;  // LL
// Where the front of the ring is: its section, its segment in that, and its segment in the lap.
constexpr u16 kFrontSection = 0x06FF;
constexpr u16 kFrontInSection = 0x0897;
constexpr u16 kFrontInLapLow = 0x08E7;
constexpr u16 kFrontInLapHigh = 0x08FF;
constexpr u16 kMultiply8x8 = 0x0C00;  // A times U, into A and T
constexpr u16 kGetFirstSegment = 0x1267;
constexpr u16 kUpdateCurveVector = 0x13DA;  // UpdateVectorNumber follows it
constexpr u16 kGetSegmentVector = 0x1442;
constexpr u16 kSetBackground = 0x18BC;
// For each line of the view: its first colour, and the point of each edge that is next below it.
constexpr u16 kBackgroundColour = 0x5F60;
constexpr u16 kLeftPointOfLine = 0x0400;   // leftSegment
constexpr u16 kRightPointOfLine = 0x0450;  // rightSegment
constexpr u16 kYawOfPoint = 0x5E90;        // xVergeRightHi; the left edge's points begin at 40
constexpr u16 kLinesOfPoints = 0x5F20;     // yVergeRight
constexpr u16 kFlagsOfPoint = 0x5EE0;      // vergeDataRight; bit 7 is set if the point is hidden
// The five tables of vectors.
constexpr u16 kAlongX = 0x5400;
constexpr u16 kAlongY = 0x5500;
constexpr u16 kAlongZ = 0x5600;
constexpr u16 kAcrossX = 0x5700;
constexpr u16 kAcrossZ = 0x5800;
}  // namespace host

constexpr int kRingEntries = 40;
/// From this value of kSegmentCounter on, a point is less than four segments ahead of the car.
constexpr int kFirstPointNearCar = 10;
/// The yaw from the middle of the screen to either side, in 256ths of a turn.
constexpr int kHalfView = 20;

/// The game's two routines for choosing a vector no longer run, so we have the use of their bytes,
/// except the first. The start-up code copies them from our ring's fifth page.
constexpr u16 kBorrowedCode = host::kUpdateCurveVector + 1;
constexpr int kBorrowedBytes = 32;
constexpr u16 kBorrowedSource = host::kAcrossZ;

// The ramps: first the bends, then the hills.
constexpr u16 kRampSegments = host::kAlongX + kRingEntries;
constexpr u16 kRampLow = host::kAlongY + kRingEntries;
constexpr u16 kRampHigh = host::kAlongZ + kRingEntries;

constexpr u16 kSineTable = host::kAcrossX + kRingEntries;
// A nudge is stored as twice its size, plus one if it is negative. That for y is in the section's
// own row, where the game would keep the number of its first vector.
constexpr u16 kNudgeX = kSineTable + kDirections / 4 + 1;
constexpr u16 kNudgeZ = kNudgeX + track_layout::kMostSections;
constexpr u16 kNudgeY = 0x5905;

// The cursor. Its first four fields have two bytes each: one for the bends, and one for the hills.
constexpr u16 kCursor = kNudgeZ + track_layout::kMostSections;
constexpr u16 kCursorRamp = kCursor;
constexpr u16 kCursorDone = kCursor + 2;  // the segments of that ramp that are behind it
constexpr u16 kCursorLow = kCursor + 4;   // the heading, and the slope
constexpr u16 kCursorHigh = kCursor + 6;
constexpr u16 kCursorPlace = kCursor + 8;  // a word: the segment in the lap
constexpr int kCursorSize = 10;
// Two more cursors follow, which never change: at the start of the lap, and at its end.
constexpr int kToStartCursor = kCursorSize;
constexpr int kToEndCursor = 2 * kCursorSize;
constexpr u16 kAcrossScale = kCursor + 3 * kCursorSize;
static_assert(kAcrossScale < host::kAcrossZ);

/// Lays out the routines. Each function returns the address of the one that it writes.
class RoadCoder {
 public:
  explicit RoadCoder(Span<u8> file)
      : a_(file, kRunAddress),
        borrowed_(file.subspan(kBorrowedSource - kRunAddress), kBorrowedCode) {}

  // The routines are packed into the ends of four pages, the format's few spare bytes, and the
  // borrowed ones.
  void write(int across_scale) {
    a_.origin(kRampHigh + RoadProgram::kMostRamps);
    load_cursor_ = load_cursor();
    sine_ = sine();
    nudge_ = nudge();
    const u16 after_nudge = a_.here();

    a_.origin(kRampLow + RoadProgram::kMostRamps);
    step_back_ = step_back();
    previous_point_ = previous_point();
    patch_operation(0x261A, Asm::kJmp, on_highest_point());  // in GetVergeAndMarkers

    a_.origin(kRampSegments + RoadProgram::kMostRamps);
    step_forward_ = step_forward();
    test_stretch_ = test_stretch();

    a_.origin(host::kAcrossZ + kRingEntries);
    fill_ring_ = fill_ring();
    patch_operation(0x1725, Asm::kJsr, on_track_drawn());  // in MainDrivingLoop

    patch_operation(0x246D, Asm::kJsr, on_edge_point(borrowed_));  // in GetSegmentAngles
    patch(0x2470, Asm::kNop);

    a_.origin(kRunAddress + track_layout::kSpareBytes);
    patch_operation(0x1320, Asm::kJsr, on_new_section());  // in GetTrackSegment
    a_.origin(after_nudge);
    patch_operation(0x1335, Asm::kJsr, on_new_segment());  // also in GetTrackSegment

    // The game must no longer choose a vector. A store in GetSectionCoords becomes a load,
    // UpdateCurveVector returns at once, and the one call to UpdateVectorNumber goes there instead.
    patch(0x124B, Asm::kLdaZeroPage);
    patch(host::kUpdateCurveVector, Asm::kRts);
    patch(0x128A, host::kUpdateCurveVector);  // The high byte is the same.
    patch(host::kThisVectorNumber, 0);        // It must start within our ring.
    // GetFirstSegment: when driving the wrong way, draw one far section and not two, as the second
    // could be beyond the range of the game's coordinates.
    patch(0x128D, 1);
    // MovePlayerOnTrack: 65,536 over the road's width, which gives the player's place across it.
    constexpr int kOverQuarterSegment = 65536 * 256 / (4 * kSegmentLength / kUnit);
    patch(0x463B, std::min(kOverQuarterSegment / across_scale, 255));
    install();
  }

 private:
  // Copies a fixed cursor to the live one. Y is the offset of its last byte from kCursor.
  u16 load_cursor() {
    const u16 start = a_.here();
    a_.op(Asm::kLdxImmediate, kCursorSize - 1);
    const u16 loop = a_.here();
    a_.op(Asm::kLdaAbsoluteY, kCursor);
    a_.op(Asm::kStaAbsoluteX, kCursor);
    a_.op(Asm::kDey);
    a_.op(Asm::kDex);
    a_.op(Asm::kBpl, loop);
    a_.op(Asm::kRts);
    return start;
  }

  // Returns in A the length of a segment times the sine of an angle, whose high byte is in A and
  // low byte in V. Unless U is 0, the result is multiplied by U / 256. X is kept.
  u16 sine() {
    const u16 start = a_.here();
    a_.op(Asm::kLdyZeroPage, host::kV);
    a_.op(Asm::kCpyImmediate, 0x80);
    a_.op(Asm::kRolA);  // A is the direction within a half turn, and the carry is the sign.
    a_.op(Asm::kPhp);
    a_.op(Asm::kCmpImmediate, kDirections / 4);
    negate_if_carry();  // The second quarter mirrors the first.
    a_.op(Asm::kTay);
    a_.op(Asm::kLdaAbsoluteY, kSineTable);
    a_.op(Asm::kLdyZeroPage, host::kU);
    const u16 whole = a_.forward(Asm::kBeq);
    a_.op(Asm::kJsr, host::kMultiply8x8);
    a_.op(Asm::kAslZeroPage, host::kT);  // Round to the nearest.
    a_.op(Asm::kAdcImmediate, 0);
    a_.land(whole);
    a_.op(Asm::kPlp);
    negate_if_carry();
    a_.op(Asm::kRts);
    return start;
  }

  void negate_if_carry() {
    const u16 clear = a_.forward(Asm::kBcc);
    a_.op(Asm::kEorImmediate, 0xFF);
    a_.op(Asm::kAdcImmediate, 0);
    a_.land(clear);
  }

  // Returns in A the value in T, changed by one if the nudge in A reaches the front segment.
  u16 nudge() {
    const u16 start = a_.here();
    a_.op(Asm::kLsrA);
    a_.op(Asm::kRorZeroPage, host::kU);  // Keep the sign.
    a_.op(Asm::kClc);
    a_.op(Asm::kSbcAbsolute, host::kFrontInSection);
    const u16 beyond = a_.forward(Asm::kBcc);
    a_.op(Asm::kIncZeroPage, host::kT);
    a_.op(Asm::kBitZeroPage, host::kU);
    const u16 positive = a_.forward(Asm::kBpl);
    a_.op(Asm::kDecZeroPage, host::kT);
    a_.op(Asm::kDecZeroPage, host::kT);
    a_.land(beyond);
    a_.land(positive);
    a_.op(Asm::kLdaZeroPage, host::kT);
    a_.op(Asm::kRts);
    return start;
  }

  // Adds ramp Y's change to the heading if X is 0, or to the slope if it is 1, or subtracts it.
  void apply_ramp(Asm::Implied set_carry, Asm::WithAddress add_or_subtract) {
    a_.op(set_carry);
    a_.op(Asm::kLdaAbsoluteX, kCursorLow);
    a_.op(add_or_subtract, kRampLow);
    a_.op(Asm::kStaAbsoluteX, kCursorLow);
    a_.op(Asm::kLdaAbsoluteX, kCursorHigh);
    a_.op(add_or_subtract, kRampHigh);
    a_.op(Asm::kStaAbsoluteX, kCursorHigh);
  }

  u16 step_forward() {
    const u16 start = a_.here();
    a_.op(Asm::kLdxImmediate, 1);
    const u16 each_list = a_.here();
    a_.op(Asm::kLdyAbsoluteX, kCursorRamp);
    apply_ramp(Asm::kClc, Asm::kAdcAbsoluteY);
    a_.op(Asm::kIncAbsoluteX, kCursorDone);
    a_.op(Asm::kLdaAbsoluteX, kCursorDone);
    a_.op(Asm::kEorAbsoluteY, kRampSegments);
    const u16 same_ramp = a_.forward(Asm::kBne);
    a_.op(Asm::kStaAbsoluteX, kCursorDone);
    a_.op(Asm::kIncAbsoluteX, kCursorRamp);
    a_.land(same_ramp);
    a_.op(Asm::kDex);
    a_.op(Asm::kBpl, each_list);

    a_.op(Asm::kIncAbsolute, kCursorPlace);
    const u16 no_carry = a_.forward(Asm::kBne);
    a_.op(Asm::kIncAbsolute, kCursorPlace + 1);
    a_.land(no_carry);
    // After the last bend, go back to the start of the lap.
    a_.op(Asm::kLdaAbsolute, kCursorRamp);
    a_.op(Asm::kCmpAbsolute, kCursorRamp + kToEndCursor);
    const u16 same_lap = a_.forward(Asm::kBne);
    a_.op(Asm::kLdyImmediate, kToStartCursor + kCursorSize - 1);
    a_.op(Asm::kJmp, load_cursor_);
    a_.land(same_lap);
    a_.op(Asm::kRts);
    return start;
  }

  u16 step_back() {
    // At the start of the lap, go to its end first.
    const u16 go_to_end = a_.here();
    a_.op(Asm::kLdyImmediate, kToEndCursor + kCursorSize - 1);
    a_.op(Asm::kJsr, load_cursor_);
    const u16 start = a_.here();
    a_.op(Asm::kLdaAbsolute, kCursorPlace);
    const u16 no_borrow = a_.forward(Asm::kBne);
    a_.op(Asm::kDecAbsolute, kCursorPlace + 1);
    a_.op(Asm::kBmi, go_to_end);
    a_.land(no_borrow);
    a_.op(Asm::kDecAbsolute, kCursorPlace);

    a_.op(Asm::kLdxImmediate, 1);
    const u16 each_list = a_.here();
    a_.op(Asm::kLdyAbsoluteX, kCursorRamp);
    a_.op(Asm::kLdaAbsoluteX, kCursorDone);
    const u16 same_ramp = a_.forward(Asm::kBne);
    a_.op(Asm::kDecAbsoluteX, kCursorRamp);
    a_.op(Asm::kDey);
    a_.op(Asm::kLdaAbsoluteY, kRampSegments);
    a_.op(Asm::kStaAbsoluteX, kCursorDone);
    a_.land(same_ramp);
    a_.op(Asm::kDecAbsoluteX, kCursorDone);
    apply_ramp(Asm::kSec, Asm::kSbcAbsoluteY);
    a_.op(Asm::kDex);
    a_.op(Asm::kBpl, each_list);
    a_.op(Asm::kRts);
    return start;
  }

  // Moves the cursor to the front of the game's ring. That is one step, except at the start of a
  // session, when it may be most of a lap.
  u16 seek_front() {
    const u16 back = a_.here();
    a_.op(Asm::kJsr, step_back_);
    const u16 start = a_.here();
    a_.op(Asm::kLdaAbsolute, kCursorPlace);
    a_.op(Asm::kCmpAbsolute, host::kFrontInLapLow);
    const u16 elsewhere = a_.forward(Asm::kBne);
    a_.op(Asm::kLdaAbsolute, kCursorPlace + 1);
    a_.op(Asm::kCmpAbsolute, host::kFrontInLapHigh);
    const u16 arrived = a_.forward(Asm::kBeq);
    a_.land(elsewhere);
    a_.op(Asm::kBitZeroPage, host::kDirectionFacing);
    a_.op(Asm::kBmi, back);
    a_.op(Asm::kJsr, step_forward_);
    a_.op(Asm::kJmp, start);
    a_.land(arrived);
    return start;
  }

  // Takes the next entry of our ring, and fills it with the vectors of the segment that begins at
  // the front of the game's ring.
  u16 fill_ring() {
    const u16 start = seek_front();
    a_.op(Asm::kLdxZeroPage, host::kThisVectorNumber);
    a_.op(Asm::kDex);
    const u16 in_ring = a_.forward(Asm::kBpl);
    a_.op(Asm::kLdxImmediate, kRingEntries - 1);
    a_.land(in_ring);
    a_.op(Asm::kStxZeroPage, host::kThisVectorNumber);

    // The way across to the left edge is a quarter turn anticlockwise from the heading.
    a_.op(Asm::kLdaAbsolute, kAcrossScale);
    a_.op(Asm::kStaZeroPage, host::kU);
    a_.op(Asm::kLdaAbsolute, kCursorLow);
    a_.op(Asm::kStaZeroPage, host::kV);
    a_.op(Asm::kLdaAbsolute, kCursorHigh);
    a_.op(Asm::kJsr, sine_);
    a_.op(Asm::kStaAbsoluteX, host::kAcrossZ);
    a_.op(Asm::kLdaAbsolute, kCursorHigh);
    turned_sine(-kTurn / 4);
    a_.op(Asm::kStaAbsoluteX, host::kAcrossX);

    // The segment runs at the heading plus half of its turn. That angle goes into W and V.
    a_.op(Asm::kLdyAbsolute, kCursorRamp);
    a_.op(Asm::kLdaAbsoluteY, kRampHigh);
    a_.op(Asm::kCmpImmediate, 0x80);
    a_.op(Asm::kRorA);
    a_.op(Asm::kPha);
    a_.op(Asm::kLdaAbsoluteY, kRampLow);
    a_.op(Asm::kRorA);
    a_.op(Asm::kClc);
    a_.op(Asm::kAdcZeroPage, host::kV);
    a_.op(Asm::kStaZeroPage, host::kV);
    a_.op(Asm::kPla);
    a_.op(Asm::kAdcAbsolute, kCursorHigh);
    a_.op(Asm::kStaZeroPage, host::kW);
    a_.op(Asm::kLdyImmediate, 0);
    a_.op(Asm::kStyZeroPage, host::kU);
    turned_sine(kTurn / 4);
    a_.op(Asm::kPha);
    a_.op(Asm::kLdaZeroPage, host::kW);
    a_.op(Asm::kJsr, sine_);
    a_.op(Asm::kPha);

    a_.op(Asm::kLdyAbsolute, host::kFrontSection);
    a_.op(Asm::kLdaAbsolute, kCursorHigh + 1);
    store_nudged(kNudgeY, host::kAlongY);
    a_.op(Asm::kTya);
    for (int row = 1; row < track_layout::kSectionRow; row *= 2) a_.op(Asm::kLsrA);
    a_.op(Asm::kTay);
    a_.op(Asm::kPla);
    store_nudged(kNudgeX, host::kAlongX);
    a_.op(Asm::kPla);
    store_nudged(kNudgeZ, host::kAlongZ);
    a_.op(Asm::kRts);
    return start;
  }

  void turned_sine(int angle) {
    a_.op(Asm::kClc);
    a_.op(Asm::kAdcImmediate, angle >> 8);
    a_.op(Asm::kJsr, sine_);
  }

  void store_nudged(u16 nudges, u16 table) {
    a_.op(Asm::kStaZeroPage, host::kT);
    a_.op(Asm::kLdaAbsoluteY, nudges);
    a_.op(Asm::kJsr, nudge_);
    a_.op(Asm::kStaAbsoluteX, table);
  }

  // The game calls this on entering a section, whose start it takes from the file.
  u16 on_new_section() {
    const u16 start = a_.here();
    a_.op(Asm::kJsr, fill_ring_);
    a_.op(Asm::kJmp, host::kGetFirstSegment);
    return start;
  }

  // The game calls this for the vector from the old front to the new, with the old entry in Y.
  // Going forward that entry has it, and going back the new one does.
  u16 on_new_segment() {
    const u16 start = a_.here();
    a_.op(Asm::kTya);
    a_.op(Asm::kPha);
    a_.op(Asm::kJsr, fill_ring_);
    a_.op(Asm::kPla);
    a_.op(Asm::kTay);
    a_.op(Asm::kBitZeroPage, host::kDirectionFacing);
    const u16 forward = a_.forward(Asm::kBpl);
    a_.op(Asm::kLdyZeroPage, host::kThisVectorNumber);
    a_.land(forward);
    a_.op(Asm::kJmp, host::kGetSegmentVector);
    return start;
  }

  // The game draws each edge from far to near. It stops at the first point out of view that comes
  // after the nearest so far, taking it to be behind the car. Before a hairpin that can be a point
  // on the way out, and the road under the car is then lost. This replaces the game's comparison,
  // and says "not yet" until the points are close to the car.
  //
  // The game also hides any point that is higher on the screen than one before it. Where the road
  // doubles back, some far points are beside the car and very low, so they would hide the road
  // ahead. This goes back through such points, as far as the nearest of the far sections, and
  // raises each to the line of the present one.
  static u16 on_edge_point(Asm& a) {
    const u16 start = a.here();
    a.op(Asm::kLdaZeroPage, host::kSegmentCounter);
    a.op(Asm::kCmpImmediate, kFirstPointNearCar);
    const u16 far = a.forward(Asm::kBcc);
    a.op(Asm::kCmpZeroPage, host::kEdgeSegmentNumber);
    a.op(Asm::kRts);
    a.land(far);
    a.op(Asm::kStaZeroPage, host::kT);
    a.op(Asm::kLdyZeroPage, host::kSegmentListPointer);
    a.op(Asm::kLdaZeroPage, host::kLineOfPoint);
    const u16 each_point = a.here();
    a.op(Asm::kDey);
    a.op(Asm::kCmpAbsoluteY, host::kLinesOfPoints);
    const u16 higher = a.forward(Asm::kBmi);  // A line below the screen is negative.
    a.op(Asm::kStaAbsoluteY, host::kLinesOfPoints);
    a.op(Asm::kDecZeroPage, host::kT);
    a.op(Asm::kBpl, each_point);
    a.land(higher);
    a.op(Asm::kClc);
    a.op(Asm::kRts);
    return start;
  }

  // The game takes the highest point of either edge for the horizon, and draws nothing beyond it.
  // Going down a hill that can be a point beside the car, and then the whole view is road. This
  // replaces the game's two stores, and skips them for such points.
  u16 on_highest_point() {
    const u16 start = a_.here();
    a_.op(Asm::kLdaImmediate, kFirstPointNearCar - 1);
    a_.op(Asm::kCmpZeroPage, host::kSegmentCounter);
    const u16 near = a_.forward(Asm::kBcc);
    a_.op(Asm::kStyZeroPage, host::kHorizonListIndex);
    a_.op(Asm::kLdaZeroPage, host::kLineOfPoint);
    a_.op(Asm::kStaZeroPage, host::kHorizonLine);
    a_.land(near);
    a_.op(Asm::kRts);
    return start;
  }

  // Moves X back to the last point that is not hidden, and returns its yaw in A.
  u16 previous_point() {
    const u16 start = a_.here();
    a_.op(Asm::kDex);
    a_.op(Asm::kLdaAbsoluteX, host::kFlagsOfPoint);
    a_.op(Asm::kBmi, start);
    a_.op(Asm::kLdaAbsoluteX, host::kYawOfPoint);
    a_.op(Asm::kRts);
    return start;
  }

  // Looks at the stretch of edge that ends at point X, and moves X to its start. Sets the carry if
  // it crosses the left of the screen, and otherwise sets N if it is beyond there. A is the yaw of
  // its end, measured from the left of the screen.
  u16 test_stretch() {
    const u16 start = a_.here();
    a_.op(Asm::kLdaAbsoluteX, host::kYawOfPoint);
    a_.op(Asm::kClc);
    a_.op(Asm::kAdcImmediate, kHalfView);
    a_.op(Asm::kStaZeroPage, host::kT);
    a_.op(Asm::kJsr, previous_point_);
    a_.op(Asm::kClc);
    a_.op(Asm::kAdcImmediate, kHalfView);
    a_.op(Asm::kEorZeroPage, host::kT);
    a_.op(Asm::kRolA);
    a_.op(Asm::kLdaZeroPage, host::kT);
    a_.op(Asm::kRts);
    return start;
  }

  // Where an edge crosses the left of the screen, the game notes the colour that lines begin with
  // from there down. Near the horizon several crossings share a line, so a note can be lost or out
  // of order, and the whole view then has the wrong colour. The game reads the surface under the
  // car from the screen, so it also finds grass that is not there. This goes down the distant
  // lines, and gives each a note of its own unless an edge or its verge crosses near it.
  u16 on_track_drawn() {
    constexpr int kWidestBlackVerge = 2;     // at these distances, in 256ths of a turn
    constexpr int kFirstNearLeftPoint = 55;  // from here on, kerbs are wide enough to matter
    constexpr int kRoad = 0x20;
    constexpr int kGrass = 0x23;
    const u16 start = a_.here();
    a_.op(Asm::kLdyZeroPage, host::kHorizonLine);
    const u16 next_line = a_.here();
    a_.op(Asm::kDey);
    const u16 no_lines = a_.forward(Asm::kBmi);
    a_.op(Asm::kLdxAbsoluteY, host::kLeftPointOfLine);
    a_.op(Asm::kCpxImmediate, kFirstNearLeftPoint);
    const u16 near = a_.forward(Asm::kBcs);
    a_.op(Asm::kJsr, test_stretch_);
    a_.op(Asm::kBcs, next_line);
    const u16 left_beyond = a_.forward(Asm::kBmi);

    // The line begins with grass only if the whole verge is in view. The game draws nothing between
    // a black verge and the road, so grass that began on one would run right across the road.
    a_.op(Asm::kCmpImmediate, kWidestBlackVerge);
    a_.op(Asm::kBcc, next_line);
    a_.op(Asm::kLdaAbsoluteX, host::kYawOfPoint);
    a_.op(Asm::kCmpImmediate, kWidestBlackVerge - kHalfView);
    a_.op(Asm::kBmi, next_line);
    const u16 grass = a_.here();
    a_.op(Asm::kLdaImmediate, kGrass);
    const u16 store = a_.here();
    a_.op(Asm::kStaAbsoluteY, host::kBackgroundColour);
    a_.op(Asm::kBne, next_line);

    a_.land(left_beyond);
    a_.op(Asm::kLdxAbsoluteY, host::kRightPointOfLine);
    a_.op(Asm::kBmi, next_line);  // The right edge ends above this line.
    a_.op(Asm::kJsr, test_stretch_);
    a_.op(Asm::kBcs, next_line);
    a_.op(Asm::kBmi, grass);
    a_.op(Asm::kLdaImmediate, kRoad);
    a_.op(Asm::kBne, store);
    a_.land(no_lines);
    a_.land(near);
    a_.op(Asm::kJmp, host::kSetBackground);
    return start;
  }

  void patch(int address, int value) { patches_.emplace_back(address, value); }

  void patch_operation(int address, Asm::WithAddress opcode, u16 routine) {
    patch(address, opcode);
    patch(address + 1, routine);
    patch(address + 2, routine >> 8);
  }

  // Writes the routine that patches the game at start-up. It runs once, so it and its tables lie
  // in our ring, which later overwrites them.
  void install() {
    constexpr u16 kAddressLow = host::kAlongY;
    constexpr u16 kAddressHigh = host::kAlongZ;
    constexpr u16 kValue = host::kAcrossX;
    for (std::size_t i = 0; i < patches_.size(); ++i) {
      put(kAddressLow + i, patches_[i].first);
      put(kAddressHigh + i, patches_[i].first >> 8);
      put(kValue + i, patches_[i].second);
    }
    a_.origin(kRunAddress + track_layout::kStartUpHook);
    a_.op(Asm::kJmp, host::kAlongX);
    a_.origin(host::kAlongX);
    a_.op(Asm::kLdxImmediate, static_cast<int>(patches_.size()) - 1);
    a_.op(Asm::kLdyImmediate, 0);
    const u16 each_patch = a_.here();
    a_.op(Asm::kLdaAbsoluteX, kAddressLow);
    a_.op(Asm::kStaZeroPage, host::kT);
    a_.op(Asm::kLdaAbsoluteX, kAddressHigh);
    a_.op(Asm::kStaZeroPage, host::kU);
    a_.op(Asm::kLdaAbsoluteX, kValue);
    a_.op(Asm::kStaIndirectY, host::kT);
    a_.op(Asm::kDex);
    a_.op(Asm::kBpl, each_patch);
    a_.op(Asm::kLdxImmediate, kBorrowedBytes - 1);
    const u16 each_byte = a_.here();
    a_.op(Asm::kLdaAbsoluteX, kBorrowedSource);
    a_.op(Asm::kStaAbsoluteX, kBorrowedCode);
    a_.op(Asm::kDex);
    a_.op(Asm::kBpl, each_byte);
    a_.op(Asm::kRts);
  }

  void put(std::size_t address, int value) {
    a_.origin(static_cast<u16>(address));
    a_.byte(value);
  }

  Asm a_;
  Asm borrowed_;
  std::vector<std::pair<int, int>> patches_;  // an address in the game, and its new byte
  u16 load_cursor_ = 0;
  u16 sine_ = 0;
  u16 nudge_ = 0;
  u16 step_forward_ = 0;
  u16 step_back_ = 0;
  u16 fill_ring_ = 0;
  u16 previous_point_ = 0;
  u16 test_stretch_ = 0;
};

void write_road_tables(const RoadProgram& program, Span<u8> file) {
  const auto put = [file](int address, int value) {
    file[address - kRunAddress] = emu::low_byte(value);
  };
  int ramp = 0;
  for (int list = 0; list < 2; ++list) {
    int value = list == 0 ? program.heading : program.slope;
    int place = 0;
    const auto put_cursor = [&](int offset) {
      put(kCursorRamp + offset + list, ramp);
      put(kCursorDone + offset + list, 0);
      put(kCursorLow + offset + list, value);
      put(kCursorHigh + offset + list, value >> 8);
      put(kCursorPlace + offset, place);
      put(kCursorPlace + offset + 1, place >> 8);
    };
    put_cursor(0);
    put_cursor(kToStartCursor);
    for (const Ramp& each : list == 0 ? program.bends : program.hills) {
      put(kRampSegments + ramp, each.segments);
      put(kRampLow + ramp, each.change);
      put(kRampHigh + ramp++, each.change >> 8);
      value += each.segments * each.change;
      place += each.segments;
    }
    put_cursor(kToEndCursor);
  }
  put(kAcrossScale, program.across_scale);
  for (int i = 0; i <= kDirections / 4; ++i) put(kSineTable + i, segment_sine(i));

  const auto stored = [](int nudge) { return 2 * std::abs(nudge) + (nudge < 0 ? 1 : 0); };
  int section = 0;
  for (const Vector& nudge : program.nudges) {
    put(kNudgeX + section, stored(nudge.x));
    put(kNudgeY + section * track_layout::kSectionRow, stored(nudge.y));
    put(kNudgeZ + section++, stored(nudge.z));
  }
}

}  // namespace

void write_road_code(const RoadProgram& program, Span<u8> file) {
  write_road_tables(program, file);
  RoadCoder(file).write(program.across_scale);
}

std::optional<RoadProgram> read_road_code(Bytes file) {
  if (file.size() < kTrackSize) return {};
  const auto get = [file](int address) -> int { return file[address - kRunAddress]; };
  const auto get_signed = [&get](int low, int high) -> int {
    return static_cast<i16>(get(low) | get(high) << 8);
  };
  const int bends = get(kCursorRamp + kToEndCursor);
  const int ramps = get(kCursorRamp + kToEndCursor + 1);
  const int sections = file[track_layout::kSectionCount] / track_layout::kSectionRow;
  if (ramps > RoadProgram::kMostRamps || sections > track_layout::kMostSections) return {};
  if (get(kAcrossScale) == 0) return {};

  RoadProgram program;
  program.across_scale = get(kAcrossScale);
  program.heading = get_signed(kCursorLow, kCursorHigh);
  program.slope = get_signed(kCursorLow + 1, kCursorHigh + 1);
  for (int ramp = 0; ramp < ramps; ++ramp) {
    (ramp < bends ? program.bends : program.hills)
        .push_back({get(kRampSegments + ramp), get_signed(kRampLow + ramp, kRampHigh + ramp)});
  }
  const auto nudge = [&get](int address) { return get(address) / 2 * (1 - get(address) % 2 * 2); };
  for (int section = 0; section < sections; ++section) {
    program.nudges.push_back({nudge(kNudgeX + section),
                              nudge(kNudgeY + section * track_layout::kSectionRow),
                              nudge(kNudgeZ + section)});
  }

  std::vector<u8> rewritten(file.begin(), file.begin() + kTrackSize);
  write_road_code(program, rewritten);
  if (!std::equal(rewritten.begin(), rewritten.end(), file.begin())) return {};
  return program;
}

}  // namespace revs
