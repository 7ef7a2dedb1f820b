#include "revs/disc/content.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "emu/base/checksum.hpp"
#include "emu/disc/dfs.hpp"
#include "tests/emu/disc/watford_side.hpp"
#include "tests/revs/disc/made_up_track.hpp"
#include "tests/support/property.hpp"

namespace revs::content_test {
namespace {

using namespace support;
using testing::ElementsAre;
using testing::HasSubstr;

struct Finding {
  std::optional<Content> content;
  std::string problem;  // why there is no content
  std::string warning;  // with content: why a track on the disc was left out
};

Finding find_game(Bytes image) {
  const Disc disc = examine_disc(image);
  return {gather_game({disc}), disc.problem, disc.problem.empty() ? disc.warning : ""};
}

std::string refusal_of(const Data& image) {
  const Finding finding = find_game(image);
  EXPECT_FALSE(finding.content);
  return finding.problem;
}

Content content_of(const Data& image) {
  const Finding finding = find_game(image);
  EXPECT_EQ(finding.problem + finding.warning, "");
  return finding.content.value_or(Content{});
}

std::vector<std::string> names_of(const Content& content) {
  std::vector<std::string> names(content.tracks.size());
  std::transform(content.tracks.begin(), content.tracks.end(), names.begin(),
                 [](const TrackFile& track) { return track.name; });
  return names;
}

/// Everything that reaches the machine or the menu.
std::string summary(const Content& content) {
  std::ostringstream text;
  text << static_cast<int>(content.edition) << ' ' << emu::crc32(content.program);
  for (const TrackFile& track : content.tracks)
    text << ", " << static_cast<int>(track.id) << track.name << ' ' << emu::crc32(track.data);
  return text.str();
}

TEST(Refusal, NamesTheSize) {
  EXPECT_THAT(refusal_of({}), HasSubstr("empty"));
  EXPECT_THAT(refusal_of(noise(100)), HasSubstr("too short"));
  EXPECT_THAT(refusal_of(Data(kMaxImageSize + 1)), HasSubstr("over 1 MiB"));
}

TEST(Refusal, NamesAnotherFormat) {
  for (const auto& [signature, cause] : std::vector<std::pair<std::string, std::string>>{
           {"UEF File!", "tape image (.uef)"},
           {"\x1F\x8B\x08", "gzip"},
           {"Compressed Square Wave\x1A", "tape image (.csw)"},
           {"FSD", "protected disc (.fsd)"},
           {"HXCPICFE", "protected disc (.hfe)"},
           {"HXCHFEV3", "protected disc (.hfe)"},
           {"PK\x03\x04", "zip archive"},
           {"7z\xBC\xAF", "7z archive"},
           {"Dear Sir", "not a BBC Micro disc"}})
    EXPECT_THAT(refusal_of(joined(as_data(signature), noise(30'000))), HasSubstr(cause));
}

TEST(Refusal, NamesWhatADiscLacks) {
  EXPECT_THAT(refusal_of(Data(kMaxImageSize)), HasSubstr("blank"));
  EXPECT_THAT(refusal_of(Data(204'800, 0xE5)), HasSubstr("blank"));
  EXPECT_THAT(refusal_of(build_side({})), HasSubstr("not on this disc"));
  EXPECT_THAT(refusal_of(build_side({{"REVS2", noise(kProgramSize), 0x1200}})),
              HasSubstr("not on this disc"));
  EXPECT_THAT(refusal_of(build_side({{"T", made_up_track()}})), HasSubstr("not the Revs program"));
}

TEST(Refusal, IsOnePrintableSentenceWhateverTheCatalogueHolds) {
  const Data disc = build_side({{"A", noise(9000)}, {"T", made_up_track(), kTrackLoadAddress}});
  check_property([&](const std::vector<std::pair<u8, u8>>& changes) {
    Data image = disc;
    for (const auto& [at, value] : changes) image[(at & 0x1F) | (at & 0x20) << 3] = value;
    image.resize(*rc::gen::inRange<std::size_t>(0, 2 * disc.size()));
    const Finding finding = find_game(image);
    RC_ASSERT(!finding.content);
    RC_ASSERT(testing::Value(finding.problem, testing::MatchesRegex("[A-Z][ -~]+\\.")));
  });
}

TEST(ExamineDisc, BelievesTheExtensionInAnyCase) {
  // Either reading of this has the same misfits.
  const Data image =
      resized(interleave(build_side({{"A", noise(9000)}}), noise(50'000, 2)), 99'840);
  const auto sides_of = [&](const char* name) {
    return examine_disc(image, name).image->side(1).empty() ? 1 : 2;
  };
  for (const char* name : {"a.dsd", "A.DSD", "b.ssd/a.Dsd", "a.zip#b.dsd"})
    EXPECT_EQ(sides_of(name), 2) << name;
  for (const char* name : {"a.ssd", "A.SSD", "a.dsd.ssd", "a.dsd/b", "dsd", ""})
    EXPECT_EQ(sides_of(name), 1) << name;
}

TEST(ExamineDisc, TakesADiscThatDeclaresTooFewSectors) {
  for (const u8 sectors : Data{0, 3}) {
    Data image = build_side({{"!BOOT", noise(2000)}});
    image[0x106] = 0x30;
    image[0x107] = sectors;
    EXPECT_TRUE(examine_disc(image).image);
    EXPECT_EQ(refusal_of(image), "Revs is not on this disc.");
  }
}

TEST(ExamineDisc, FindsTracksInBothCataloguesOfAWatfordDisc) {
  const Data image = watford_side({{"A", made_up_track(1)}}, {{"B", made_up_track(2)}});
  EXPECT_EQ(examine_disc(image).tracks.size(), 2U);
}

struct RebuiltDisc {
  const char* name;
  Edition edition;
  u32 program_crc;
  std::vector<int> track_ids;
};

void PrintTo(const RebuiltDisc& disc, std::ostream* out) { *out << disc.name; }

std::vector<DiscFile> files_of(const Data& side) {
  std::vector<DiscFile> files;
  for (const emu::dfs::File& file : emu::dfs::read_catalogue(side)) {
    const Bytes bytes = file.contents(side);
    files.push_back({file.name, {bytes.begin(), bytes.end()}, file.load_address});
  }
  return files;
}

class EachDisc : public testing::TestWithParam<RebuiltDisc> {
 protected:
  void SetUp() override {
    SKIP_WITHOUT_DISC(GetParam().name);
    image = read_disc(GetParam().name);
    content = content_of(image);
    for (const DiscFile& file : files_of(image))
      if (file.load_address == kTrackLoadAddress) tracks.push_back(file);
  }

  DiscFile program() const { return {"GAME", content.program}; }
  void expect_same_game(const Data& variant) const {
    EXPECT_EQ(summary(content_of(variant)), summary(content));
  }

  Data image;
  Content content{};
  std::vector<DiscFile> tracks;
};

INSTANTIATE_TEST_SUITE_P(
    Content, EachDisc,
    testing::Values(
        RebuiltDisc{"revs-acornsoft.ssd", Edition::kAcornsoft, 0xE22A0A93, {1}},
        RebuiltDisc{"revs-4tracks.ssd", Edition::kAcornsoft, 0xE22A0A93, {2, 3, 4, 5}},
        RebuiltDisc{"revs-superior.ssd", Edition::kSuperior, 0x83E95A44, {1, 2, 3, 4, 5}},
        RebuiltDisc{"revs-plus.ssd", Edition::kSuperior, 0x83E95A44, {1, 2, 3, 4, 5, 6}}));

TEST_P(EachDisc, IsRecognised) {
  EXPECT_EQ(content.edition, GetParam().edition);
  EXPECT_EQ(emu::crc32(content.program), GetParam().program_crc);
  std::vector<int> ids;
  for (const TrackFile& track : content.tracks) ids.push_back(static_cast<int>(track.id));
  EXPECT_EQ(ids, GetParam().track_ids);
}

TEST_P(EachDisc, MayBeTrimmedOrPadded) {
  const emu::dfs::File last = emu::dfs::read_catalogue(image).front();
  const std::size_t used = last.offset + last.length;
  for (const std::size_t size : {used, used + 1, std::size_t{204'800}, kMaxImageSize})
    expect_same_game(resized(image, size, 0xE5));
}

TEST_P(EachDisc, MayBeOnEitherSide) {
  for (const Data& other : {Data{}, noise(204'800), build_side({{"X", noise(50'000)}}), image}) {
    expect_same_game(interleave(image, other));
    expect_same_game(interleave(other, image));
    expect_same_game(resized(interleave(image, other), 90'001));
    expect_same_game(joined(resized(other, 204'800), image));
  }
  expect_same_game(interleave(build_side({program()}), build_side(tracks)));
}

TEST_P(EachDisc, MayBeInEitherCatalogueOfAWatfordDisc) {
  expect_same_game(watford_side({31, {"OTHER", noise(300)}}, files_of(image)));
  expect_same_game(watford_side(tracks, {program()}));
  expect_same_game(interleave({}, watford_side({program()}, tracks)));
}

TEST_P(EachDisc, MayHaveAnyNamesAddressesAndPadding) {
  for (const std::size_t track_size : {0x729, 0x738, 0x73C, 0x800}) {
    std::vector<DiscFile> files = {{"?", joined(content.program, noise(300)), 0x31900}};
    for (const DiscFile& track : tracks) files.push_back({"?", resized(track.data, track_size)});
    Data variant = build_side(files);
    std::copy_n("FSD", 3, variant.begin());  // A title is not a signature.
    expect_same_game(variant);
  }
}

TEST_P(EachDisc, MayHoldItsTracksInsideAMenuProgram) {
  Data menu = noise(333);
  for (const DiscFile& track : tracks) menu = joined(menu, resized(track.data, 0x73D));
  expect_same_game(build_side({{"MENU", menu}, program()}));
}

TEST_P(EachDisc, AnEditedBuildOfATrackIsACircuitOfItsOwn) {
  for (const DiscFile& track : tracks) {
    const TrackFile original = read_track(track.data, "");
    Data changed = track.data;
    for (const int at : {0x10, 0x311, 0x6F0, 0x719}) ++changed[at];
    changed = with_checksum(changed);
    for (const Data& build : {changed, resized(changed, kTrackSize)}) {
      const Content found = content_of(build_side({program(), {"T", build}}));
      ASSERT_EQ(found.tracks.size(), 1U);
      EXPECT_TRUE(is_new_circuit(found.tracks[0].id));
      EXPECT_EQ(found.tracks[0].data, resized(changed, kTrackSize));
    }
    const Content both = content_of(build_side({program(), {"T", changed}, track}));
    ASSERT_EQ(both.tracks.size(), 2U);
    EXPECT_EQ(both.tracks[0].id, original.id);
    EXPECT_EQ(summary(content_of(build_side({program(), track, {"T", changed}}))), summary(both));
    EXPECT_THAT(names_of(content_of(build_side({program(), {"T", with_label(changed, "Imola")}}))),
                ElementsAre("Imola"));
  }
}

TEST_P(EachDisc, ListsNewTracksLastAndOnce) {
  const DiscFile monza = {"M", with_label(made_up_track(1), "Monza")};
  const Content found =
      content_of(build_side({program(), {"SPA", made_up_track(2)}, tracks[0], monza, monza}));
  EXPECT_THAT(names_of(found), ElementsAre(read_track(tracks[0].data, "").name, "SPA", "Monza"));
}

TEST_P(EachDisc, IsRefusedWhenCutBeforeTheProgramEnds) {
  for (std::size_t size = 512; size < image.size() - 512; size += 499)
    EXPECT_THAT(refusal_of(resized(image, size)), HasSubstr("cut short")) << size;
  EXPECT_THAT(refusal_of(resized(interleave(image, {}), 50'000)), HasSubstr("cut short"));
}

TEST_P(EachDisc, IsRefusedWithoutASoundProgramAndTrack) {
  EXPECT_THAT(refusal_of(build_side(tracks)), HasSubstr("not the Revs program"));
  EXPECT_THAT(refusal_of(build_side({program()})), HasSubstr("no track"));

  Data disc = build_side({program(), tracks[0]});
  EXPECT_THAT(refusal_of(resized(disc, disc.size() - 500)), HasSubstr("cut short"));
  disc[0x105] = 8;  // Leaves only the track in the catalogue.
  EXPECT_THAT(refusal_of(disc), HasSubstr("not the Revs program"));

  DiscFile altered = program();
  ++altered.data[0x3000];
  EXPECT_THAT(refusal_of(build_side({altered, tracks[0]})), HasSubstr("\"GAME\" is damaged"));
}

TEST_P(EachDisc, NamesADamagedTrackAndPlaysTheRest) {
  Data flipped = tracks[0].data;
  flipped[0x200] ^= 1;
  for (const DiscFile& bad : {DiscFile{"BAD", flipped}, DiscFile{"BAD", Data(0x7D0), 0x70DB}}) {
    EXPECT_THAT(refusal_of(build_side({program(), bad})), HasSubstr("\"BAD\" is damaged"));
    const Finding finding = find_game(build_side({program(), bad, {"SPA", made_up_track()}}));
    EXPECT_THAT(names_of(finding.content.value_or(Content{})), ElementsAre("SPA"));
    EXPECT_THAT(finding.warning, HasSubstr("\"BAD\" is damaged"));
  }
}

}  // namespace
}  // namespace revs::content_test
