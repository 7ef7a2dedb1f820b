// From made-up ticks to samples, against docs/picture-and-sound.md.
#include <gtest/gtest.h>

#include <memory>
#include <numeric>
#include <random>

#include "emu/state/archive.hpp"
#include "revs/sound/mixer.hpp"
#include "tests/support/spectrum.hpp"

namespace revs::remastered_sound_test {
namespace {

using support::Channel;
using support::loudness;
using support::Spectrum;
using Presence = Listener::Presence;

constexpr int kSegments = 200;

/// A listener on a straight road that runs along z, with the left edge at the lesser x.
class Roadside {
 public:
  explicit Roadside(int frame_samples = 960) : frame_samples_(frame_samples) {
    circuit_->clear(kSegments);
    for (int i = 0; i < kSegments; ++i) {
      const int z = i * kSegmentLength;
      circuit_->set_segment(i, {150 * kUnit, 0, z}, {-150 * kUnit, 0, z}, 0);
    }
    tick.backdrop.player = kDrivers - 1;
    own() = {100 * CarPlace::kSegment, CarPlace::kRoad / 2};
  }

  CarPlace& own() { return tick.pose.cars[kDrivers - 1]; }

  void run_engine(int revs, bool throttle) {
    tick.car.engine_runs = true;
    tick.car.revs = {revs};
    tick.car.pedals = {throttle ? Pedals::Down::kThrottle : Pedals::Down::kNeither, 255};
  }

  void add_rival(int segments_ahead, int across, int speed) {
    tick.pose.cars[rivals_] = {own().along + segments_ahead * CarPlace::kSegment,
                               static_cast<i16>(across)};
    tick.progress[rivals_++].speed = speed_steps(speed);
  }

  /// Ticks come as the game's do. Only the listener's car moves.
  void run(int frames, Presence presence = Presence::kPresent) {
    while (frames-- > 0) {
      until_tick_ -= frame_samples_;
      if (until_tick_ <= 0 && ticking && presence == Presence::kPresent) {
        until_tick_ = std::max(until_tick_ + 4493, 1);
        tick.pose.camera.position = circuit_->position(own());
        tick.pose.camera.position.z += travelled_ += own_speed * 2 * kUnit;
        listener.hear({*circuit_, tick, rivals_}, std::exchange(earlier_, tick.car));
      }
      listener.advance(frame_samples_, presence);
      synthesiser_->play(listener.frame(), frame_samples_, true);
      for (int ear = 0; ear < 2; ++ear) {
        for (int i = 0; i < frame_samples_; ++i)
          ears[ear].push_back(synthesiser_->middle()[i] + synthesiser_->side(ear)[i]);
      }
    }
  }

  /// Once it has settled.
  Spectrum spectrum() {
    run(28);
    return Spectrum(ears[0]);
  }
  Channel last(int frames, int ear = 0) const {
    return {ears[ear].end() - frames * frame_samples_, ears[ear].end()};
  }

  Tick tick;
  int own_speed = 0;
  bool ticking = true;
  Listener listener;
  std::array<Channel, 2> ears;

