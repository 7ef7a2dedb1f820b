#include "tools/headless/cli/frame_set.hpp"

#include <algorithm>
#include <sstream>

#include "tools/headless/script/words.hpp"

namespace headless {

FrameSet::FrameSet(const std::string& list) {
  std::istringstream items(list);
  for (std::string item; std::getline(items >> std::ws, item, ',');) {
    if (item == "last") {
      has_last_ = true;
    } else {
      ranges_.push_back(parse_range(item == "all" ? "1-" : item));
    }
  }
}

FrameSet::Range FrameSet::parse_range(const std::string& item) {
  const auto number = [](const std::string& digits) {
    return parse_digits(digits, 10).value_or(0);
  };
  const std::size_t slash = item.find('/');
  const std::string span = item.substr(0, slash);
  const std::size_t dash = span.find('-');

  Range range{number(span.substr(0, dash)), UINT64_MAX, 1};
  if (slash != std::string::npos) range.step = number(item.substr(slash + 1));
  if (span.empty() && slash == 0) range.first = range.step;
  if (dash == std::string::npos && slash == std::string::npos) range.last = range.first;
  if (dash != std::string::npos && dash + 1 < span.size())
    range.last = number(span.substr(dash + 1));

  if (range.first == 0 || range.last < range.first || range.step == 0) {
    throw InputError(quote(item) +
                     " is not a choice of frames; they count from 1, as in 7, 40-60, 100-, "
                     "100-200/10, /50, last or all");
  }
  return range;
}

bool FrameSet::contains(std::uint64_t frame, bool is_last) const {
  const auto has_frame = [frame](const Range& range) {
    return frame >= range.first && frame <= range.last && (frame - range.first) % range.step == 0;
  };
  return (is_last && has_last_) || std::any_of(ranges_.begin(), ranges_.end(), has_frame);
}

}  // namespace headless
