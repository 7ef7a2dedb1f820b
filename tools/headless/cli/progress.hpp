// Progress messages for the long runs of revs-headless.
#pragma once

#include <chrono>
#include <cstdint>
#include <ostream>
#include <string>

namespace headless {

// Says where a long run has got to, every few seconds. A short run says nothing.
class Progress {
 public:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::seconds kInterval{3};

  explicit Progress(std::ostream& out, Clock::time_point now = Clock::now())
      : out_(out), due_(now + kInterval) {}

  // `total` is 0 if it is not known.
  void update(const char* activity, std::uint64_t frame, std::uint64_t total,
              Clock::time_point now = Clock::now()) {
    if (now < due_) return;
    due_ = now + kInterval;
    out_ << activity << ": frame " << frame;
    if (total != 0) out_ << " of " << total << " (" << frame * 100 / total << "%)";
    out_ << '\n';
  }

 private:
  std::ostream& out_;
  Clock::time_point due_;
};

}  // namespace headless
