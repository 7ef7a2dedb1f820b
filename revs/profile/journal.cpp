#include "revs/profile/journal.hpp"

#include <algorithm>

namespace revs {
namespace {

constexpr std::size_t kRoomForChunks = SaveFile::kSize - FileHeader::kSize;

// Enough for two players' best laps and a burst of settings, so that no frame has to allocate.
constexpr std::size_t kUsualEntries = 256;
constexpr std::size_t kUsualData = std::size_t{64} * 1024;

}  // namespace

Journal::Journal() : kept_(kRoomForChunks), present_(kRoomForChunks) {
  entries_.reserve(kUsualEntries);
  data_.reserve(kUsualData);
}

bool Journal::read_file() {
  if (!file_.has_been_replaced()) return false;
  file_.read(kept_);
  // Pending chunks were worked out from the previous file, so drop them. Only pending removals
  // still apply.
  const auto has_data = [](const Entry& entry) { return entry.size > 0; };
  entries_.erase(std::remove_if(entries_.begin(), entries_.end(), has_data), entries_.end());
  data_.clear();
  rebuild_present();
  return true;
}

bool Journal::put(const Chunk& chunk) {
  if (!SaveFile::has_room(present_, chunk)) return false;
  const int wait = event_ != kLasting && frames_at_risk_ > 0 ? rollback_frames_ : 0;
  entries_.push_back({event_, wait, chunk.tag, chunk.key, chunk.data.size()});
  data_.insert(data_.end(), chunk.data.begin(), chunk.data.end());
  ++revision_;
  return present_.put(chunk);
}

void Journal::roll_back_to(u32 count) {
  const std::size_t before = entries_.size();
  std::size_t offset = data_.size();
  for (std::size_t i = before; i-- > 0;) {
    const auto size = static_cast<std::ptrdiff_t>(entries_[i].size);
    offset -= entries_[i].size;
    if (entries_[i].event <= count) continue;
    const auto first = data_.begin() + static_cast<std::ptrdiff_t>(offset);
    data_.erase(first, first + size);
    entries_.erase(entries_.begin() + static_cast<std::ptrdiff_t>(i));
  }
  if (entries_.size() != before) rebuild_present();
}

void Journal::confirm() {
  for (Entry& entry : entries_) {
    entry.event = kLasting;
    entry.frames_to_wait = 0;
  }
}

void Journal::end_frame() {
  keep_confirmed();
  for (Entry& entry : entries_) entry.frames_to_wait = std::max(entry.frames_to_wait - 1, 0);
  frames_at_risk_ = std::max(frames_at_risk_ - 1, 0);
}

void Journal::keep_confirmed() {
  bool file_changes = false;
  std::ptrdiff_t count = 0;
  std::size_t offset = 0;
  for (const Entry& entry : entries_) {
    if (entry.frames_to_wait > 0) break;
    const Chunk chunk = {entry.tag, entry.key, Bytes(data_).subspan(offset, entry.size)};
    file_changes = file_changes || (belongs_in_file(chunk) && kept_.differs(chunk));
    kept_.put(chunk);
    offset += entry.size;
    ++count;
    ++revision_;
  }
  entries_.erase(entries_.begin(), entries_.begin() + count);
  data_.erase(data_.begin(), data_.begin() + static_cast<std::ptrdiff_t>(offset));
  if (file_changes) file_.write(kept_);
}

void Journal::rebuild_present() {
  present_ = kept_;
  std::size_t offset = 0;
  for (const Entry& entry : entries_) {
    present_.put({entry.tag, entry.key, Bytes(data_).subspan(offset, entry.size)});
    offset += entry.size;
  }
  ++revision_;
}

void Journal::replace_file() {
  file_.allow_overwrite();
  file_.write(kept_);
}

bool Journal::take_request_to_replace_file() {
  if (file_.health() == SaveFile::Health::kUsable || !kept_.find(kFreshStartChunk, 0)) return false;
  kept_.put({kFreshStartChunk, 0, {}});
  rebuild_present();
  return true;
}

}  // namespace revs