 private:
  int frame_samples_;
  int until_tick_ = 0;
  int travelled_ = 0;
  int rivals_ = 0;
  CarState earlier_;
  std::unique_ptr<Circuit> circuit_ = std::make_unique<Circuit>();
  std::unique_ptr<sound::Synthesiser> synthesiser_ = std::make_unique<sound::Synthesiser>();
};

TEST(RemasteredEngine, FiresTwiceForEachTurnOfTheCrank) {
  for (const int frame_samples : {960, 800}) {
    for (const int revs : {40, 73, 100, 140}) {
      Roadside road(frame_samples);
      road.run_engine(revs, true);
      // A count of 100 is 6,000 rpm. In the pipe's resonances the octave above may be stronger.
      EXPECT_NEAR(road.spectrum().strongest(20, 3.8 * revs), 2.0 * revs, 0.3) << frame_samples;
    }
  }
}

TEST(RemasteredEngine, TakesTheFractionOfACountFromTheRoadSpeed) {
  Roadside road;
  road.run_engine(90, true);
  road.tick.car.gear = Gear::kFifth;
  road.tick.car.gear_ratios.back() = 64;
  road.tick.car.speed = {90 * 128 + 96};
  EXPECT_NEAR(road.spectrum().strongest(150, 220), 2 * 90.75, 0.3);
}

TEST(RemasteredEngine, IsLouderAndBrighterWithTheThrottle) {
  const auto hear = [](bool throttle) {
    Roadside road;
    road.run_engine(90, throttle);
    return road.spectrum();
  };
  const Spectrum on = hear(true);
  const Spectrum off = hear(false);
  EXPECT_GT(on.whole(), off.whole() + 4);
  EXPECT_GT(on.band(1000, 5000) - on.whole(), off.band(1000, 5000) - off.whole() + 4);
}

TEST(RemasteredEngine, CranksCatchesAndStalls) {
  Roadside road;
  road.run(10);
  EXPECT_EQ(support::peak(road.ears[0]), 0);
  road.tick.car.revs = {6};
  road.run(20);
  EXPECT_GT(loudness(road.last(10)), 300);
  road.run_engine(kIdleRevs.count, false);
  EXPECT_NEAR(road.spectrum().strongest(20, 20000), 80, 0.3);
  road.tick.car = {};
  road.run(9);
  EXPECT_GT(loudness(road.last(1)), 100) << "it runs down";
  road.run(20);
  EXPECT_EQ(support::peak(road.last(5)), 0);
}

/// Of the firing of one rival, who is in top gear.
double rivals_pitch(int segments_ahead, int across, int own_speed) {
  Roadside road;
  road.own_speed = own_speed;
  road.add_rival(segments_ahead, across, 70);
  return road.spectrum().strongest(130, 250);
}

TEST(RemasteredRivals, AreShiftedAsDopplerSays) {
  constexpr double kSound = 343 / (1.82 * 0.44704);  // in steps of speed
  constexpr int kMiddle = CarPlace::kRoad / 2;
  const double abreast = rivals_pitch(0, CarPlace::kRoad, 0);
  EXPECT_NEAR(rivals_pitch(-10, kMiddle, 0), abreast * kSound / (kSound - 70), 0.5);
  EXPECT_NEAR(rivals_pitch(10, kMiddle, 0), abreast * kSound / (kSound + 70), 0.5);
  EXPECT_NEAR(rivals_pitch(15, kMiddle, 70), abreast, 0.5) << "at the same speed";
}

double balance(int across, int yaw) {
  Roadside road;
  road.tick.pose.camera.yaw = static_cast<u16>(yaw);
  road.add_rival(0, across, 40);
  road.run(20);
  return loudness(road.last(5, 0)) / loudness(road.last(5, 1));
}

TEST(RemasteredRivals, AreOnTheirOwnSide) {
  EXPECT_GT(balance(CarPlace::kRoad, 0), 4);
  EXPECT_LT(balance(0, 0), 0.25);
  EXPECT_GT(balance(0, kTurn / 2), 4) << "after a spin";
  EXPECT_NEAR(balance(0, kTurn / 4), 1, 0.02) << "straight ahead";
}

TEST(RemasteredRivals, FadeWithDistance) {
  std::vector<double> levels;
  for (const int segments : {1, 6, 20, kEarshotSegments}) {
    Roadside road;
    road.add_rival(segments, CarPlace::kRoad / 2, 40);
    road.run(20);
    levels.push_back(loudness(road.last(5)));
  }
  for (int i = 0; i < 2; ++i) EXPECT_GT(levels[i], 2 * levels[i + 1]);
  EXPECT_GT(levels[2], 0);
  EXPECT_EQ(levels[3], 0);
}

TEST(RemasteredRivals, ANearerOneTakesAVoice) {
  Roadside road;
  for (int car = 0; car < 10; ++car) road.add_rival(20 + car, CarPlace::kRoad / 2, 40);
  road.run(20);
  const double before = loudness(road.last(5));
  road.tick.pose.cars[9] = {road.own().along, CarPlace::kRoad};
  road.run(30);
  EXPECT_GT(loudness(road.last(5)), 3 * before);
}

// The player's own engine has noise in it by design, so this listens to the bare oscillator.
TEST(RemasteredSound, HasNothingBetweenItsHarmonics) {
  const auto waves = std::make_unique<sound::Waves>();
  for (const Pitch pitch : {hertz(53), hertz(91), Pitch{kHighestPitch.count - 54321}}) {
    Channel samples;
    sound::Signal signal;
    for (u32 clock = 0; samples.size() < Spectrum::kSize; clock += 960) {
      const sound::Block block(clock, 960);
      block.play(waves->rasp, block.steady(pitch), signal);
      samples.insert(samples.end(), signal.begin(), signal.begin() + 960);
    }
    const double cycle = pitch.count * 48000.0 / 0x1p32;
    const Spectrum spectrum(samples);
    const double stray = spectrum.power_where([cycle](double hertz) {
      return std::abs(std::remainder(hertz, cycle)) > 5 * Spectrum::kBin;
    });
    EXPECT_LT(stray - spectrum.whole(), -60) << cycle;
  }
}

// Slow engines have nothing of their own this high, so a click anywhere would show.
TEST(RemasteredSound, NeverClicks) {
  for (const int frame_samples : {960, 801}) {
    Roadside road(frame_samples);
    for (int car = 0; car < 8; ++car) road.add_rival(car - 4, car % 2 * CarPlace::kRoad, 10);
    std::mt19937 random(frame_samples);
    const auto pick = [&random](int count) { return static_cast<int>(random() % count); };
    for (int round = 0; round < 30; ++round) {
      road.tick.pose.cars[pick(8)].along = road.own().along + pick(4000) - 2000;
      road.tick.progress[pick(8)].speed = speed_steps(pick(16));
      road.tick.pose.camera.yaw = static_cast<u16>(random());
      road.run_engine(40 + pick(15), false);
      road.ticking = round % 10 != 5;
      road.run(road.ticking ? 5 : 30);
      if (round % 7 == 3) road.run(2 + round / 7, Presence::kPaused);
      if (round == 20) road.run(25, Presence::kGone);
    }
    // The sixth difference has a gain of 20 for a lone sample, and under a fiftieth below 4 kHz.
    Channel sharp = road.ears[0];
    for (int order = 0; order < 6; ++order)
      std::adjacent_difference(sharp.begin(), sharp.end(), sharp.begin());
    EXPECT_GT(support::peak(road.ears[0]), 6000);
    EXPECT_LT(support::peak(sharp), 400);
  }
}

TEST(RemasteredSound, NoiseIsTheSameHoweverTimeIsCutIntoFrames) {
  for (const sound::Bandwidth bandwidth :
       {sound::kBelow6kHz, sound::kBelow3kHz, sound::kBelow190Hz, sound::kBelow23Hz}) {
    constexpr u32 kStart = 0xFFFFFD03;  // the clock wraps
    sound::Signal whole;
    sound::Block(kStart, 1900).noise(bandwidth, 1, whole);
    EXPECT_GT(*std::max_element(whole.begin(), whole.begin() + 1900),
              *std::min_element(whole.begin(), whole.begin() + 1900) + 1000);
    for (int start = 0; start + 101 <= 1900; start += 101) {
      sound::Signal part;
      sound::Block(kStart + start, 101).noise(bandwidth, 1, part);
      ASSERT_TRUE(std::equal(part.begin(), part.begin() + 101, whole.begin() + start))
          << int{bandwidth};
    }
  }
}

TEST(RemasteredSound, FadesOutWhenPausedOrTheTicksStop) {
  Roadside road;
  road.run_engine(90, true);
  road.run(20);
  road.run(4, Presence::kPaused);
  EXPECT_EQ(support::peak(road.last(1)), 0);
  road.run(4);
  EXPECT_GT(loudness(road.last(1)), 1500);
  road.ticking = false;
  road.run(33);
  EXPECT_EQ(support::peak(road.last(1)), 0);
}

Spectrum rolling(void (*change)(CarState&), int speed = 40) {
  Roadside road;
  road.tick.car.speed = speed_steps(speed);
  change(road.tick.car);
  return road.spectrum();
}

TEST(RemasteredRoad, EachSurfaceHasItsOwnSound) {
  const Spectrum plain = rolling([](CarState&) {});
  EXPECT_NEAR(rolling([](CarState&) {}, 80).whole() - plain.whole(), 12, 1) << "wind";
  EXPECT_NEAR(rolling([](CarState& car) { car.front_skids = true; }).strongest(20, 9000), 1130, 60);
  EXPECT_NEAR(rolling([](CarState& car) { car.rear_skids = true; }).strongest(20, 9000), 840, 60);
  const auto kerb = [](CarState& car) { car.on_kerb = true; };
  EXPECT_NEAR(rolling(kerb).strongest(20, 9000), 48, 1);
  EXPECT_NEAR(rolling(kerb, 60).strongest(20, 9000), 72, 1);
  const Spectrum grass = rolling([](CarState& car) { car.grass_bump = 4, car.rear_skids = true; });
  EXPECT_GT(grass.band(20, 200), plain.band(20, 200) + 15);
  EXPECT_LT(grass.band(780, 900), plain.band(780, 900) + 10) << "tyres do not squeal on grass";
  const auto flying = [](CarState& car) { car.on_kerb = car.front_skids = car.airborne = true; };
  EXPECT_EQ(rolling(flying).whole(), plain.whole());
}

double loudness_of(const Jolt& jolt) {
  Roadside road;
  road.run(10);
  road.listener.hear(jolt);
  road.run(62);
  EXPECT_LT(std::abs(road.last(62)[0]), 5) << "it starts from nothing";
  EXPECT_EQ(support::peak(road.last(1)), 0) << "and ends";
  return loudness(road.ears[0]);
}

TEST(RemasteredRoad, BlowsAreHeardByTheirForce) {
  const double contact = loudness_of({Jolt::Kind::kContact});
  EXPECT_GT(contact, 300);
  EXPECT_GT(loudness_of({Jolt::Kind::kKnock}), 300);
  EXPECT_GT(loudness_of({Jolt::Kind::kFence}), 2 * contact);
  EXPECT_GT(loudness_of({Jolt::Kind::kLanding, 40}), 3 * loudness_of({Jolt::Kind::kLanding, 2}));

  Roadside road;
  road.run(10);
  road.tick.car.gear = Gear::kFirst;
  road.run(6);
  EXPECT_GT(support::peak(road.ears[0]), 1500);
}

TEST(RemasteredSound, LeavesTheMachinesOwnAloneOutsideTheCockpit) {
  Soundscape soundscape;
  soundscape.advance(*std::make_unique<Race>(AcornRoms{}), Soundscape::Activity::kRace, 3);
  OutputSettings settings;
  settings.remastered_sound = true;
  const std::vector<i16> machine = {100, -2000, 7};
  Mixer mixer;
  const Span<const i16> samples = mixer.mix({machine}, soundscape, settings);
  EXPECT_EQ(Channel(samples.begin(), samples.end()), (Channel{300, 300, -6000, -6000, 21, 21}));
}

/// With every level full, and every blow just struck.
struct Din {
  template <class Archive>
  void serialize(Archive& archive) {
    SoundState hearing;
    hearing.level = kFullLevel;
    hearing.mix.levels.fill(kFullLevel);
    hearing.mix.pitches.fill(pitch);
    hearing.impacts.fill({ImpactSound::Kind::kFence, 255, samples_in(1200)});
    bool yes = true;
    u16 glide = 0;
    Vector still;
    RivalVoices voices;
    Cycles time = 0;
    Level machine = kFullLevel;
    Announcer announcer;
    Jukebox jukebox;
    for (int listener = 0; listener < kPlayers + 1; ++listener) {
      archive(yes, hearing, hearing.mix, glide, glide, still, still, voices);
      if (listener < kPlayers) archive(time, machine, announcer);
    }
    archive(yes, jukebox);
  }

