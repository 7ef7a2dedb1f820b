#include "tools/headless/frontend/rollback.hpp"

#include <random>

namespace headless {
namespace {

// The standard fixes what an engine yields but not what a distribution does, hence the masks.
Input random_input(std::mt19937& random) {
  Input input;
  for (std::size_t key = 0; key < input.keys.size(); ++key) input.keys[key] = (random() & 7) == 0;
  for (Pad& pad : input.pads) {
    pad.buttons = random() & 0xFFFF;
    for (auto& axis : pad.axes) axis = static_cast<std::int16_t>(random());
    for (auto& pressure : pad.pressure) pressure = static_cast<std::int16_t>(random() & kFullScale);
  }
  // From a copy, so that these leave the pads' and keys' sequence alone.
  std::mt19937 more = random;
  input.mouse.buttons = more();
  for (auto& motion : input.mouse.motion)
    motion = static_cast<std::int16_t>((more() & 0xFF) - 0x80);
  for (Finger& finger : input.fingers) {
    finger = {(more() & 1) != 0, static_cast<std::int16_t>(more()),
              static_cast<std::int16_t>(more())};
  }
  return input;
}

}  // namespace

void roll_back(Frontend& frontend, unsigned frames) {
  Config& config = frontend.config();
  const auto context =
      std::exchange(config.savestate_context, RETRO_SAVESTATE_CONTEXT_ROLLBACK_NETPLAY);
  const Bytes state = frontend.save_state();

  // Frontends may or may not ask for the output of frames that they will undo, so try both.
  const bool want_output = frontend.frame() % 2 == 0;
  const bool video = std::exchange(config.video_enabled, want_output);
  const bool audio = std::exchange(config.audio_enabled, want_output);
  std::mt19937 random(static_cast<std::uint32_t>(frontend.frame()));
  for (unsigned i = 0; i < frames; ++i) frontend.run_speculatively(random_input(random));
  config.video_enabled = video;
  config.audio_enabled = audio;

  const bool restored = frontend.load_state(state);
  config.savestate_context = context;
  if (!restored) {
    throw CoreError("the core refused its own state after frame " +
                    std::to_string(frontend.frame()));
  }
}

}  // namespace headless
