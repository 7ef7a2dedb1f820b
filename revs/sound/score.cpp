#include "revs/sound/score.hpp"

#include <array>
#include <string_view>

namespace revs::sound {
namespace {

using I = Instrument;

constexpr std::array<Note, 1> kMove = {{{0, 45, 88, I::kBell, 14}}};
constexpr std::array<Note, 2> kChoose = {{{0, 70, 81, I::kBell, 17}, {50, 140, 88, I::kBell, 17}}};
constexpr std::array<Note, 2> kBack = {{{0, 70, 81, I::kBell, 15}, {50, 120, 76, I::kBell, 15}}};
constexpr std::array<Note, 1> kRefusal = {{{0, 130, 45, I::kLead, 22}}};
constexpr std::array<Note, 1> kRedLight = {{{0, 260, 76, I::kBeep, 26}}};
constexpr std::array<Note, 1> kGreenLight = {{{0, 750, 88, I::kBeep, 26}}};
constexpr std::array<Note, 2> kLap = {{{0, 500, 88, I::kBell, 26}, {130, 700, 93, I::kBell, 26}}};
constexpr std::array<Note, 5> kRecord = {{{0, 400, 81, I::kBell, 24},
                                          {100, 400, 85, I::kBell, 24},
                                          {200, 400, 88, I::kBell, 24},
                                          {300, 1100, 93, I::kBell, 26},
                                          {300, 1100, 97, I::kBell, 14}}};
constexpr std::array<Note, 3> kLastLap = {
    {{900, 350, 95, I::kBell, 24}, {1080, 350, 95, I::kBell, 24}, {1260, 800, 95, I::kBell, 24}}};
constexpr std::array<Note, 7> kFanfare = {{{500, 130, 69, I::kLead, 22},
                                           {650, 130, 73, I::kLead, 22},
                                           {800, 130, 76, I::kLead, 22},
                                           {950, 280, 81, I::kLead, 22},
                                           {1250, 130, 76, I::kLead, 22},
                                           {1400, 1000, 81, I::kLead, 22},
                                           {1400, 1000, 73, I::kLead, 14}}};

// ---- The tune: sixteen bars of sixteen steps, in A minor.

constexpr int kBars = 16;
constexpr int kSteps = 16;
constexpr i32 kStep = kTuneLength / (kBars * kSteps);

/// A letter is a note of the scale, from the A of 440 Hz at `a`, and a capital is an octave higher.
/// A dash holds the note before, and a dot is a rest.
constexpr std::array<std::string_view, kBars> kMelody = {
    "e--e--A-g-e-c-d-", "c--c--f-e---c---", "e--e--g-e-d-c-e-", "d-----b-d---....",
    "e--e--A-g-e-c-d-", "c--c--f-A---g-f-", "g--g--d-g-A-B---", "A-----------....",
    "A---g-f-A---C---", "B---g---d---g---", "g---e-g-B---A-g-", "A-----e-----....",
    "f--f--A-C---A---", "g--g--B-D---B---", "C---B---A---g---", "e-------....c-d-"};
/// The root of each bar's chord.
constexpr std::string_view kRoots = "afcgafgafgeafgce";

constexpr u8 key_of(char letter) {
  constexpr std::array<int, 7> kScale = {0, 2, 3, 5, 7, 8, 10};
  constexpr int kConcertA = 69;
  const bool is_high = letter < 'a';
  const auto degree = static_cast<std::size_t>(letter - (is_high ? 'A' : 'a')) % kScale.size();
  return static_cast<u8>(kConcertA + kScale[degree] + (is_high ? 12 : 0));
}

struct Arrangement {
  std::array<Note, 700> notes{};
  std::size_t count = 0;

  void add(int bar, int step, int steps, int key, Instrument instrument, u8 level) {
    notes[count++] = {(bar * kSteps + step) * kStep, static_cast<i16>(steps * kStep),
                      static_cast<u8>(key), instrument, level};
  }

  /// Adds the bass, the broken chord and the drums that go with one step of the melody.
  void accompany(int bar, int step) {
    constexpr int kDrumKey = 36;
    const char root = kRoots[bar];
    const int low_root = key_of(root) - (root > 'c' ? 36 : 24);
    if (step % 2 == 0) add(bar, step, 2, low_root + (step % 4 == 2 ? 12 : 0), I::kBass, 20);
    const char in_chord = static_cast<char>('a' + (root - 'a' + 2 * (step % 3)) % 7);
    add(bar, step, 2, key_of(in_chord) - 12, I::kChord, 7);
    if (step % 8 == 0) add(bar, step, 1, kDrumKey, I::kDrum, 30);
    if (step % 8 == 4) add(bar, step, 1, 0, I::kSnare, 14);
    if (step % 4 == 2) add(bar, step, 1, 0, I::kCymbal, 6);
  }
};

Arrangement arrange() {
  Arrangement all;
  for (int bar = 0; bar < kBars; ++bar) {
    const std::string_view line = kMelody[bar];
    for (int step = 0; step < kSteps; ++step) {
      all.accompany(bar, step);
      if (line[step] == '-' || line[step] == '.') continue;
      int steps = 1;
      while (step + steps < kSteps && line[step + steps] == '-') ++steps;
      all.add(bar, step, steps, key_of(line[step]), I::kLead, 13);
    }
  }
  return all;
}

}  // namespace

Span<const Note> notes_of(Cue cue) {
  switch (cue) {
    case Cue::kNone: break;
    case Cue::kMove: return kMove;
    case Cue::kChoose: return kChoose;
    case Cue::kBack: return kBack;
    case Cue::kRefusal: return kRefusal;
    case Cue::kRedLight: return kRedLight;
    case Cue::kGreenLight: return kGreenLight;
    case Cue::kLap: return kLap;
    case Cue::kRecord: return kRecord;
    case Cue::kLastLap: return kLastLap;
    case Cue::kFanfare: return kFanfare;
  }
  return {};
}

Span<const Note> tune() {
  static const Arrangement all = arrange();
  return {all.notes.data(), all.count};
}

}  // namespace revs::sound
