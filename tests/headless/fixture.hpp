#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/headless/fake_core.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/frontend/frontend.hpp"

namespace headless {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

template <typename Error>
auto fails_with(const std::string& text) {
  return testing::ThrowsMessage<Error>(HasSubstr(text));
}

// The fake core, started with no content.
struct FakeFrontend : Frontend {
  explicit FakeFrontend(Config config = {}) : Frontend(FAKE_CORE, std::move(config)) {
    EXPECT_TRUE(load_no_content());
  }

  int byte(std::size_t address) { return system_ram()[address]; }
  int word(std::size_t address) {
    return static_cast<std::int16_t>(byte(address) | byte(address + 1) << 8);
  }
};

inline std::vector<std::string> log_of(const Frontend& frontend) {
  std::vector<std::string> lines;
  for (const LogLine& line : frontend.record().log) lines.push_back(line.text);
  return lines;
}

}  // namespace headless
