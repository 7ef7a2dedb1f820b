#include "revs/app/preview.hpp"

namespace revs {

const Race* Preview::of(const Content& content, const Track& track) {
  constexpr int kMostFrames = 100;
  if (!race_) race_ = std::make_unique<Race>(AcornRoms{});
  const Game& game = race_->host().game();
  if (std::exchange(crc_, track.crc) != track.crc) {
    race_->host().power_cycle();
    race_->host().start_game(content, track);
    emu::SilentLog log;
    for (int frame = 0; frame < kMostFrames && !game.has_unpacked(); ++frame)
      race_->run_frame({}, nullptr, log);
  }
  return game.has_unpacked() ? race_.get() : nullptr;
}

}  // namespace revs
