// States of a released version must open in every later one. If this fails, a field has been added,
// removed or moved: raise kStateVersion, and read the old layout as well as the new.
#include <gtest/gtest.h>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
#include "revs/app/session.hpp"

namespace {

/// Notes the size of each field, and nothing of its value.
class LayoutArchive : public emu::Archive<LayoutArchive> {
 public:
  static constexpr bool kLoading = false;

  template <class T>
  void integer(T& /*value*/) {
    sizes += std::to_string(sizeof(T)) + ' ';
  }
  void bytes(emu::Bytes values) { sizes += '[' + std::to_string(values.size()) + "] "; }

  std::string sizes;
};

template <class T>
emu::u32 layout_of(T& object) {
  LayoutArchive archive;
  archive(object);
  return emu::crc32({reinterpret_cast<const emu::u8*>(archive.sizes.data()), archive.sizes.size()});
}

TEST(StateLayout, IsThatOfVersion1) {
  const auto session =
      std::make_unique<revs::Session>(std::vector<revs::Disc>{}, revs::PlaySettings{});
  revs::Link link;
  revs::SoundAligner aligner;
  EXPECT_EQ(layout_of(*session), 1809353107U);
  // These are in a state only with two players.
  EXPECT_EQ(layout_of(link), 4254406597U);
  EXPECT_EQ(layout_of(aligner), 1408551555U);
}

}  // namespace
