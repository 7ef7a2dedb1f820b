// Every place at which the core steps into the running game. Hooks go by the program counter, and
// never patch code, because the extra tracks rewrite parts of it.
#pragma once

#include <array>

#include "emu/bbc/machine.hpp"
#include "revs/disc/content.hpp"
#include "revs/game/memory.hpp"
#include "revs/model/settings.hpp"

namespace revs {

/// Each is its own address.
enum class Hook : u16 {
  kScanKeyboard = 0x0E50,
  kFinishRace = 0x1163,
  kFinishLoop = 0x1171,
  kSteering = 0x1579,
  kPedalsAndGears = 0x1685,
  kSessionBegins = 0x16DC,
  kPlaceCar = 0x16F6,
  kTick = 0x1701,
  kCameraSet = 0x170D,
  kHorizonSet = 0x1710,
  kPlayerMoved = 0x1716,
  kSoundStep1 = 0x1719,
  kSoundStep2 = 0x1722,
  kSoundStep3 = 0x173C,
  kBeforeContact = 0x1742,
  kTickDecided = 0x1748,
  kCrashWait = 0x1760,
  kAfterCrash = 0x1765,
  kSoundStep4 = 0x17B1,
  kDials = 0x17B4,
  kSessionEnds = 0x17BA,
  kPlaceGrid = 0x1838,
  kContact = 0x1BBD,
  kKnock = 0x1C0B,
  kMoveCars = 0x2637,
  kCarBuilt = 0x29F4,
  kWait = 0x34D2,
  kWaitLoop = 0x34E0,
  kCrash = 0x3D5C,
  kStall = 0x4A43,
  kBounce = 0x4DCB,
  kLapEnds = 0x4FB7,
  kText = 0x6300,
  kTextLoop = 0x6316,
  kMainLoop = 0x63E0,
  kQualify = 0x655A,
  kHeadToTrack = 0x655C,
  kBackFromTrack = 0x6570,
  kMenu = 0x6571,
  kMenuLoop = 0x6577,
  kTable = 0x65D3,
};

struct HookEntry {
  Hook hook;
  const char* routine;
  const char* reason;
};

// clang-format off
constexpr std::array<HookEntry, 41> kHooks = {{
    {Hook::kScanKeyboard, "ScanKeyboard", "deliver short key taps, and work the starter"},
    {Hook::kFinishRace, "FinishRace", "hurry through PLEASE WAIT"},
    {Hook::kSteering, "ProcessDrivingKeys", "steer from the pad"},
    {Hook::kPedalsAndGears, "ProcessDrivingKeys, part 5", "pedals, gears and clutch from the pad"},
    {Hook::kSessionBegins, "MainDrivingLoop", "the screen is about to change"},
    {Hook::kPlaceCar, "MainDrivingLoop, main3", "the view must not sweep to the car's new place"},
    {Hook::kTick, "MainDrivingLoop, part 2", "a tick begins, when it is due"},
    {Hook::kCameraSet, "MainDrivingLoop, part 2", "record the camera and the cars"},
    {Hook::kHorizonSet, "MainDrivingLoop, part 2", "record the horizon"},
    {Hook::kSoundStep1, "MainDrivingLoop, part 2", "space the steps of engine pitch evenly"},
    {Hook::kSoundStep2, "MainDrivingLoop, part 2", "the same"},
    {Hook::kSoundStep3, "MainDrivingLoop, part 2", "the same"},
    {Hook::kCrashWait, "MainDrivingLoop, main7", "idle, rather than spin at a higher speed"},
    {Hook::kSoundStep4, "MainDrivingLoop, main12", "the last step of engine pitch"},
    {Hook::kDials, "MainDrivingLoop, main12", "the needle is about to be rubbed out"},
    {Hook::kSessionEnds, "MainDrivingLoop, main13", "back to the menus"},
    {Hook::kContact, "ProcessContact", "rumble"},
    {Hook::kKnock, "SquealTyres", "rumble"},
    {Hook::kWait, "WaitForSpaceReturn", "a page waits for SPACE"},
    {Hook::kWaitLoop, "WaitForSpaceReturn, wait2", "let a button answer it"},
    {Hook::kCrash, "DrawFence", "rumble, and show the fence"},
    {Hook::kStall, "ApplyEngine, engi7", "an automatic gearbox slips its clutch instead"},
    {Hook::kBounce, "ApplyBounce", "rumble"},
    {Hook::kText, "GetTextInput", "a name or a wing setting is asked for"},
    {Hook::kTextLoop, "GetTextInput, text2", "type it"},
    {Hook::kMainLoop, "MainLoop", "begin a quick start"},
    {Hook::kQualify, "HeadToTrack", "a quick race skips qualifying"},
    {Hook::kMenu, "GetMenuOption", "a menu is shown"},
    {Hook::kMenuLoop, "GetMenuOption, mopt1", "move its highlight, and confirm"},
    {Hook::kTable, "PrintDriverTable", "it calls code that is unpacked only by a first drive"},
    // Records.
    {Hook::kLapEnds, "UpdateLaps, ulap7", "a car's lap is timed"},
    {Hook::kPlayerMoved, "MainDrivingLoop, part 2", "record the lap's path"},
    // Two players.
    {Hook::kHeadToTrack, "HeadToTrack + 2", "copy the machine"},
    {Hook::kPlaceGrid, "ResetVariables", "put both players on the track; a lap is abandoned"},
    {Hook::kMoveCars, "MoveAndDrawCars", "there is another car, even in practice"},
    {Hook::kCarBuilt, "BuildCarObjects, bcar8", "the other player may be off the road"},
    {Hook::kBeforeContact, "MainDrivingLoop, part 2", "contact is felt by both, or by neither"},
    {Hook::kTickDecided, "MainDrivingLoop, part 2", "report to the other machine"},
    {Hook::kAfterCrash, "MainDrivingLoop, main8", "the other player's session must not restart"},
    {Hook::kFinishLoop, "FinishRace, fini1", "wait for the other player"},
    {Hook::kBackFromTrack, "HeadToTrack, race2", "both have had their turn"},
}};
// clang-format on

/// What a hook has to work with.
struct HookContext {
  emu::Machine& machine;
  emu::Mos6502& cpu;
  Memory memory;
  const PlaySettings& settings;
  Engine engine;

  /// Where the routine `depth` calls up the stack will return to.
  u16 return_address(int depth = 0) const {
    const auto stacked = [this](int offset) {
      return memory[emu::Mos6502::kStackPage | emu::low_byte(cpu.s + offset)];
    };
    return static_cast<u16>(emu::word(stacked(2 * depth + 1), stacked(2 * depth + 2)) + 1);
  }

  void abandon_calls(int count) const { cpu.s = emu::low_byte(cpu.s + 2 * count); }

  void skip_routine() const {
    cpu.pc = return_address();
    abandon_calls(1);
  }
};

}  // namespace revs
