// The hooks that tests wait at, or call. revs/game/hooks.cpp says what each is for.
#pragma once

#include "emu/base/types.hpp"

namespace support::hook {

constexpr emu::u16 kSteering = 0x1579;
constexpr emu::u16 kPedalsAndGears = 0x1685;
constexpr emu::u16 kSessionBegins = 0x16DC;
constexpr emu::u16 kPlaceCar = 0x16F6;
constexpr emu::u16 kTick = 0x1701;
constexpr emu::u16 kCameraSet = 0x170D;
constexpr emu::u16 kHorizonSet = 0x1710;
constexpr emu::u16 kPlayerMoved = 0x1716;
constexpr emu::u16 kSoundStep1 = 0x1719;
constexpr emu::u16 kSoundStep2 = 0x1722;
constexpr emu::u16 kDials = 0x17B4;
constexpr emu::u16 kSessionEnds = 0x17BA;
constexpr emu::u16 kKnock = 0x1C0B;
constexpr emu::u16 kWaitLoop = 0x34E0;
constexpr emu::u16 kLapEnds = 0x4FB7;
constexpr emu::u16 kTextLoop = 0x6316;
constexpr emu::u16 kMainLoop = 0x63E0;
constexpr emu::u16 kHeadToTrack = 0x655C;
constexpr emu::u16 kMenuLoop = 0x6577;

}  // namespace support::hook
