// The last step of all sound: it makes a frame's stereo samples, at the player's volume. They come
// from the sound chips of the one or two emulated machines, or with the remastered sound, from each
// Listener by way of the Synthesiser. A machine's own sound fades out while its player is driving.
#pragma once

#include <array>

#include "revs/sound/soundscape.hpp"
#include "revs/sound/synthesiser.hpp"

namespace revs {

class Mixer {
 public:
  /// The greatest volume, up to 100 percent, at which a machine's sample of size `peak` does not
  /// clip.
  static int safe_volume(int peak);

  /// Mixes the machines' own sound. The result has left and right samples in turn, and is valid
  /// until the next call.
  Span<const i16> mix(const Sounds& sounds, const OutputSettings& settings);
  /// The same, with the remastered sound if the settings ask for it.
  Span<const i16> mix(const Sounds& sounds, const Soundscape& soundscape,
                      const OutputSettings& settings);

  /// Adds one more listener, such as a replay's, to the latest mix, whichever sound the settings
  /// ask for. `volume` is in percent.
  void add(const Listener& listener, std::size_t count, int volume);

  /// Adds the cues and the tune to the latest mix. If the lap that has just ended `is_record`, it
  /// has a chime of its own. The save file says that, so the Jukebox cannot know it.
  void add(const Jukebox& jukebox, std::size_t count, const OutputSettings& settings,
           bool is_record);

 private:
  static constexpr std::size_t kMostSamples = Soundscape::kMostSamples;
  static_assert(kMostSamples + sound::kRun <= sound::kBufferLength);

  /// How loud a source is in the left ear and in the right, in eighths.
  using Pan = std::array<int, 2>;

  struct Workspace {
    sound::Synthesiser synthesiser;
    std::array<sound::Bus, 2> ears;
  };

  /// Clears the ears' buses, for a frame of this length.
  void begin(int samples);
  /// Adds the ears' buses to the latest mix. `volume` is in percent.
  void add_ears(int samples, int volume);
  static std::array<Pan, kPlayers> pans(Watch watch);
  void add_machine(Span<const i16> samples, const Soundscape::Cockpit& cockpit, Pan pan);
  void add_listener(const Listener& listener, int samples, Pan pan, bool with_other_player);

  Workspace workspace_;
  std::array<i16, 2 * kMostSamples> stereo_{};
};

}  // namespace revs
