// The addresses of the game's variables (`at::`) and routines (`code::`), named as in Mark Moxon's
// commentary on its source. In the core, only this folder uses them. Each holds for every track and
// for both Acornsoft's and Superior's editions of the program, unless its
// comment says otherwise.
#pragma once

#include "revs/model/tick.hpp"

namespace revs {

/// A 16-bit variable, whose two bytes are seldom adjacent. It may begin an array.
struct WordAddress {
  u16 low;
  u16 high;

  constexpr WordAddress operator+(int index) const {
    return {static_cast<u16>(low + index), static_cast<u16>(high + index)};
  }
};

/// The game's object arrays hold the 20 cars and then other things. This object marks the newest
/// segment in its ring of road segments.
constexpr int kFrontObject = 23;

/// The track's tables have this many bytes for each section, which is a straight or a corner.
constexpr int kSectionSize = 8;

namespace at {

// Scratch variables that routines take arguments in.
constexpr WordAddress kP = {0x70, 0x71};
constexpr u16 kT = 0x74;
constexpr u16 kU = 0x75;
constexpr u16 kV = 0x76;
constexpr u16 kW = 0x77;
constexpr u16 kG = 0x78;

// The session.
constexpr u16 kCurrentPosition = 0x03;  // in kDriversInOrder
constexpr u16 kLeaveTrackTimer = 0x0F;  // ticks until the session ends; 0 until it is ending
constexpr u16 kRaceStarted = 0x6C;      // bit 7: a race, not practice or qualifying
constexpr u16 kRaceStarting = 0x6D;     // bit 7: the lights are holding the grid
constexpr u16 kNumberOfLaps = 0x6E;
constexpr u16 kCurrentPlayer = 0x6F;     // humans are drivers 19, 18, ...
constexpr u16 kIrqCounter = 0x62F7;      // counts video fields
constexpr u16 kUpdateLapTimes = 0x62F8;  // bit 7: crossing the line counts for nothing
constexpr u16 kPositionChangeBcd = 0x2F;
constexpr u16 kCurrentPositionBcd = 0x31;  // in the race, as shown
constexpr u16 kUpdateDrivingInfo = 0x66;
/// The ticks for which a lap's time stays on the screen. It is -33 before the first lap.
constexpr u16 kFirstLapStarted = 0x62EF;
constexpr u16 kTimerAdjust = 0x46;  // ticks until the clock next counts one twice
constexpr u16 kPositionAhead = 0x4D;
constexpr u16 kPositionBehind = 0x5B;
constexpr WordAddress kMainLoopCounter = {0x6A, 0x62DF};
constexpr u16 kClockTenths = 0x06B4;  // in fact hundredths, as in every time
constexpr u16 kClockSeconds = 0x06CC;
constexpr u16 kClockMinutes = 0x06E4;
constexpr u16 kNumberOfPlayers = 0x5F38;
constexpr u16 kLowestPlayerNumber = 0x5F39;
constexpr u16 kUpdateDriverInfo = 0x62FE;  // bit 7
constexpr u16 kConfigStop = 0x05F4;
constexpr u16 kConfigPause = 0x05F7;     // bit 7; any other value but 0 asks to resume
constexpr u16 kConfigJoystick = 0x05F5;  // bit 7
constexpr u16 kConfigAssist = 0x05F8;    // bit 7; Superior only
constexpr u16 kRaceClass = 0x5F3A;
constexpr u16 kBaseSpeed = 0x5F40;       // the top speed of the class's quickest rival
constexpr u16 kQualifyingTime = 0x5F3B;  // bit 7: practice
constexpr u16 kCompetitionStarted = 0x5F3C;
constexpr u16 kFrontWingSetting = 0x5F3D;
constexpr u16 kRearWingSetting = 0x5F3E;

// Arrays, by driver. Times are in BCD.
constexpr u16 kBestLapTenths = 0x06A0;
constexpr u16 kBestLapSeconds = 0x06B8;
constexpr u16 kBestLapMinutes = 0x06D0;
constexpr u16 kTotalRaceTenths = 0x0898;  // the clock at its last crossing of the line
constexpr u16 kTotalRaceSeconds = 0x08AC;
constexpr u16 kTotalRaceMinutes = 0x04DC;
constexpr u16 kDriverLapNumber = 0x04B4;
constexpr u16 kDriverNames = 0x4050;  // four names in each 256-byte page
constexpr u16 kDriverSpeed = 0x0128;
constexpr u16 kCarStatus = 0x0100;
constexpr u16 kCarSteering = 0x0114;
constexpr u16 kCarSectionSpeed = 0x01A4;
constexpr u16 kCarSpeedFraction = 0x3850;
constexpr u16 kObjectStatus = 0x018C;
constexpr WordAddress kObjYawAngle = {0x0380, 0x0398};
constexpr u16 kCarSpeed = 0x0150;
constexpr u16 kCarProgress = 0x0164;    // 256ths of its segment
constexpr u16 kCarRacingLine = 0x0178;  // 256ths of the road, from the right
constexpr u16 kObjTrackSection = 0x06E8;
constexpr u16 kObjSectionSegment = 0x0880;
constexpr WordAddress kObjectSegment = {0x08D0, 0x08E8};

// Other cars.
constexpr u16 kObjectDistance = 0x41;
constexpr u16 kThisDriver = 0x45;
constexpr u16 kCollisionDriver = 0x67;
constexpr u16 kProcessContact = 0x68;
constexpr u16 kDriversInOrder = 0x013C;            // a ring, by their places on the track
constexpr WordAddress kCoord2 = {0x09FD, 0x0AFD};  // of the car being built

// The camera. Coordinates run x, y, z.
constexpr WordAddress kPlayerYawAngle = {0x0A, 0x0B};
constexpr u16 kPlayerPitchAngle = 0x0D;
constexpr u16 kHorizonLine = 0x1F;
constexpr u16 kDirectionFacing = 0x25;  // bit 7: backwards
constexpr WordAddress kPlayerCoord = {0x6280, 0x6283};
constexpr u16 kPlayerCoordFraction = 0x62B1;

// The game holds only the 40 road segments around the player, in a ring whose entries are three
// bytes apart.
constexpr u16 kFrontSegmentIndex = 0x24;
constexpr u16 kSegmentFlags = 0x0702;
constexpr WordAddress kSegmentCoord = {0x0900, 0x0A00};

// Drawing. The operands are those of instructions in BuildRoadSign.
constexpr u16 kTyreEdgeIndex = 0x3050;
constexpr u16 kStaDrawByteTyre = 0x3080;
constexpr u16 kStaDrawByte = 0x3150;
constexpr u16 kObjectTop = 0x3550;
constexpr u16 kObjectBottom = 0x35D0;
constexpr u16 kObjectLeft = 0x3650;
constexpr u16 kLeftTyreMask = 0x3679;
constexpr u16 kObjectRight = 0x36D0;
constexpr u16 kObjectColour = 0x3750;
constexpr u16 kLeftDashMask = 0x38D0;
constexpr u16 kObjectIndex = 0x3CD0;
constexpr u16 kScaffoldIndex = 0x3CDD;
constexpr u16 kFencePixels = 0x3D78;
constexpr u16 kStartingLights = 0x42C0;
constexpr u16 kObjectScaffold = 0x4480;
constexpr WordAddress kSignZOperand = {0x4CC1, 0x4CC2};
constexpr WordAddress kSignYOperand = {0x4CC9, 0x4CCA};
constexpr WordAddress kSignXOperand = {0x4CD1, 0x4CD2};
constexpr WordAddress kSignDataOperand = {0x4CD7, 0x4CD8};
constexpr u16 kScreen = 0x5A80;

// The player's car.
constexpr u16 kPlayerMoving = 0x00;
constexpr u16 kOddsOfEngineStart = 0x09;  // a mask: 7, or 31 after a crash
constexpr u16 kGearChange = 0x19;  // not 0 while the gear key of the last change is still down
constexpr u16 kHeightAboveTrack = 0x2D;
constexpr WordAddress kPlayerSpeed = {0x2E, 0x63};
constexpr WordAddress kPlayerVelocity = {0x62D0, 0x62E0};  // x, then z: 128ths of a unit a tick
constexpr u16 kRevCount = 0x3C;
constexpr u16 kThrottleBrakeState = 0x3E;  // 1 throttle, 0 brake, &80 neither
constexpr u16 kThrottleBrake = 0x3F;
constexpr u16 kGearNumber = 0x40;  // 0 reverse, 1 neutral, 2-6 first to fifth
constexpr u16 kGearChangeKey = 0x58;
constexpr u16 kClutchEngaged = 0x59;  // bit 7: slipping
constexpr u16 kBumpyGrassHeight = 0x5D;
constexpr u16 kEngineStatus = 0x61;
constexpr WordAddress kSteering = {0x62A2, 0x62A5};  // a magnitude, with bit 0 set for left
constexpr u16 kTyreSqueal = 0x62A6;                  // front, then rear; bit 7
constexpr WordAddress kSpinYawAngle = {0x62D2, 0x62E2};
constexpr u16 kLiftFromTorque = 0x62F0;
constexpr u16 kLeftSurface = 0x713D;  // screen bytes beside the wheels
constexpr u16 kRightSurface = 0x7205;

// The track's data.
constexpr u16 kTrackSectionData = 0x5300;
constexpr WordAddress kTrackSectionCoord = {0x5901, 0x5301};
constexpr u16 kTrackSectionFlag =
    0x5900;  // bit 7: a corner; bit 0: rivals need not brake for the next
constexpr u16 kTrackSectionTurn = 0x5305;  // the segment by which rivals have braked for the corner
constexpr u16 kTrackDriverSpeed = 0x5307;  // their speed in that corner
constexpr u16 kTrackSectionSize = 0x5907;
constexpr u16 kTrackSectionCount = 0x59FA;  // times eight
constexpr WordAddress kTrackLength = {0x59FC, 0x59FD};
constexpr WordAddress kTrackStartLine = {0x59FE, 0x59FF};
constexpr u16 kTrackGearRatio = 0x5A06;
constexpr u16 kTrackStartPosition = 0x5A17;
constexpr u16 kTrackCarSpacing = 0x5A18;
constexpr u16 kTrackTimerAdjust = 0x5A19;

}  // namespace at

/// Addresses in the game's code that hooks send the CPU to, or recognise as return addresses. A
/// comment such as "keys11" gives the commentary's label.
namespace code {

constexpr u16 kKeyScanned = 0x0E57;  // ScanKeyboard, with X = &FF if the key is down
constexpr u16 kGetTrackSegment = 0x12F7;
/// This is keys11, with the steering's high byte in A and its low byte in at::kT.
constexpr u16 kSetSteering = 0x162D;
constexpr u16 kAssistSteering = 0x1EE9;  // the same, in Superior's edition
constexpr u16 kPlaceCar = 0x16F6;        // main3
constexpr u16 kTick = 0x1701;            // main5
constexpr u16 kGearUp = 0x16BB;          // keys24
constexpr u16 kNoGearKey = 0x16B1;       // keys22
constexpr u16 kPlaceCars = 0x184C;       // rese4, with their spacing in A
constexpr u16 kMoveCarsAnyway = 0x263C;  // MoveAndDrawCars, past its test for practice
constexpr u16 kSetBaseSpeed = 0x44C9;
constexpr u16 kRestartGame = 0x3273;
constexpr u16 kSpacePressed = 0x34F7;  // wait3
constexpr u16 kGetWingSettings = 0x3C50;
constexpr u16 kSlipClutch = 0x499D;      // CalcRevsNoTorque - 2, with kClutchEngaged in A
constexpr u16 kCharacterRead = 0x6319;   // GetTextInput, with a character in A
constexpr u16 kMenuKeyPressed = 0x658D;  // mopt3, with the option in V, or 0 for SPACE

constexpr u16 kAfterRearWing = 0x3C5D;
constexpr u16 kAfterWingsWait = 0x3C6E;
constexpr u16 kAfterModeMenu = 0x63FA;
constexpr u16 kAfterClassMenu = 0x6419;
constexpr u16 kAfterQualifyingMenu = 0x6429;
constexpr u16 kAfterAnotherDriverMenu = 0x6470;
constexpr u16 kAfterLapsMenu = 0x64EA;
constexpr u16 kAfterDriverName = 0x66DE;

}  // namespace code
}  // namespace revs
