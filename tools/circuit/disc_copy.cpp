#include "tools/circuit/disc_copy.hpp"

#include <algorithm>

#include "revs/disc/content.hpp"
#include "tools/circuit/files.hpp"
#include "tools/circuit/point.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {
namespace {

using emu::Bytes;
using emu::DiscImage;
using emu::dfs::kSectorSize;

std::string upper_case(std::string text) {
  for (char& letter : text) {
    if (letter >= 'a' && letter <= 'z') letter = static_cast<char>(letter - 'a' + 'A');
  }
  return text;
}

const revs::TrackFile& choose_track(const revs::Disc& disc, const std::string& unwanted) {
  const std::string start = upper_case(unwanted.empty() ? "Silverstone" : unwanted);
  std::string names;
  for (const revs::TrackFile& track : disc.tracks) {
    if (upper_case(track.name).rfind(start, 0) == 0) return track;
    names += (names.empty() ? "" : ", ") + track.name;
  }
  if (unwanted.empty()) return disc.tracks.back();
  throw Refusal("it has no track " + in_quotes(unwanted) + ", only " + names);
}

/// Changes bytes of one side in an image of either layout.
class SideEditor {
 public:
  SideEditor(const revs::Disc& disc, int side, Bytes original, std::vector<emu::u8>& image)
      : side_(disc.image->side(side)), number_(side), image_(image) {
    const Bytes first = disc.image->side(0);
    const DiscImage sequential(original, DiscImage::Layout::kSequential);
    interleaved_ = !std::equal(first.begin(), first.end(), sequential.side(0).begin(),
                               sequential.side(0).end());
    // The second side of a sequential image begins where the first one's data ends.
    second_side_at_ = first.size();
  }

  /// Returns whether the old track was on this side.
  bool replace_track(const revs::TrackFile& old, Bytes track) {
    bool found = false;
    for (const emu::dfs::File& file : emu::dfs::read_catalogue(side_)) {
      const Bytes contents = file.contents(side_);
      const emu::u8* const at =
          std::search(contents.begin(), contents.end(), old.data.begin(), old.data.end());
      if (at == contents.end()) continue;
      found = true;
      // A file owns the whole of its last sector, so it can grow to hold a longer name.
      const std::size_t start = at - contents.begin();
      const std::size_t room = (file.length + kSectorSize - 1) / kSectorSize * kSectorSize - start;
      const Bytes fitted = track.subspan(0, room);
      write(file.offset + start, fitted);
      if (start + fitted.size() > file.length) set_length(file, start + fitted.size());
    }
    return found;
  }

  /// Changes the name inside the strings of any BASIC program. The program's lines must keep their
  /// lengths, so the new name is cut or padded. Returns it, or nothing if there was none to change.
  std::string rename_in_menus(const std::string& old_name, const std::string& new_name) {
    const std::string old_text = upper_case(old_name);
    std::string shown;
    for (const emu::dfs::File& file : emu::dfs::read_catalogue(side_)) {
      const Bytes contents = file.contents(side_);
      const std::string program(contents.begin(), contents.end());
      if (program.empty() || program[0] != '\r') continue;  // Every line of BASIC starts with this.
      for (std::size_t at = program.find(old_text); at != std::string::npos;
           at = program.find(old_text, at + 1)) {
        const std::size_t open = program.find_last_not_of(' ', at - 1);
        const std::size_t close = program.find_first_not_of(' ', at + old_text.size());
        if (close == std::string::npos || program[open] != '"' || program[close] != '"') continue;
        if (is_file_name(old_text)) continue;
        std::string text = upper_case(new_name);
        // The menu of Revs 4 Tracks loads the file that is named by an item's first letter.
        const std::string initial = old_text.substr(0, 1);
        if (is_file_name(initial) && text.rfind(initial, 0) != 0) text.insert(0, initial + ": ");
        std::replace(text.begin(), text.end(), '"', '\'');  // A quote would end the string.
        text.resize(close - at, ' ');
        write(file.offset + at, bytes_of(text));
        shown = trimmed(text);
      }
    }
    return shown;
  }

 private:
  /// A string that names a file is for loading it, and must stay.
  bool is_file_name(const std::string& text) const {
    const std::vector<emu::dfs::File> files = emu::dfs::read_catalogue(side_);
    return std::any_of(files.begin(), files.end(),
                       [&](const emu::dfs::File& file) { return upper_case(file.name) == text; });
  }

  void write(std::size_t offset, Bytes bytes) {
    constexpr std::size_t kTrack = DiscImage::kTrackSize;
    for (const emu::u8 byte : bytes) {
      const std::size_t at = interleaved_
                                 ? (offset / kTrack * 2 + number_) * kTrack + offset % kTrack
                                 : number_ * second_side_at_ + offset;
      if (at >= image_.size()) image_.resize((at / kSectorSize + 1) * kSectorSize);
      image_[at] = byte;
      ++offset;
    }
  }

  /// The second sector of a catalogue has eight bytes for each file: its length is in bytes 4 and
  /// 5, and its first sector in byte 7 and the low bits of byte 6.
  void set_length(const emu::dfs::File& file, std::size_t length) {
    const std::size_t end = std::min(emu::dfs::catalogue_size(side_), side_.size());
    for (std::size_t entry = kSectorSize; entry + 8 <= end; entry += 8) {
      if (entry / kSectorSize % 2 == 0 || entry % kSectorSize == 0) continue;
      const std::size_t sector = (side_[entry + 6] & 3) << 8 | side_[entry + 7];
      const std::size_t old_length = side_[entry + 5] << 8 | side_[entry + 4];
      if (sector * kSectorSize != file.offset || old_length != file.length) continue;
      const std::vector<emu::u8> word = {static_cast<emu::u8>(length),
                                         static_cast<emu::u8>(length >> 8)};
      write(entry + 4, word);
    }
  }

  Bytes side_;
  std::size_t number_;
  std::vector<emu::u8>& image_;
  bool interleaved_ = false;
  std::size_t second_side_at_ = 0;
};

}  // namespace

DiscCopy copy_disc_with_track(Bytes image, const std::string& image_name, Bytes track,
                              const std::string& unwanted) {
  const revs::Disc disc = revs::examine_disc(image, image_name);
  if (disc.tracks.empty()) throw Refusal(disc.problem);
  const revs::TrackFile& old = choose_track(disc, unwanted);

  // The label is written afresh, which drops any padding that the file has gathered.
  const revs::TrackFile fresh = revs::read_track(track, "");
  const std::string file =
      std::string(fresh.data.begin(), fresh.data.end()) + "REVS" + fresh.name + '\r';

  DiscCopy copy{{image.begin(), image.end()}, old.name, "", disc.tracks.size()};
  for (int side = 0; side < DiscImage::kSides; ++side) {
    SideEditor editor(disc, side, image, copy.image);
    if (editor.replace_track(old, bytes_of(file)))
      copy.menu_name = editor.rename_in_menus(old.name, fresh.name);
  }

  const revs::Disc result = revs::examine_disc(copy.image, image_name);
  const bool has_track =
      std::any_of(result.tracks.begin(), result.tracks.end(),
                  [&](const revs::TrackFile& each) { return each.id == fresh.id; });
  if (!has_track || result.edition != disc.edition)
    throw Refusal("its files overlap or are laid out oddly, so the track cannot be replaced");
  return copy;
}

}  // namespace circuit
