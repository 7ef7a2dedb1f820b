// The list of circuits, and the shelf of those that a state carries.
#include "revs/circuit/track_list.hpp"

#include <gmock/gmock.h>

#include "emu/state/archive.hpp"
#include "revs/circuit/built_in_circuits.hpp"
#include "revs/circuit/made_tracks.hpp"
#include "tests/revs/menu/menu_bench.hpp"

namespace revs::track_list_test {
namespace {

TrackFile file_number(int number) {
  return read_track(support::made_up_track(number), "File " + std::to_string(number));
}

TEST(BuiltInTracks, AreTheKnownCircuitsSevenToTwelve) {
  for (int index = 0; index < kBuiltInCircuits; ++index) {
    const TrackFile& track = built_in_tracks()[index];
    ASSERT_EQ(track.id, CircuitId{7U + index}) << "its records would be lost";
    EXPECT_EQ(track.name, built_in_circuit(index).name);
    EXPECT_NE(find_known_circuit(track.id)->corners[3].name, nullptr);
  }
}

TEST(SealedTrack, IsRefusedIfAnyByteChangesButMayBePadded) {
  const std::vector<u8> file = sealed(write_track(built_in_circuit(0)).bytes);
  const support::Data padded = support::joined(support::Data(128), support::resized(file, 2048));
  EXPECT_EQ(examine_track(padded, "").track.value_or(TrackFile{}).id, CircuitId{7});
  for (std::size_t at = 0; at < kTrackSize; at += 7) {
    std::vector<u8> damaged = file;
    damaged[at] ^= 0x40;
    ASSERT_FALSE(examine_track(damaged, "").track) << at;
  }
}

TEST(TrackList, NamesEachCircuitOnceAndLeavesOutThePlayersOwnInNetplay) {
  const std::vector<TrackFile> disc = {file_number(1)};
  PlayerTracks own;
  for (const TrackFile& track :
       {file_number(1), built_in_tracks()[0], file_number(2), numbered_track(7)})
    own.add_file(track);
  own.set_kept(std::vector<u32>{8, 7});
  TrackShelf shelf;
  for (const int number : {3, 2}) shelf.carry(file_number(number));

  const auto after_built_in = [&](const PlayerTracks* with) {
    const TrackList list(disc, with, shelf);
    std::vector<std::string> names;
    for (int place = 1 + kBuiltInCircuits; place < list.size(); ++place)
      names.push_back(list[place].name);
    return names;
  };
  EXPECT_THAT(after_built_in(&own), testing::ElementsAre("File 2", numbered_track(7).name,
                                                         numbered_track(8).name, "File 3"));
  EXPECT_THAT(after_built_in(nullptr), testing::ElementsAre("File 3", "File 2"));
  EXPECT_TRUE(TrackList({}, &own, shelf).empty());
}

TEST(TrackShelf, HoldsSixteenAndComesWholeThroughAState) {
  TrackShelf shelf;
  for (int number = 1; number <= 20; ++number) shelf.carry(file_number(number));
  shelf.remove(file_number(2).id);
  shelf.set_draft(123'456);
  std::vector<u8> state(40'000);
  emu::Writer{state}(shelf);
  TrackShelf loaded;
  emu::Reader{state}(loaded);
  ASSERT_EQ(loaded.tracks().size(), TrackShelf::kMost - 1U);
  EXPECT_EQ(loaded.tracks()[1].name, "File 3");
  EXPECT_EQ(loaded.tracks()[14].data, file_number(16).data);
  EXPECT_EQ(loaded.draft()->number, 123'456U);
  EXPECT_EQ(loaded.draft()->data, numbered_track(123'456).data);
}

TEST(AllTracks, AnyOfAHundredIsWithinAFewPresses) {
  PlayerTracks own;
  for (int number = 3; number <= 102; ++number) own.add_file(file_number(number));
  support::MenuBench bench = {Session({support::made_up_revs_disc()}, {}, {}, own), {}, {}, {}};
  bench.tap(Button::kY);
  EXPECT_EQ(bench.page().list.subtitle.view(), "1 TO 8 OF 108");
  bench.tap(Button::kLeft);
  EXPECT_EQ(bench.page().list.subtitle.view(), "105 TO 108 OF 108");
  for (const Button button : {Button::kLeft, Button::kDown}) bench.tap(button);
  EXPECT_EQ(bench.tap(Button::kA).kind, Request::Kind::kRememberTrack);
  EXPECT_EQ(bench.page().track.view(), "File 92");
  EXPECT_TRUE(bench.page().is_front_page);
  for (const Button button : {Button::kY, Button::kRight, Button::kB}) bench.tap(button);
  EXPECT_EQ(bench.page().track.view(), "File 92");
}

}  // namespace
}  // namespace revs::track_list_test
