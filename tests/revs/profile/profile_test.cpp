// The save RAM's format, with no game.
#include "revs/profile/profile.hpp"

#include <gmock/gmock.h>

#include <map>

#include "emu/base/checksum.hpp"
#include "tests/revs/race/straight_path.hpp"
#include "tests/support/content.hpp"

namespace revs::profile_test {
namespace {

using support::Data;
using support::joined;
using support::straight_path;
using testing::HasSubstr;

constexpr u32 kOulton = track_key(TrackId::kOultonPark, 0);

Lap lap_of(int hundredths) {
  Lap lap = {static_cast<u16>(hundredths), {}, Lap::kAutomaticGearbox};
  lap.driver.fill(' ');
  lap.driver[0] = 'A';
  return lap;
}

void add_lap(Profile& profile, u32 track, int hundredths, int points) {
  profile.add({track, lap_of(hundredths), straight_path(Path::kMostPoints), points});
}

Data bytes_of(Profile& profile) { return {profile.save_ram().begin(), profile.save_ram().end()}; }

Profile profile_from(const Data& file) {
  Profile profile;
  std::copy(file.begin(), file.end(), profile.save_ram().begin());
  profile.refresh();
  return profile;
}

Data file_with_a_lap() {
  Profile profile = profile_from({});
  add_lap(profile, kOulton, 9000, 2);
  return bytes_of(profile);
}

// Files are laid out here by hand, from docs/records.md. Every later release must read them.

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

TEST(Profile, Version2IsAsDocumented) {
  const Data body =
      joined(chunk_of("LAPS", 4, laid_out_laps()), chunk_of("GHST", 4, laid_out_ghost()));
  EXPECT_TRUE(support::resized(file_of(2, body), SaveRam::kSize) == file_with_a_lap());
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
  EXPECT_EQ(old.take_problem(), nullptr);
  EXPECT_TRUE(bytes_of(old) == support::resized(file, SaveRam::kSize));

  add_lap(old, kOulton, 9500, 7);
  EXPECT_EQ(old.save_ram()[5], 2);
  const Profile profile = profile_from(bytes_of(old));
  const TrackRecords& records = *profile.find(kOulton);
  EXPECT_THAT(records.laps, testing::ElementsAre(lap_of(9000), lap_of(9500), Lap{}, Lap{}, Lap{}));
  ASSERT_EQ(records.ghost.size(), 2);
  EXPECT_EQ(records.ghost[1].position.x, 120 * kUnit);
  const Bytes name = profile.preferences().name.text();
  EXPECT_EQ(std::string(name.begin(), name.end()), "JO");
  EXPECT_EQ(profile.preferences().wings[3].rear, 31);
  EXPECT_EQ(profile.preferences().wings[3].front, 17);
  EXPECT_EQ(profile.preferences().wings[6].rear, Wings::kNotSet);
}

TEST(Profile, KeepsChunksThatItDoesNotKnow) {
  const Data unknown = chunk_of("NEXT", 7, support::noise(300));
  Profile profile = profile_from(file_of(2, unknown));
  add_lap(profile, kOulton, 9000, 2);
  const Data file = bytes_of(profile);
  EXPECT_TRUE(std::equal(unknown.begin(), unknown.end(), file.begin() + FileHeader::kSize));
  EXPECT_NE(profile_from(file).find(kOulton), nullptr);
}

TEST(Profile, AWriteThatDoesNotFitIsReportedAndLosesNothing) {
  const Data ghost = chunk_of("GHST", 4, laid_out_ghost());
  const Data laps = chunk_of("LAPS", 4, laid_out_laps());
  const Data filler = chunk_of("NEXT", 0, support::noise(SaveRam::kSize - 200));
  const Data file = file_of(2, joined(joined(laps, ghost), filler));
  Profile profile = profile_from(file);
  add_lap(profile, kOulton + 1, 9000, 100);
  EXPECT_THAT(profile.take_problem(), HasSubstr("full"));
  EXPECT_TRUE(bytes_of(profile) == support::resized(file, SaveRam::kSize));
}

TEST(Profile, KeepsTheFiveBestInOrderAndTheBestOnesPath) {
  Profile profile = profile_from({});
  for (const int time : {9500, 9100, 9700, 9900, 9300, 9800, 9950})
    add_lap(profile, kOulton, time, time / 100);
  const Profile again = profile_from(bytes_of(profile));
  const TrackRecords& track = *again.find(kOulton);
  EXPECT_THAT(track.laps, testing::ElementsAre(lap_of(9100), lap_of(9300), lap_of(9500),
                                               lap_of(9700), lap_of(9800)));
  EXPECT_EQ(track.ghost.size(), 91);
  EXPECT_EQ(again.find(kOulton + 1), nullptr);
}

TEST(Profile, EveryTrackWithTheLongestPathFitsAndUnknownOnesCannotCrowdOutTheKnown) {
  Profile profile = profile_from({});
  for (u32 crc = 1; crc <= 5; ++crc)
    add_lap(profile, track_key(TrackId::kUnknown, crc), 9000, Path::kMostPoints);
  for (int id = 0; id < 6; ++id)
    add_lap(profile, track_key(static_cast<TrackId>(id), 0), 9000, Path::kMostPoints);
  EXPECT_EQ(profile.take_problem(), nullptr);
  const Profile again = profile_from(bytes_of(profile));
  EXPECT_EQ(again.find(kOulton)->ghost.size(), Path::kMostPoints);
  EXPECT_EQ(again.find(track_key(TrackId::kUnknown, 3))->ghost.size(), Path::kMostPoints);
  const TrackRecords& fourth = *again.find(track_key(TrackId::kUnknown, 4));
  EXPECT_EQ(fourth.laps[0], lap_of(9000));
  EXPECT_EQ(fourth.ghost.size(), 0);
}

TEST(Profile, KeepsTheLapsOfMoreTracksThanItHasOpen) {
  Profile profile = profile_from({});
  const auto track = [](int number) { return track_key(TrackId::kUnknown, number); };
  for (const int time : {9000, 8000}) {
    for (int number = 0; number < 50; ++number) add_lap(profile, track(number), time + number, 2);
  }
  for (int number = 0; number < 50; ++number) {
    EXPECT_THAT(
        profile.find(track(number))->laps,
        testing::ElementsAre(lap_of(8000 + number), lap_of(9000 + number), Lap{}, Lap{}, Lap{}));
  }
}

TEST(Profile, AChunkThatChangesSizeMovesThoseAfterIt) {
  const Data laps = chunk_of("LAPS", 4, laid_out_laps());
  const Data ghost = chunk_of("GHST", 4, laid_out_ghost());
  const Data unknown = chunk_of("NEXT", 7, support::noise(300));
  const Data file = file_of(2, joined(joined(laps, ghost), unknown));
  Profile profile = profile_from(file);
  profile.add({kOulton, lap_of(8000), straight_path(100), 100, 1});
  profile.add({kOulton + 1, lap_of(8000), straight_path(100), 100, 2});
  EXPECT_EQ(profile_from(bytes_of(profile)).find(kOulton)->ghost.size(), 100);
  profile.take_back_laps_after(0);
  EXPECT_EQ(profile.find(kOulton + 1), nullptr);
  EXPECT_TRUE(bytes_of(profile) == support::resized(file, SaveRam::kSize));
}

TEST(Profile, BlankSaveRamStartsFresh) {
  Profile profile = profile_from(Data(SaveRam::kSize, 0xFF));
  EXPECT_EQ(profile.take_problem(), nullptr);
  add_lap(profile, kOulton, 9000, 2);
  EXPECT_TRUE(bytes_of(profile) == file_with_a_lap());
}

TEST(Profile, DamagedNewerOrForeignSaveRamIsReportedOnceAndLeftAsItIs) {
  for (const auto& [offset, reason] : std::map<int, std::string>{
           {0, "not one of Revs"}, {5, "newer"}, {9, "damaged"}, {100, "damaged"}}) {
    Data file = file_with_a_lap();
    ++file[offset];
    Profile profile = profile_from(file);
    EXPECT_THAT(profile.take_problem(), HasSubstr(reason));
    profile.refresh();
    add_lap(profile, kOulton, 8000, 3);
    EXPECT_EQ(profile.take_problem(), nullptr);
    EXPECT_TRUE(bytes_of(profile) == file);
    EXPECT_EQ(profile.find(kOulton)->laps[0], lap_of(8000));  // until the game is closed
  }
}

TEST(Profile, AChunkOfTheWrongSizeIsDamage) {
  EXPECT_THAT(profile_from(file_of(2, chunk_of("LAPS", 4, Data(74)))).take_problem(),
              HasSubstr("damaged"));
}

TEST(Profile, IsReadAgainIfTheFrontendReplacesIt) {
  Profile profile = profile_from({});
  const Data file = file_with_a_lap();
  std::copy(file.begin(), file.end(), profile.save_ram().begin());
  profile.refresh();
  EXPECT_NE(profile.find(kOulton), nullptr);
}

void add_aided_lap(Profile& profile, u32 track, int hundredths, int points, u32 number = 0) {
  Lap lap = lap_of(hundredths);
  lap.assists |= Lap::assist_for(Aids::kBraking);
  profile.add({track, lap, straight_path(Path::kMostPoints), points, number});
}

TEST(AidedLaps, HaveTheirOwnListAndGhostAndCanBeTakenBack) {
  Profile first = profile_from(file_with_a_lap());
  for (int lap = 0; lap < 7; ++lap) add_aided_lap(first, kOulton, 8000 + lap, 5);
  add_aided_lap(first, kOulton, 7000, 9, 1);
  first.take_back_laps_after(0);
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
  for (u32 track = 1; track <= 6; ++track) add_aided_lap(first, track, 20000, Path::kMostPoints);
  for (u32 track = 1; track <= 6; ++track) add_lap(first, track, 21000, Path::kMostPoints);
  EXPECT_EQ(first.take_problem(), nullptr);
  const Profile profile = profile_from(bytes_of(first));
  for (u32 track = 1; track <= 6; ++track) {
    EXPECT_EQ(profile.find(track)->ghost.size(), Path::kMostPoints);
    EXPECT_EQ(profile.find({track, true})->laps[0].hundredths, 20000);
  }
}

}  // namespace
}  // namespace revs::profile_test
