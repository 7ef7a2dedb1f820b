// Hardware that Revs never uses: the light pen, sideways RAM, and screens of other shapes.
#include <gtest/gtest.h>

#include "tests/support/machine_rig.hpp"

namespace emu::extras_test {

using support::MachineRig;

void set_crtc(Machine& machine, u8 reg, u8 value) {
  machine.write(Machine::kCrtc, reg);
  machine.write(Machine::kCrtc + 1, value);
}

int light_pen(Machine& machine) {
  const auto read = [&machine](u8 reg) {
    machine.write(Machine::kCrtc, reg);
    return machine.read(Machine::kCrtc + 1);
  };
  return read(16) * 256 + read(17);
}

TEST(LightPen, RaisingCb2LatchesTheBeamsAddress) {
  MachineRig rig;
  Machine& machine = rig.machine();
  const auto set_cb2 = [&machine](bool high) {
    machine.write(Machine::kSystemVia + u8{Via6522::kPcr}, high ? 0xE4 : 0xC4);
  };
  rig.run_fields(3);
  // Mode 7 begins at &2800, 32 lines after sync, and has 40 addresses to ten lines.
  machine.run_until(machine.now() + (32 + 125) * 128, rig);
  set_cb2(false);
  EXPECT_EQ(light_pen(machine), 0);
  set_cb2(true);
  const int latched = light_pen(machine);
  EXPECT_NEAR(latched, 0x2800 + 12 * 40 + 32, 32);

  machine.run_until(machine.now() + 50 * 128, rig);
  set_cb2(true);
  EXPECT_EQ(light_pen(machine), latched);
  set_cb2(false);
  set_cb2(true);
  EXPECT_NEAR(light_pen(machine), 0x2800 + 17 * 40 + 32, 32);
}

u8 write_and_read(Machine& machine, u8 socket, u8 value) {
  machine.write(Machine::kRomSelect, socket);
  machine.write(0xBFFF, value);
  return machine.read(0xBFFF);
}

TEST(SidewaysRam, FillsSockets4To7OnceFitted) {
  MachineRig rig;
  Machine& machine = rig.machine();
  EXPECT_EQ(write_and_read(machine, 4, 1), 0xFF);
  machine.fit_sideways_ram();
  for (u8 socket = 0; socket < 16; ++socket)
    EXPECT_EQ(write_and_read(machine, socket, socket), socket / 4 == 1 ? socket : 0xFF);
  for (u8 socket = 4; socket < 8; ++socket) {
    machine.write(Machine::kRomSelect, socket);
    EXPECT_EQ(machine.read(0xBFFF), socket);
  }
}

TEST(SidewaysRam, AStateHoldsTheBanksThatWereWritten) {
  MachineRig rig;
  const auto state = [&rig] {
    rig.run_fields(1);
    return support::state_of(rig);
  };
  const support::Data without = state();
  rig.machine().fit_sideways_ram();
  write_and_read(rig.machine(), 5, 42);
  const support::Data with = state();
  EXPECT_EQ(with.size(), without.size() + 1 + SidewaysRam::kBankSize);

  write_and_read(rig.machine(), 5, 43);
  ASSERT_TRUE(support::load_state(rig, with));
  EXPECT_EQ(rig.machine().peek(0xBFFF), 42);
  ASSERT_TRUE(support::load_state(rig, without));
  EXPECT_EQ(write_and_read(rig.machine(), 5, 44), 0xFF);
}

TEST(Display, KnowsWhenItsScreenOverflowsARaster) {
  const auto overflows = [](u8 reg, u8 value) {
    MachineRig rig;
    set_crtc(rig.machine(), reg, value);
    return rig.machine().display().overflows(support::kTeletextRaster);
  };
  EXPECT_FALSE(overflows(Crtc6845::kHorizontalDisplayed, 40));
  EXPECT_FALSE(overflows(Crtc6845::kHorizontalDisplayed, 0));
  EXPECT_TRUE(overflows(Crtc6845::kHorizontalDisplayed, 41));
  EXPECT_TRUE(overflows(Crtc6845::kHorizontalSyncPosition, 52));
  EXPECT_TRUE(overflows(Crtc6845::kVerticalDisplayed, 26));
  EXPECT_TRUE(overflows(Crtc6845::kVerticalSyncPosition, 29));
  EXPECT_FALSE(overflows(Crtc6845::kVerticalTotal, 10)) << "one of several frames in a field";
}

}  // namespace emu::extras_test
