#include "revs/app/state_v1.hpp"

#include <initializer_list>

#include "emu/state/archive.hpp"
#include "revs/app/session.hpp"

namespace revs {
namespace {

/// Cuts the old body into runs of fields, and joins them up again. Their sizes are those of
/// version 1, whatever the classes have gained since.
class Reorderer {
 public:
  explicit Reorderer(Bytes body) : size_(body.size()), reader_(body) {}

  std::vector<u8> session() {
    const Run launcher = take(15);
    const Run settings_and_input = take(17 + kMenuInput + 1);
    const bool paused = flag();
    const bool records = flag();
    const Run pause_cursor = take(1);
    const bool typing = flag();
    const Run keyboard_and_break = take(5 + 1);
    const Run first = player();
    const bool linked = flag();
    const Run suggestions = take(16);
    const Run others = linked ? player() : suggestions;
    const Run link = take(linked ? 1769 + 2 * kMenuInput + 2 * 193 : 0);
    const Run rest = take(1 + 1 + 28 + 4);  // who paused, and the preferences
    if (!reader_.ok() || reader_.position() != size_) return {};

    const Mode playing = typing ? Mode::kKeyboard : Mode::kPlay;
    Mode mode = !paused ? playing : records ? Mode::kRecords : Mode::kPause;
    const auto stage = static_cast<Launcher::Stage>(launcher[0]);
    if (stage == Launcher::Stage::kTestCard) mode = Mode::kCard;
    if (stage == Launcher::Stage::kTrackMenu) mode = Mode::kMenu;
    return join({launcher, settings_and_input, byte(mode), byte(playing), pause_cursor,
                 keyboard_and_break, byte(linked ? 2 : 1), first, others, link, rest});
  }

 private:
  using Run = std::vector<u8>;

  static constexpr std::size_t kKeyboard = 16;
  static constexpr std::size_t kMenuInput = 5 + 2 * kKeyboard;

  Run player() {
    const Run machine_and_os = take(4 + 33204 + 481);
    const u8 old_phase = take(1)[0];  // absent, menus, driving or finishing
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
    const Run path = take(std::size_t{10} * emu::word(laps[38], laps[37]));
    const Run watch_and_boot_keys = take(8 + kKeyboard + 8);

    reader_.require(old_phase <= 3);
    const Phase in_menus = !unpacked         ? Phase::kUnpacking
                           : awaits_link     ? Phase::kAwaitingLink
                           : changing_screen ? Phase::kChangingScreen
                                             : Phase::kMenus;
    const std::array<Phase, 4> phases = {Phase::kAbsent, in_menus,
                                         redrawing_dials ? Phase::kRedrawingDials : Phase::kDriving,
                                         Phase::kFinishing};
    const Run game = join({byte(phases[old_phase % 4]), engine_and_leaving, assistance_set, keys,
                           frames_unread, prompts, pace_motion_and_checksum, track});
    const Run driver = join({steering, gearbox_and_pedals, frames_unread, starting});
    return join({machine_and_os, game, watch_and_boot_keys, driver, rumble, laps, path});
  }

  Run take(std::size_t size) {
    Run run(size);
    reader_.bytes(run);
    return run;
  }

  bool flag() {
    bool value = false;
    reader_(value);
    return value;
  }

  template <class Value>
  static Run byte(Value value) {
    return {static_cast<u8>(value)};
  }

  static Run join(std::initializer_list<Run> runs) {
    Run all;
    for (const Run& run : runs) all.insert(all.end(), run.begin(), run.end());
    return all;
  }

  std::size_t size_;
  emu::Reader reader_;
};

}  // namespace

std::vector<u8> reorder_version_1(Bytes body) { return Reorderer(body).session(); }

}  // namespace revs
