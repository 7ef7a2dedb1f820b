// The sound that reaches the frontend.
#include <cmath>
#include <complex>
#include <numeric>

#include "tests/play/strict_rig.hpp"

namespace stand_in::sound_test {
namespace {

using namespace support;

constexpr int kSampleRate = 48'000;

/// The left channel, with full scale as 1.
std::vector<double> listen(Frontend& frontend, int frames) {
  const Unwatched unwatched(frontend);
  std::vector<double> sound;
  for (int frame = 0; frame < frames; ++frame) {
    frontend.run();
    const headless::Samples& stereo = frontend.audio();
    for (std::size_t i = 0; i < stereo.size(); i += 2) sound.push_back(stereo[i] / 32768.0);
  }
  return sound;
}

double mean(const std::vector<double>& sound) {
  return std::accumulate(sound.begin(), sound.end(), 0.0) / static_cast<double>(sound.size());
}

double rms(std::vector<double> sound) {
  for (double& sample : sound) sample *= sample;
  return std::sqrt(mean(sound));
}

double amplitude_at(const std::vector<double>& sound, double hertz) {
  const std::complex<double> turn = std::polar(1.0, 2 * std::acos(-1.0) * hertz / kSampleRate);
  std::complex<double> sum;
  for (const double sample : sound) sum = sum * turn + sample;
  return 2 * std::abs(sum) / static_cast<double>(sound.size());
}

/// The strongest frequency within a quarter of `hertz` either way, as a multiple of it.
double strongest_near(const std::vector<double>& sound, double hertz) {
  std::pair<double, double> best;
  for (int percent = 75; percent <= 125; ++percent) {
    best = std::max(best, {amplitude_at(sound, hertz * percent / 100), percent / 100.0});
  }
  return best.second;
}

/// Under OS 1.20 a pitch's divider is close to 1008 x 2^(-pitch / 48), of a 125 kHz clock.
double hertz_of(int pitch) { return 125'000 / (1008 * std::exp2(-pitch / 48.0)); }

/// A frame ends between instructions, and one of the OS's interrupts, up to 617 cycles, is one
/// step.
constexpr int kMostLateSamples = 15;

TEST(Sound, AFrameHas960StereoSamples) {
  const auto frontend = strict_rig();
  ASSERT_TRUE(frontend->load_no_content());
  EXPECT_EQ(frontend->record().av_info.timing.sample_rate, kSampleRate);
  int surplus = 0;
  for (int frame = 0; frame < 200; ++frame) {
    surplus += static_cast<int>(listen(*frontend, 1).size()) - 960;
    ASSERT_LE(std::abs(surplus), kMostLateSamples) << "frame " << frame;
  }
}

TEST(Sound, KeepsItsRateInARaceAndIsTheSameOnBothSides) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = strict_rig_with(kAcornsoftDisc);
  go_to_race(*frontend);
  int surplus = 0;
  for (int frame = 0; frame < 500; ++frame) {
    surplus += static_cast<int>(listen(*frontend, 1).size()) - 960;
    ASSERT_LE(std::abs(surplus), kMostLateSamples) << "frame " << frame;
    const headless::Samples& stereo = frontend->audio();
    for (std::size_t i = 0; i < stereo.size(); i += 2) ASSERT_EQ(stereo[i], stereo[i + 1]);
  }
}

TEST(Sound, TheEngineIsSilentUntilStartedThenRisesToThePitchesThatTheGameAsksFor) {
  SKIP_WITHOUT_DISC(kAcornsoftDisc);
  const auto frontend = strict_rig_with(kAcornsoftDisc);
  go_to_practice(*frontend);
  EXPECT_EQ(rms(listen(*frontend, 25)), 0);

  start_engine(*frontend);
  play_unwatched(*frontend, "wait 100");
  const std::vector<double> idling = listen(*frontend, 50);
  EXPECT_GT(rms(idling), 0.01);
  EXPECT_NEAR(mean(idling), 0, 0.002);

  play_unwatched(*frontend, "hold s\nwait 300");
  const std::vector<double> revving = listen(*frontend, 5);
  const int sound_revs = frontend->system_ram()[0x60];
  EXPECT_GT(sound_revs, 120);
  EXPECT_NEAR(strongest_near(revving, hertz_of(sound_revs - 92)), 1, 0.035);
  EXPECT_NEAR(strongest_near(revving, hertz_of(sound_revs - 64)), 1, 0.035);
  EXPECT_GT(rms(revving), 0.03);
  EXPECT_LT(*std::max_element(revving.begin(), revving.end()), 0.9);
}

}  // namespace
}  // namespace stand_in::sound_test
