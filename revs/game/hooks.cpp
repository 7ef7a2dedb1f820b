// Every hook, in order of address. A row gives the address, the game's routine there, the reason
// for stopping, and the handler. hook.hpp explains what a handler can do.
#include <array>

#include "revs/game/beginners_race.hpp"
#include "revs/game/game.hpp"
#include "revs/game/link.hpp"
#include "revs/game/qualifying.hpp"
#include "revs/game/readings.hpp"
#include "revs/game/rival_cars.hpp"

namespace revs {
namespace {

template <std::size_t kCount>
constexpr bool in_order(const std::array<Hook, kCount>& hooks) {
  for (std::size_t i = 1; i < kCount; ++i) {
    if (hooks[i - 1].address >= hooks[i].address) return false;
  }
  return true;
}

}  // namespace

// NOLINTNEXTLINE(readability-function-cognitive-complexity): a table, whose rows stand alone
Span<const Hook> Game::hooks() {
  using Context = HookContext;
  // clang-format off
  static constexpr std::array kHooks = {
    Hook{0x0E50, "ScanKeyboard", "deliver short key taps, and work the starter",
         [](Game& game, Context& c) { if (game.is_driving()) game.controls_.scan_keyboard(c); }},
    Hook{0x1163, "FinishRace", "hurry through PLEASE WAIT",
         [](Game& game, Context& c) { game.begin_finishing(c); }},
    Hook{0x1171, "FinishRace, fini1", "wait for the other player, and drive the rivals home",
         [](Game& game, Context& c) {
           if (c.link) c.link->finish(c, game.pace_);
           if (!c.is_held()) drive_modern_rivals(c, nullptr);
         }},
    Hook{0x1579, "ProcessDrivingKeys", "steer as the driver commands",
         [](Game& game, Context& c) { game.controls_.steer(c); }},
    Hook{0x1685, "ProcessDrivingKeys, part 5", "work the pedals, gears and starter",
         [](Game& game, Context& c) { game.controls_.drive(c); }},
    Hook{0x16DC, "MainDrivingLoop", "the screen is about to change",
         [](Game& game, Context&) { game.change(Phase::kMenus, Phase::kChangingScreen); }},
    Hook{code::kPlaceCar, "MainDrivingLoop, main3", "the view must not sweep to the car's new place",
         [](Game& game, Context&) { game.motion_.cut(); }},
    Hook{code::kTick, "MainDrivingLoop, part 2", "a tick begins, when it is due",
         [](Game& game, Context& c) { game.begin_tick(c); }},
    Hook{0x170D, "MainDrivingLoop, part 2", "the physics has run: record the tick, and drive the rivals",
         [](Game& game, Context& c) { game.record_tick(c); }},
    Hook{0x1710, "MainDrivingLoop, part 2", "record the horizon",
         [](Game& game, Context& c) { game.motion_.record_horizon(read_horizon(c.memory)); }},
    Hook{0x1716, "MainDrivingLoop, part 2", "record the lap's path",
         [](Game& game, Context& c) { game.report_move(c); }},
    Hook{0x1719, "MainDrivingLoop, part 2", "space the four steps of engine pitch evenly",
         [](Game& game, Context& c) { game.pace_.hold_sound_step(0, c); }},
    Hook{0x1722, "MainDrivingLoop, part 2", "the second step",
         [](Game& game, Context& c) { game.pace_.hold_sound_step(1, c); }},
    Hook{0x173C, "MainDrivingLoop, part 2", "the third step",
         [](Game& game, Context& c) { game.pace_.hold_sound_step(2, c); }},
    Hook{0x1742, "MainDrivingLoop, part 2", "contact is felt by both players, or by neither",
         [](Game&, Context& c) { if (c.link) c.link->make_contact(c); }},
    Hook{0x1748, "MainDrivingLoop, part 2", "the cars have all moved: report to the other machine",
         [](Game& game, Context& c) { game.end_tick(c); }},
    Hook{0x1760, "MainDrivingLoop, main7", "in the fence: idle, rather than spin at a higher speed",
         [](Game&, Context& c) {
           if (c.link) c.link->step_away(c);
           Pace::hold_crash(c);
         }},
    Hook{0x1765, "MainDrivingLoop, main8", "a crash must not restart the other player's session",
         [](Game&, Context& c) { if (c.link) Link::recover_from_crash(c); }},
    Hook{0x17B1, "MainDrivingLoop, main12", "the last step of engine pitch",
         [](Game& game, Context& c) { game.pace_.hold_sound_step(3, c); }},
    Hook{0x17B4, "MainDrivingLoop, main12", "the needle is about to be rubbed out",
         [](Game& game, Context&) { game.change(Phase::kDriving, Phase::kRedrawingDials); }},
    Hook{0x17BA, "MainDrivingLoop, main13", "back to the menus",
         [](Game& game, Context& c) { game.end_session(c); }},
    Hook{0x1838, "ResetVariables", "put both players on the track; a lap is abandoned",
         [](Game&, Context& c) {
           if (c.link) Link::place_players(c);
           c.client.abandon_lap();
         }},
    Hook{0x1BBD, "ProcessContact", "rumble, and make sparks",
         [](Game& game, Context& c) {
           c.client.feel({Jolt::Kind::kContact});
           game.motion_.record_contact(c.machine.now());
         }},
    Hook{0x1C0B, "SquealTyres", "rumble",
         [](Game&, Context& c) { c.client.feel({Jolt::Kind::kKnock}); }},
    Hook{0x2637, "MoveAndDrawCars", "with two players there is another car, even in practice",
         [](Game&, Context& c) { if (c.link) c.cpu.pc = code::kMoveCarsAnyway; }},
    Hook{0x29F4, "BuildCarObjects, bcar8", "the other player may be off the road",
         [](Game&, Context& c) { if (c.link) c.link->place_other_car(c); }},
    Hook{0x34D2, "WaitForSpaceReturn", "a page waits for SPACE",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.begin_wait(c); }},
    Hook{0x34E0, "WaitForSpaceReturn, wait2", "let a button answer the page",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.run_wait(c); }},
    Hook{0x3D5C, "DrawFence", "rumble, and show the fence",
         [](Game& game, Context& c) { game.crash(c); }},
    Hook{code::kSetBaseSpeed, "GetSectionSteering + 3", "rookies have a lower base speed",
         [](Game& game, Context& c) {
           slow_rookies(c);
           game.class_speed_ = 0;
         }},
    Hook{0x498F, "ProcessEngineStart, engs2", "give the starter its true odds",
         [](Game&, Context& c) { CarControls::crank(c); }},
    Hook{0x4A43, "ApplyEngine, engi7", "an automatic gearbox slips its clutch, and never stalls",
         [](Game&, Context& c) { if (c.settings.automatic_gearbox) CarControls::slip_clutch(c); }},
    Hook{0x4DCB, "ApplyBounce", "rumble, by the speed of impact in A",
         [](Game&, Context& c) { c.client.feel({Jolt::Kind::kLanding, c.cpu.a}); }},
    Hook{0x4FB7, "UpdateLaps, ulap7", "the lap of car X is about to be timed",
         [](Game& game, Context& c) { game.report_crossing(c); }},
    Hook{0x6300, "GetTextInput", "a name or a wing setting is asked for",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.begin_text(c); }},
    Hook{0x6316, "GetTextInput, text2", "type the answer",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.run_text(c); }},
    Hook{0x63E0, "MainLoop", "the game has unpacked, or restarted",
         [](Game& game, Context& c) { game.begin_game(c); }},
    Hook{0x655A, "HeadToTrack", "a quick race skips qualifying",
         [](Game& game, Context& c) {
           if (game.prompts_.restart_if_asked(c)) return;
           begin_qualifying(c, game.prompts_.quick_start(), game.has_two_players());
         }},
    Hook{0x655C, "HeadToTrack + 2", "a race may be short; two players wait for a second machine",
         [](Game& game, Context& c) {
           shorten_race(c);
           game.head_to_track(c);
         }},
    Hook{0x6570, "HeadToTrack, race2", "both players have had their turn",
         [](Game& game, Context& c) { if (game.has_two_players()) end_both_turns(c); }},
    Hook{0x6571, "GetMenuOption", "a menu is shown",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.begin_menu(c); }},
    Hook{0x6577, "GetMenuOption, mopt1", "move its highlight, and confirm",
         [](Game& game, Context& c) { if (game.reach_prompt(c)) game.prompts_.run_menu(c); }},
    Hook{0x65D3, "PrintDriverTable", "skip it in a quick start: only a drive unpacks its code",
         [](Game& game, Context& c) {
           if (!game.prompts_.restart_if_asked(c) && game.quick_starting()) c.skip_routine();
         }},
  };
  // clang-format on
  static_assert(in_order(kHooks), "hooks are found by binary search");
  return kHooks;
}

}  // namespace revs
