// Devices are plugged in, used, swapped and unplugged at random, on any port. Whichever one is left
// must be able to drive, and to reach the menu.
#include <gtest/gtest.h>

#include <random>

#include "tests/stand_in/rig.hpp"
#include "tests/stand_in/twin.hpp"

namespace stand_in::swapping_test {
namespace {

constexpr int kPorts = 4;

/// Script lines that work a device. A # stands for its port.
struct Device {
  int id;
  const char* choose;  // the first item of a page
  const char* pause;
  const char* throttle;
  const char* steer_left;
};

constexpr std::array<Device, 5> kDevices = {{
    {1, "tap pad#.a", "tap pad#.start", "hold pad#.b", "hold pad#.left"},
    {5, "tap pad#.a", "tap pad#.start", "axis pad#.right_y -100%", "axis pad#.left_x -100%"},
    {517, "tap pad#.a", "tap pad#.start", "axis pad#.r2 100%", "axis pad#.left_x -100%"},
    {2, "tap mouse.left", "tap mouse.middle", "hold mouse.left", "axis mouse.x -100"},
    {6, "touch 15% 26%; wait 3; lift; wait 3", "touch 7% 45%; wait 3; lift; wait 3",
     "touch 90% 80%", "touch finger 2 5% 80%"},
}};

void work(Rig& rig, int port, std::string lines) {
  std::replace(lines.begin(), lines.end(), '#', static_cast<char>('1' + port));
  rig.play(lines);
}

void plug(Rig& rig, int port, int id) {
  work(rig, port, "device pad# " + std::to_string(id) + "; wait 2");
}

class Swapping : public testing::TestWithParam<int> {};

TEST_P(Swapping, LeavesADeviceThatCanDriveAndReachTheMenu) {
  std::mt19937 random(static_cast<unsigned>(GetParam()));
  const auto any_device = [&]() -> const Device& { return kDevices[random() % kDevices.size()]; };
  const auto any_port = [&] { return static_cast<int>(random() % kPorts); };

  Rig rig(Options{{"revs_start", "home"}});
  const bool in_race = GetParam() % 2 == 0;
  if (in_race) {
    rig.choose("QUICK RACE > START RACE");
    rig.wait_for_cockpit();
  }
  for (int change = 0; change < 6; ++change) {
    const int port = any_port();
    const Device& device = any_device();
    plug(rig, port, device.id);
    // Some are pulled out while they are being held.
    if (rig.menu().title.empty()) work(rig, port, device.steer_left + std::string("; wait 6"));
    if (random() % 2 == 0) plug(rig, port, RETRO_DEVICE_NONE);
    rig.play("release all; wait 2");
  }

  const int port = any_port();
  const Device& device = any_device();
  SCOPED_TRACE("device " + std::to_string(device.id) + " in port " + std::to_string(port + 1));
  for (int each = 0; each < kPorts; ++each)
    plug(rig, each, each == port ? device.id : RETRO_DEVICE_NONE);

  for (int page = 0; page < 2 && !rig.menu().title.empty(); ++page) work(rig, port, device.choose);
  rig.wait_for_cockpit();
  EXPECT_EQ(rig.twin().session.race().size(), 1);
  work(rig, port, device.throttle + std::string(";") + device.steer_left + "; wait 30");
  EXPECT_EQ(rig[kPedalState], 1) << "the throttle";
  EXPECT_LT(rig.steering(), -0x500);
  rig.play("release all; wait 2");
  work(rig, port, device.pause);
  EXPECT_EQ(rig.menu().title, "PAUSED");
}

INSTANTIATE_TEST_SUITE_P(Seeds, Swapping, testing::Range(0, 60));

}  // namespace
}  // namespace stand_in::swapping_test
