// The save RAM's format, with no game.
#include "revs/profile/profile.hpp"

#include <gmock/gmock.h>

#include <map>

#include "emu/base/checksum.hpp"
#include "revs/circuit/known_circuits.hpp"
#include "tests/revs/race/straight_path.hpp"
#include "tests/support/content.hpp"

namespace revs::profile_test {
namespace {

using support::Data;
using support::joined;
using support::straight_path;
using testing::HasSubstr;

constexpr CircuitId kOulton{4};
constexpr CircuitId kSnetterton{5};

CircuitId own_circuit(u32 number) { return new_circuit_id(number); }

Lap lap_of(int hundredths) {
  Lap lap = {static_cast<u16>(hundredths), {}, Lap::kAutomaticGearbox};
  lap.driver.fill(' ');
  lap.driver[0] = 'A';
  return lap;
}

void add_lap(Profile& profile, CircuitId track, int hundredths, int points) {
  profile.add_lap({track, lap_of(hundredths), straight_path(GhostPath::kMostPoints), points});
  profile.journal().end_frame();
}

Data bytes_of(Profile& profile) { return {profile.save_ram().begin(), profile.save_ram().end()}; }

Profile profile_from(const Data& file) {
  Profile profile;
  std::copy(file.begin(), file.end(), profile.save_ram().begin());
  profile.read_file();
  return profile;
}

Data file_with_a_lap() {
  Profile profile = profile_from({});
  add_lap(profile, kOulton, 9000, 2);
  return bytes_of(profile);
}

// Files are laid out here by hand, from docs/formats.md. Every later release must read them.

Data number(u64 value, int size) {
  Data bytes;
  while (size-- > 0) bytes.push_back(static_cast<u8>(value >> 8 * size));
  return bytes;
}

Data file_of(int version, const Data& body) {
  const Data header =
      joined({'R', 'V', 'S', 'R', 0, static_cast<u8>(version)}, number(body.size(), 4));
  return joined(joined(header, number(emu::quick_checksum(body), 8)), body);
}

Data chunk_of(const std::string& tag, u32 key, const Data& data) {
  return joined(joined(joined({tag.begin(), tag.end()}, number(key, 4)), number(data.size(), 4)),
                data);
}

Data laid_out_laps() {
  return support::resized(joined(support::resized({0x23, 0x28, 'A'}, 14, ' '), {1}), 75);
}

Data laid_out_ghost() {
  return {0, 2, 0, 0, 0, 0, 0, 0, 0x40, 0, 0, 0, 0, 120, 0, 0, 0, 0, 0x40, 0, 0, 32};
}

/// A whole file, with an index of these chunks after them.
Data indexed_file_of(const std::vector<Data>& chunks) {
  Data body;
  Data index;
  for (const Data& chunk : chunks) {
    body = joined(body, chunk);
    index = joined(joined(index, support::resized(chunk, 12)),
                   number(emu::crc32(Bytes(chunk).subspan(12)), 4));
  }
  index = joined(index, number(emu::crc32(index), 4));
  return support::resized(file_of(2, joined(body, chunk_of("SUMS", 2, index))), SaveFile::kSize);
}

TEST(Profile, Version2IsAsDocumented) {
  EXPECT_TRUE(indexed_file_of({chunk_of("LAPS", 4, laid_out_laps()), chunk_of("LBEG", 4, Data(20)),
                               chunk_of("GHST", 4, laid_out_ghost())}) == file_with_a_lap());
}

TEST(Profile, Version2OpensWholeWithoutItsIndex) {
  Profile profile = profile_from(file_of(
      2, joined(chunk_of("LAPS", 4, laid_out_laps()), chunk_of("GHST", 4, laid_out_ghost()))));
  EXPECT_EQ(profile.take_message(), "");
  EXPECT_EQ(profile.find({kOulton})->laps[0], lap_of(9000));
  EXPECT_EQ(profile.find({kOulton})->ghost.size(), 2);
}

TEST(Profile, Version1OpensWholeAndIsRewrittenOnlyWhenThereIsNews) {
  Data body = support::resized({'J', 'O'}, 12);
  body = joined(body, {2, 0});
  for (int track = 0; track < 7; ++track)
    body = joined(body, track == 3 ? Data{31, 17} : Data{0xFF, 0xFF});
  for (int place = 0; place < 9; ++place) {
    body = joined(body, place == 3 ? joined(joined(number(4, 4), laid_out_laps()), laid_out_ghost())
                                   : Data(81));
  }
  const Data file = file_of(1, body);  // with its zeros cut off, as a file may be
  Profile old = profile_from(file);
  EXPECT_EQ(old.take_message(), "");
  EXPECT_TRUE(bytes_of(old) == support::resized(file, SaveFile::kSize));

  add_lap(old, kOulton, 9500, 7);
  EXPECT_EQ(old.save_ram()[5], 2);
  const Profile profile = profile_from(bytes_of(old));
  const LapRecords& records = *profile.find({kOulton});
  EXPECT_THAT(records.laps, testing::ElementsAre(lap_of(9000), lap_of(9500), Lap{}, Lap{}, Lap{}));
  ASSERT_EQ(records.ghost.size(), 2);
  EXPECT_EQ(records.ghost[1].position.x, 120 * kUnit);
  const Preferences preferences = profile.preferences();
  const Bytes name = preferences.name.text();
  EXPECT_EQ(std::string(name.begin(), name.end()), "JO");
  EXPECT_EQ(preferences.wings_for(kOulton).rear, 31);
  EXPECT_EQ(preferences.wings_for(kOulton).front, 17);
  EXPECT_EQ(preferences.wings_for(own_circuit(1)).rear, Wings::kNotSet);
}

TEST(Profile, KeepsChunksThatItDoesNotKnow) {
  const Data unknown = chunk_of("NEXT", 7, support::noise(300));
  Profile profile = profile_from(file_of(2, unknown));
  add_lap(profile, kOulton, 9000, 2);
  const Data file = bytes_of(profile);
  EXPECT_TRUE(std::equal(unknown.begin(), unknown.end(), file.begin() + FileHeader::kSize));
  EXPECT_NE(profile_from(file).find({kOulton}), nullptr);
}

TEST(Profile, AWriteThatDoesNotFitIsReportedAndLosesNothing) {
  const Data ghost = chunk_of("GHST", 4, laid_out_ghost());
  const Data laps = chunk_of("LAPS", 4, laid_out_laps());
  const Data filler = chunk_of("NEXT", 0, support::noise(SaveFile::kSize - 200));
  const Data file = file_of(2, joined(joined(laps, ghost), filler));
  Profile profile = profile_from(file);
  add_lap(profile, kSnetterton, 9000, 100);
  EXPECT_THAT(profile.take_message(), HasSubstr("full"));
  EXPECT_TRUE(bytes_of(profile) == support::resized(file, SaveFile::kSize));
}

TEST(Profile, KeepsTheFiveBestInOrderAndTheBestOnesPath) {
  Profile profile = profile_from({});
  for (const int time : {9500, 9100, 9700, 9900, 9300, 9800, 9950})
    add_lap(profile, kOulton, time, time / 100);
  const Profile again = profile_from(bytes_of(profile));
  const LapRecords& track = *again.find({kOulton});
  EXPECT_THAT(track.laps, testing::ElementsAre(lap_of(9100), lap_of(9300), lap_of(9500),
                                               lap_of(9700), lap_of(9800)));
  EXPECT_EQ(track.ghost.size(), 91);
  EXPECT_EQ(again.find({kSnetterton}), nullptr);
}

// Ten of the longest ghosts fill the file.
TEST(Profile, TheOldestGhostMakesWayWhateverItsCircuit) {
  Profile profile = profile_from({});
  for (u32 id = 1; id <= 6; ++id) add_lap(profile, CircuitId{id}, 9000, GhostPath::kMostPoints);
  for (u32 crc = 1; crc <= 5; ++crc)
    add_lap(profile, own_circuit(crc), 9000, GhostPath::kMostPoints);
  EXPECT_THAT(profile.take_message(), HasSubstr("an older ghost was dropped"));
  const Profile again = profile_from(bytes_of(profile));
  for (u32 crc = 1; crc <= 5; ++crc)
    EXPECT_EQ(again.find({own_circuit(crc)})->ghost.size(), GhostPath::kMostPoints);
  for (u32 id = 1; id <= 6; ++id) {
    const LapRecords& records = *again.find({CircuitId{id}});
    EXPECT_EQ(records.laps[0], lap_of(9000));
    EXPECT_EQ(records.ghost.size(), id == 1 ? 0 : GhostPath::kMostPoints) << id;
  }
}

TEST(Profile, TheGhostsOfCircuitsThatWereNotKeptGoFirst) {
  const std::vector<TrackFile> disc = {{kOulton, "Oulton Park", {}}};
  const TrackShelf shelf;
  const GhostPath path = straight_path(GhostPath::kMostPoints);
  Profile profile = profile_from({});
  profile.note_circuits({disc, nullptr, shelf});
  add_lap(profile, kOulton, 9000, GhostPath::kMostPoints);
  for (u32 crc = 1; crc <= 20; ++crc)
    profile.add_lap({own_circuit(crc), lap_of(9000), path, path.size()});
  EXPECT_EQ(profile.find({kOulton})->ghost.size(), path.size());
  EXPECT_EQ(profile.find({own_circuit(20)})->ghost.size(), path.size());
  EXPECT_EQ(profile.find({own_circuit(1)})->ghost.size(), 0);
}

TEST(Profile, KeepsTheTimesOfFourHundredCircuitsAndSaysWhenItCanKeepNoMore) {
  Profile profile = profile_from({});
  LapTelemetry telemetry;
  while (!telemetry.whole()) telemetry.push_back({});
  const GhostPath path = straight_path(GhostPath::kMostPoints);
  u32 count = 0;
  for (;; ++count) {
    const CircuitId circuit = own_circuit(count << 9);
    profile.add_lap({circuit, lap_of(9000), path, 600, {}, &telemetry});
    profile.journal().end_frame();
    if (!profile.find({circuit})) break;
  }
  EXPECT_GT(count, 400U);
  EXPECT_THAT(profile.take_message(), HasSubstr("your latest change was not saved"));
  const Profile again = profile_from(bytes_of(profile));
  for (u32 each = 0; each < count; ++each) ASSERT_NE(again.find({own_circuit(each << 9)}), nullptr);
}

TEST(Profile, KeepsTheLapsOfMoreTracksThanItHasOpen) {
  Profile profile = profile_from({});
  const auto track = [](int number) { return own_circuit(number); };
  for (const int time : {9000, 8000}) {
    for (int number = 0; number < 50; ++number) add_lap(profile, track(number), time + number, 2);
  }
  for (int number = 0; number < 50; ++number) {
    EXPECT_THAT(
        profile.find({track(number)})->laps,
        testing::ElementsAre(lap_of(8000 + number), lap_of(9000 + number), Lap{}, Lap{}, Lap{}));
  }
}

TEST(Profile, AChunkThatChangesSizeMovesThoseAfterIt) {
  const Data laps = chunk_of("LAPS", 4, laid_out_laps());
  const Data ghost = chunk_of("GHST", 4, laid_out_ghost());
  const Data unknown = chunk_of("NEXT", 7, support::noise(300));
  Profile profile = profile_from(indexed_file_of({ghost, laps, unknown}));
  const Data longer = support::noise(500);
  profile.keep({kGhostChunk, 4, longer});
  profile.journal().end_frame();
  EXPECT_TRUE(bytes_of(profile) == indexed_file_of({chunk_of("GHST", 4, longer), laps, unknown}));
  profile.delete_ghost({kOulton});
  profile.journal().end_frame();
  EXPECT_TRUE(bytes_of(profile) == indexed_file_of({laps, unknown}));
}

TEST(Profile, BlankSaveRamStartsFresh) {
  Profile profile = profile_from(Data(SaveFile::kSize, 0xFF));
  EXPECT_EQ(profile.take_message(), "");
  add_lap(profile, kOulton, 9000, 2);
  EXPECT_TRUE(bytes_of(profile) == file_with_a_lap());
}

TEST(Profile, DamagedNewerOrForeignSaveRamIsReportedOnceAndLeftAsItIs) {
  for (const auto& [offset, reason] : std::map<int, std::string>{
           {0, "not written by this core"}, {5, "newer"}, {9, "damaged"}, {100, "damaged"}}) {
    // With no index, nothing says which part of the file can be trusted.
    Data file = support::resized(file_of(2, chunk_of("LAPS", 4, laid_out_laps())), SaveFile::kSize);
    ++file[offset];
    Profile profile = profile_from(file);
    EXPECT_THAT(profile.take_message(), HasSubstr(reason));
    profile.read_file();
    add_lap(profile, kOulton, 8000, 3);
    EXPECT_EQ(profile.take_message(), "");
    EXPECT_TRUE(bytes_of(profile) == file);
    EXPECT_EQ(profile.find({kOulton})->laps[0], lap_of(8000));  // until the game is closed
  }
}

TEST(Profile, AChunkOfTheWrongSizeCostsOnlyItself) {
  const Profile profile =
      profile_from(indexed_file_of({chunk_of("LAPS", 4, support::resized(laid_out_laps(), 74)),
                                    chunk_of("LAPS", 5, laid_out_laps())}));
  EXPECT_TRUE(profile.can_save());
  EXPECT_EQ(profile.find({kOulton}), nullptr);
  EXPECT_NE(profile.find({kSnetterton}), nullptr);
}

TEST(Profile, IsReadAgainIfTheFrontendReplacesIt) {
  Profile profile = profile_from({});
  const Data file = file_with_a_lap();
  std::copy(file.begin(), file.end(), profile.save_ram().begin());
  profile.read_file();
  EXPECT_NE(profile.find({kOulton}), nullptr);
}

void add_aided_lap(Profile& profile, CircuitId track, int hundredths, int points) {
  Lap lap = lap_of(hundredths);
  lap.assists |= Lap::assist_for(Aids::kBraking);
  profile.add_lap({track, lap, straight_path(GhostPath::kMostPoints), points});
  profile.journal().end_frame();
}

TEST(AidedLaps, HaveTheirOwnListAndGhostAndCanBeTakenBack) {
  Profile first = profile_from(file_with_a_lap());
  for (int lap = 0; lap < 7; ++lap) add_aided_lap(first, kOulton, 8000 + lap, 5);
  first.journal().expect_rollback(5);
  first.journal().begin_event(1);
  add_aided_lap(first, kOulton, 7000, 9);
  first.journal().roll_back_to(0);
  EXPECT_EQ(first.find({kOulton, true})->laps[0].hundredths, 8000);
  const Profile profile = profile_from(bytes_of(first));
  const BestLaps both = profile.best_laps(kOulton);
  EXPECT_EQ(both.unaided->laps[0], lap_of(9000));
  EXPECT_EQ(both.unaided->laps[1].hundredths, 0);
  EXPECT_EQ(both.for_driver(Aids::kOff)->ghost.size(), 2);
  EXPECT_EQ(both.aided->laps[0].hundredths, 8000);
  EXPECT_EQ(both.aided->laps[0].aids(), Aids::kBraking);
  EXPECT_EQ(both.for_driver(Aids::kFull)->ghost.size(), 5);
}

TEST(AidedLaps, GiveUpTheirGhostsRoomToUnaidedOnes) {
  Profile first = profile_from({});
  for (const KnownCircuit& track : known_circuits().subspan(0, 6))
    add_aided_lap(first, track.id, 20000, GhostPath::kMostPoints);
  for (const KnownCircuit& track : known_circuits().subspan(0, 6))
    add_lap(first, track.id, 21000, GhostPath::kMostPoints);
  EXPECT_THAT(first.take_message(), HasSubstr("an older ghost was dropped"));
  const Profile profile = profile_from(bytes_of(first));
  for (const KnownCircuit& track : known_circuits().subspan(0, 6)) {
    EXPECT_EQ(profile.find({track.id})->ghost.size(), GhostPath::kMostPoints);
    EXPECT_EQ(profile.find({track.id, true})->laps[0].hundredths, 20000);
  }
}

}  // namespace
}  // namespace revs::profile_test
