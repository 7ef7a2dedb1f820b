// Where the game expects each thing in a track file, as offsets from the file's start. The writer
// and the reader of our own tracks share these. docs/formats.md describes the whole file.
#pragma once

#include "revs/model/world.hpp"

namespace revs::track_layout {

/// The game moves the file to this address before it starts.
constexpr u16 kRunAddress = 0x5300;

/// A lap is cut into sections. Each has a row of kSectionRow bytes in each of two tables.
constexpr int kMostSections = 26;
constexpr int kSectionRow = 8;
constexpr int kSignAndFarSections = 0x000;  // the sign is in the high four bits
constexpr int kSectionTurn = 0x005;
constexpr int kSectionSpeed = 0x007;
constexpr int kSectionFlags = 0x600;
constexpr int kSectionSegments = 0x607;
/// The coordinates of a section's start, which are the low bytes. kToHighByte leads to the rest.
constexpr int kRightX = 0x601;
constexpr int kRightY = 0x602;
constexpr int kRightZ = 0x603;
constexpr int kLeftX = 0x604;
constexpr int kLeftZ = 0x606;
constexpr int kToHighByte = -0x600;
/// This table has one byte for each section.
constexpr int kSectionSteering = 0x6D0;

/// The bits of a section's flags.
enum SectionFlag : u8 {
  kCurve = 0x01,
  kLeftKerb = 0x02,
  kRightKerb = 0x04,
  kRightMarker = 0x08,
  kLeftMarker = 0x10,
  kRedMarker = 0x20,
  kHoldSpeed = 0x80,
};

/// Each sign has a byte in four tables. It is placed by signed steps from the start of a section.
constexpr int kSignCount = 16;
constexpr int kSignX = 0x0D0;
constexpr int kSignZ = 0x0E0;
constexpr int kSignY = 0x0F0;
constexpr int kSignSectionAndShape = 0x6EA;
constexpr int kSignGroundStep = 64;
constexpr int kSignHeightStep = 16;

constexpr int kSectionCount = 0x6FA;  // times kSectionRow
constexpr int kUnreadByte = 0x6FB;    // the number of vectors, which our tracks do without
constexpr int kLapSegments = 0x6FC;   // a word
constexpr int kFirstSection = 0x6FE;  // a word: the segments from the start line to section 0
constexpr int kClassSeconds = 0x700;
constexpr int kClassMinutes = 0x703;
constexpr int kGearRatios = 0x706;
constexpr int kGearTorques = 0x70D;
constexpr int kClassSpeeds = 0x714;
constexpr int kPracticeSlot = 0x717;
constexpr int kPracticeSpacing = 0x718;
constexpr int kClockAdjustment = 0x719;
constexpr int kRaceSlowdown = 0x71A;
constexpr int kSpareBytes = 0x71B;  // seven, which the game never reads
constexpr int kStartUpHook = 0x722;
constexpr int kChecksum = 0x725;

}  // namespace revs::track_layout