  Pitch pitch;
};

TEST(RemasteredSound, NeverClipsWhateverAStateHolds) {
  for (const Pitch pitch : {Pitch{}, hertz(50), kHighestPitch}) {
    std::vector<u8> state(2000);
    Din din = {pitch};
    emu::Writer writer(state);
    writer(din);
    Soundscape soundscape;
    emu::Reader reader(state);
    reader(soundscape);
    ASSERT_TRUE(reader.ok() && reader.position() == writer.position());

    const auto race = std::make_unique<Race>(AcornRoms{});
    soundscape.advance(*race, Soundscape::Activity::kRace, Soundscape::kMostSamples);
    const std::vector<i16> machine(Soundscape::kMostSamples);
    OutputSettings settings;
    settings.remastered_sound = true;
    settings.view = View::kRemastered;
    const auto mix = [&](int volume) {
      settings.volume = volume;
      Mixer mixer;
      const Span<const i16> samples = mixer.mix({machine, machine}, soundscape, settings);
      return Channel(samples.begin(), samples.end());
    };
    const Channel quiet = mix(5);
    const Channel loud = mix(200);
    EXPECT_GT(support::peak(quiet) * 40, 100'000) << "far too loud to pass unbent";
    EXPECT_LT(support::peak(loud), 32'000);
    for (std::size_t i = 0; i < loud.size(); ++i)
      ASSERT_TRUE(std::abs(quiet[i]) < 2 || (quiet[i] < 0) == (loud[i] < 0)) << "wrapped at " << i;
  }
}

}  // namespace
}  // namespace revs::remastered_sound_test
