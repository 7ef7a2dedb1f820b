#include "libretro/no_game.hpp"

#include <array>

#include "emu/bbc/sound.hpp"
#include "revs/render/failure_page.hpp"

namespace libretro {
namespace {

constexpr int kWidth = 640;
constexpr int kHeight = 480;
constexpr int kRate = 50;
constexpr std::array<emu::i16, 2 * emu::Sound::kSampleRate / kRate> kSilence{};

}  // namespace

NoGame::NoGame(std::string_view reason) : page_(std::size_t{kWidth} * kHeight) {
  revs::draw_failure_page({page_.data(), kWidth, kHeight, kWidth}, reason);
}

retro_system_av_info NoGame::av_info() {
  return {{kWidth, kHeight, kWidth, kHeight, float{kWidth} / kHeight},
          {kRate, emu::Sound::kSampleRate}};
}

void NoGame::run(const Frontend& frontend) const {
  if (frontend.input_poll) frontend.input_poll();
  if (page_.empty()) return;
  frontend.video_refresh(page_.data(), kWidth, kHeight, kWidth * sizeof(revs::Pixel));
  frontend.play(kSilence);
}

}  // namespace libretro
