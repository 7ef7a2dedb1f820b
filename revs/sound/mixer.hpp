// Turns a frame's one or two machines into stereo, at the player's volume.
#pragma once

#include <array>
#include <optional>

#include "revs/sound/soundscape.hpp"
#include "revs/sound/synthesiser.hpp"

namespace revs {

class Mixer {
 public:
  /// In percent: 100, unless a machine's sample of this size would clip at that.
  static int safe_volume(int peak);

  /// Left and right alternate. It is valid until the next call.
  Span<const i16> mix(const Sounds& sounds, const OutputSettings& settings);
  /// The same, with the remastered sound if the settings ask for it.
  Span<const i16> mix(const Sounds& sounds, const Soundscape& soundscape,
                      const OutputSettings& settings);

  /// Lays one more listener over the last mix, whatever sound the settings ask for.
  void add(const Listener& listener, std::size_t count, int volume);

 private:
  static constexpr std::size_t kMostSamples = Soundscape::kMostSamples;
  static_assert(kMostSamples + sound::kRun <= sound::kRoom);

  /// A share of each ear, in eighths.
  using Pan = std::array<int, 2>;

  struct Studio {
    sound::Synthesiser synthesiser;
    std::array<sound::Bus, 2> ears;
  };

  static std::array<Pan, kPlayers> pans(Watch watch);
  void add_machine(Span<const i16> samples, const Soundscape::Cockpit& cockpit, Pan pan);
  void add_listener(const Listener& listener, int samples, Pan pan, bool with_other_player);

  std::optional<Studio> studio_;  // its waves are built when the remastered sound is first heard
  std::array<i16, 2 * kMostSamples> stereo_{};
};

}  // namespace revs
