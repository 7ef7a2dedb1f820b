#include "revs/race/two_players.hpp"

namespace revs {

class TwoPlayers::End final : public LinkEnd {
 public:
  End(Link& link, int player) : link_(link), player_(player) {}

  Cycles on_hook(Hook hook, const HookContext& game, Pace& pace) override {
    return link_.on_hook(player_, hook, game, pace);
  }

 private:
  Link& link_;
  int player_;
};

void TwoPlayers::update_link(Seat& first) {
  if (linked_ && (link_.is_over() || !first.game().has_two_players())) unlink();
  if (linked_ || !first.game().awaits_link()) return;

  first.memory()[at::kNumberOfPlayers] = 1;  // or the points are multiplied
  second_ = first;
  second_.game().suggestions() = second_suggestions_;
  first.memory()[at::kCurrentPlayer] = car_of(0);
  second_.memory()[at::kCurrentPlayer] = car_of(1);
  second_.set_keyboard({});
  linked_ = true;
  link_ = {};
  sounds_ = {};
  // The press that led here must not also answer the next question.
  Controls all_held;
  all_held.pads[0].buttons = mask(Button::kA);
  menu_inputs_ = {};
  for (MenuInput& input : menu_inputs_) input.update(all_held);
}

void TwoPlayers::unlink() {
  if (linked_) second_suggestions_ = second_.game().suggestions();
  linked_ = false;
}

void TwoPlayers::read_pads(const Controls& controls) {
  for (int player = 0; player < kPlayers; ++player) {
    Controls own;
    own.pads[0] = controls.pads[player];
    menu_inputs_[player].update(own);
  }
}

std::array<Span<const i16>, kPlayers> TwoPlayers::run(Seat& first, Cycles end,
                                                      const PlaySettings& settings, emu::Log& log) {
  End first_end(link_, 0);
  End second_end(link_, 1);
  if (end == 0) {
    first.run_field(settings, nullptr, log, &first_end);
  } else {
    first.run_until(end, settings, log, &first_end);
  }
  // However far apart a state has put their clocks, a frame's work is bounded.
  const Cycles latest = second_.machine().now() + 3 * emu::Machine::kFieldCycles / 2;
  second_.run_until(std::min(first.machine().now(), latest), settings.for_second_player(), log,
                    &second_end);

  const Span<const i16> one = first.machine().take_sound();
  const Span<const i16> two = second_.machine().take_sound();
  const std::size_t count =
      std::min(sounds_[0].held() + one.size(), sounds_[1].held() + two.size());
  return {sounds_[0].take(one, count), sounds_[1].take(two, count)};
}

}  // namespace revs
