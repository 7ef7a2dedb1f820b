#include "revs/app/state_v1.hpp"

#include <array>
#include <initializer_list>

#include "emu/state/archive.hpp"
#include "revs/app/save_state.hpp"
#include "revs/app/state_v2.hpp"

namespace revs {
namespace {

/// Cuts the old body into runs of fields, and joins them up again. Their sizes are those of
/// version 1, whatever the classes have gained since.
class Reorderer {
 public:
  Reorderer(Bytes body, Span<u8> out) : rest_(body), writer_(out) {}

  /// Returns the size of what it wrote, or 0 if the body makes no sense.
  std::size_t session() {
    const Run launcher = take(15);
    const Run settings_and_input = take(17 + kMenuInput + 1);
    const bool paused = flag();
    const bool records = flag();
    const Run pause_cursor = take(1);
    const bool typing = flag();
    const Run keyboard_and_break = take(5 + 1);
    if (!writer_.ok()) return 0;

    using Old = Version2Mode;
    constexpr u8 kTestCardStage = 0;
    constexpr u8 kTrackMenuStage = 1;
    const Old playing = typing ? Old::kKeyboard : Old::kPlay;
    Old mode = !paused ? playing : records ? Old::kRecords : Old::kPause;
    if (launcher[0] == kTestCardStage) mode = Old::kCard;
    if (launcher[0] == kTrackMenuStage) mode = Old::kTrackMenu;
    write({launcher, settings_and_input, byte(mode), byte(playing), pause_cursor,
           keyboard_and_break});

    // The number of players must be written before the first player, but is read only after them.
    // So leave a byte for it.
    emu::Writer players = writer_;
    write({byte(0)});
    player();
    const bool linked = flag();
    players.integer<u8>(linked ? 2 : 1);
    const Run prompt_defaults = take(16);
    if (linked) {
      player();
      constexpr std::size_t kLink = 1769;
      constexpr std::size_t kSoundAligner = 193;
      write({take(kLink + 2 * kMenuInput + 2 * kSoundAligner)});
    } else {
      write({prompt_defaults});
    }
    write({take(1 + 1 + 28 + 4)});  // who paused, and the preferences
    return writer_.ok() && rest_.empty() ? writer_.position() : 0;
  }

 private:
  using Run = Bytes;

  static constexpr std::size_t kKeyboard = 16;
  static constexpr std::size_t kMenuInput = 5 + 2 * kKeyboard;

  void player() {
    const Run machine_and_os = take(4 + 33204 + 481);
    const u8 old_phase = take_byte();  // absent, menus, driving or finishing
    const Run engine_and_leaving = take(2);
    const Run steering = take(8);
    const Run assistance_set = take(1);
    const Run gearbox_and_pedals = take(11 + 15);
    const Run keys = take(3 * kKeyboard);
    const Run frames_unread = take(1);
    const Run starting = take(1);
    const Run prompts = take(89);
    const Run rumble = take(4);
    const Run pace_motion_and_checksum = take(8 + 324 + 4);
    const bool unpacked = flag();
    const bool changing_screen = flag();
    const bool redrawing_dials = flag();
    const Run track = take(1);
    const bool awaits_link = flag();
    const Run laps = take(39);
    if (!writer_.ok()) return;
    const Run path = take(std::size_t{10} * emu::word(laps[38], laps[37]));
    const Run watch_and_boot_keys = take(8 + kKeyboard + 8);

    writer_.require(old_phase <= 3);
    const Phase in_menus = !unpacked         ? Phase::kUnpacking
                           : awaits_link     ? Phase::kAwaitingLink
                           : changing_screen ? Phase::kChangingScreen
                                             : Phase::kMenus;
    const std::array<Phase, 4> phases = {Phase::kAbsent, in_menus,
                                         redrawing_dials ? Phase::kRedrawingDials : Phase::kDriving,
                                         Phase::kFinishing};
    write({machine_and_os});
    write({byte(phases[old_phase % 4]), engine_and_leaving, assistance_set, keys, frames_unread,
           prompts, pace_motion_and_checksum, track});  // the game
    write({watch_and_boot_keys});
    write({steering, gearbox_and_pedals, frames_unread, starting});  // the driver
    write({rumble, laps, path});
  }

  Run take(std::size_t size) {
    const Run run = rest_.subspan(0, size);
    rest_ = rest_.subspan(size);
    writer_.require(run.size() == size);
    return run;
  }

  u8 take_byte() {
    const Run run = take(1);
    return run.empty() ? 0 : run[0];
  }

  bool flag() {
    const u8 value = take_byte();
    writer_.require(value <= 1);
    return value != 0;
  }

  template <class Value>
  static std::array<u8, 1> byte(Value value) {
    return {static_cast<u8>(value)};
  }

  void write(std::initializer_list<Run> runs) {
    for (const Run& run : runs) writer_.bytes(run);
  }

  Bytes rest_;
  emu::Writer writer_;
};

}  // namespace

Bytes reorder_version_1(Bytes body) {
  // Loading must not allocate, and this is too large for the stack on some platforms.
  static std::array<u8, kStateSize> reordered;
  return {reordered.data(), Reorderer(body, reordered).session()};
}

}  // namespace revs
