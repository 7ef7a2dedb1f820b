#include "tests/released/exceptions.hpp"

#include <fnmatch.h>

#include "tools/headless/script/words.hpp"

namespace released {

Exceptions::Exceptions(std::string_view text, const std::string& name) {
  headless::for_each_line(text, name, [this](headless::Words& words, unsigned /*line*/) {
    Exception& exception = exceptions_.emplace_back();
    exception.fault = words.take("the fault's name");
    exception.runs = words.take("the runs");
    exception.first_frame = words.take_number("the first frame");
    exception.last_frame = words.take_number("the last frame");
    for (std::size_t output = 0; output < kOutputs; ++output)
      exception.outputs[output] = words.accept(kOutputNames[output]);
    if (exception.outputs.none())
      throw headless::InputError("expected some of picture, sound, ram and rumble, in that order");
    if (words.accept("pixels")) exception.most_pixels = words.take_number("a count of pixels");
  });
}

bool Exceptions::allow(const Difference& difference) {
  bool allowed = false;
  for (Exception& exception : exceptions_) {
    if (fnmatch(exception.runs.c_str(), difference.run.c_str(), 0) == 0 &&
        difference.frame >= exception.first_frame && difference.frame <= exception.last_frame &&
        exception.outputs[difference.output] && difference.pixels <= exception.most_pixels) {
      allowed = exception.used = true;
    }
  }
  return allowed;
}

std::vector<std::string> Exceptions::unused() const {
  std::vector<std::string> faults;
  for (const Exception& exception : exceptions_) {
    if (!exception.used) faults.push_back(exception.fault);
  }
  return faults;
}

}  // namespace released
