#include "revs/game/test_card.hpp"

#include <algorithm>
#include <array>

#include "emu/os/assembler.hpp"
#include "emu/os/builtin_os.hpp"
#include "revs/game/bbc_controls.hpp"
#include "revs/model/teletext_page.hpp"

namespace revs {
namespace {

using A = emu::Assembler;
using emu::Key;

struct Lamp {
  Key key;
  const char* label;
  const char* on_pad;
  const char* on_keys_as_buttons;
  const char* on_keyboard;
};

constexpr std::array<Lamp, 8> kLamps = {{
    {Key::kL, "Left", "<", "<", "L"},
    {Key::kSemicolon, "Right", ">", ">", ";"},
    {Key::kA, "Brake", "Y", "A", "A"},
    {Key::kS, "Throttle", "B", "Z", "S"},
    {Key::kTab, "Gear -", "L", "Q", "TAB"},
    {Key::kQ, "Gear +", "R", "W", "Q"},
    {Key::kT, "Starter", "A", "X", "T"},
    {Key::kSpace, "Start", "START", "RETURN", "SPACE"},
}};
constexpr std::array<const char*, 3> kGauges = {"Steer", "Gas", "Brake"};

constexpr int kFirstLampRow = 14;
constexpr int kFirstGaugeRow = 22;
constexpr int kGaugeColumn = 7;
constexpr int kGaugeWidth = 32;

constexpr int lamp_column(std::size_t index) { return index % 2 == 0 ? 1 : 21; }
constexpr int lamp_row(std::size_t index) {
  return kFirstLampRow + static_cast<int>(index / 2 * 2);
}

// The OS calls that the program makes.
constexpr int kOsbyteReadAnalogue = 128;
constexpr int kOsbyteTestKey = 129;

// The program's zero page.
constexpr u8 kPointer = 0x70;
constexpr u8 kMarker = 0x72;

/// The keys that do what the pad's buttons are for.
emu::Keyboard driving_keys(const Pad& pad) {
  emu::Keyboard keys;
  keys.set(Key::kL, pad.held(Button::kLeft));
  keys.set(Key::kSemicolon, pad.held(Button::kRight));
  keys.set(Key::kS, pad.held(Button::kB) || pad.held(Button::kR2));
  keys.set(Key::kA, pad.held(Button::kY) || pad.held(Button::kL2));
  keys.set(Key::kQ, pad.held(Button::kR));
  keys.set(Key::kTab, pad.held(Button::kL));
  keys.set(Key::kT, pad.held(Button::kA));
  keys.set(Key::kSpace, pad.held(Button::kStart));
  return keys;
}

void draw_card(TeletextPage page) {
  page.title("R E V S");
  page.at(0, 6).put({TeletextPage::kWhite}).text("No Revs disc is loaded.");
  page.at(0, 8).put({TeletextPage::kCyan}).text("Load your .ssd or .dsd image as");
  page.at(0, 9).put({TeletextPage::kCyan}).text("content, or put it in the folder");
  page.at(0, 10)
      .put({TeletextPage::kYellow})
      .text("revs")
      .put({TeletextPage::kCyan})
      .text("inside the system folder.");
  page.at(0, 12).put({TeletextPage::kGreen}).text("Meanwhile, try your controls:");
  for (std::size_t i = 0; i < kLamps.size(); ++i) {
    page.at(lamp_column(i), lamp_row(i))
        .put({TeletextPage::kBlue, TeletextPage::kNewBackground, TeletextPage::kWhite});
    page.at(lamp_column(i) + 17, lamp_row(i)).put({TeletextPage::kBlackBackground});
  }
  for (std::size_t i = 0; i < kGauges.size(); ++i) {
    const int row = kFirstGaugeRow + static_cast<int>(i);
    page.at(1, row).text(kGauges[i]).at(kGaugeColumn - 1, row).put({TeletextPage::kYellow});
  }
}

void label_lamps(TeletextPage page, InputStyle style) {
  constexpr int kLabelWidth = 12;
  constexpr int kColourCodes = 3;
  for (std::size_t i = 0; i < kLamps.size(); ++i) {
    const Lamp& lamp = kLamps[i];
    std::string_view control = lamp.on_pad;
    if (style == InputStyle::kKeysAsButtons) control = lamp.on_keys_as_buttons;
    if (style == InputStyle::kKeyboard) control = lamp.on_keyboard;
    const int left = lamp_column(i) + kColourCodes;
    page.at(left, lamp_row(i)).text(lamp.label);
    for (auto used = std::string_view(lamp.label).size() + control.size(); used < kLabelWidth;
         ++used)
      page.put({' '});
    page.text(control);
  }
}

void assemble_osbyte(A& code, int a, int x, int y) {
  code.op(A::kLdaImmediate, a);
  code.op(A::kLdxImmediate, x);
  code.op(A::kLdyImmediate, y);
  code.op(A::kJsr, emu::os::kOsbyte);
}

void assemble_pointer(A& code, u16 address) {
  code.op(A::kLdaImmediate, emu::low_byte(address));
  code.op(A::kStaZeroPage, kPointer);
  code.op(A::kLdaImmediate, emu::high_byte(address));
  code.op(A::kStaZeroPage, kPointer + 1);
}

void assemble_lamp(A& code, std::size_t index) {
  assemble_pointer(code, TeletextPage::address(lamp_column(index), lamp_row(index)));
  assemble_osbyte(code, kOsbyteTestKey, ~static_cast<int>(kLamps[index].key), 0xFF);
  code.op(A::kTxa);
  code.op(A::kAndImmediate, TeletextPage::kRed ^ TeletextPage::kBlue);
  code.op(A::kEorImmediate, TeletextPage::kBlue);
  code.op(A::kLdyImmediate, 0);
  code.op(A::kStaIndirectY, kPointer);
}

void assemble_gauge(A& code, int index) {
  assemble_pointer(code, TeletextPage::address(kGaugeColumn, kFirstGaugeRow + index));
  assemble_osbyte(code, kOsbyteReadAnalogue, index + 1, 0);
  code.op(A::kTya);
  code.op(A::kEorImmediate, 0xFF);
  constexpr int kByteValues = 0x100;
  for (int range = kByteValues; range > kGaugeWidth; range /= 2) code.op(A::kLsrA);
  code.op(A::kStaZeroPage, kMarker);
  code.op(A::kLdyImmediate, kGaugeWidth - 1);
  const u16 next_cell = code.here();
  code.op(A::kLdaImmediate, '-');
  code.op(A::kCpyZeroPage, kMarker);
  const u16 to_store = code.forward(A::kBne);
  code.op(A::kLdaImmediate, 0xFF);
  code.land(to_store);
  code.op(A::kStaIndirectY, kPointer);
  code.op(A::kDey);
  code.op(A::kBpl, next_cell);
}

}  // namespace

void start_test_card(emu::Machine& machine) {
  constexpr u16 kProgram = 0x1900;
  draw_card(TeletextPage(machine.ram()));
  A code(machine.ram(), 0);
  code.origin(kProgram);
  for (std::size_t i = 0; i < kLamps.size(); ++i) assemble_lamp(code, i);
  for (std::size_t i = 0; i < kGauges.size(); ++i) assemble_gauge(code, static_cast<int>(i));
  code.op(A::kJmp, kProgram);
  emu::BuiltinOs::start(machine, kProgram);
}

void feed_test_card(emu::Machine& machine, const Pad& pad, const emu::Keyboard& keyboard,
                    InputStyle style) {
  label_lamps(TeletextPage(machine.ram()), style);
  emu::Keyboard keys = driving_keys(pad);
  machine.set_keyboard(keys |= keyboard);
  const auto pedal = [](int trigger, int stick) {
    return to_analogue_port(2 * std::clamp(std::max(trigger, stick), 0, kFullTravel) - kFullTravel);
  };
  machine.set_analogue_input(0, to_analogue_port(pad.left_x));
  machine.set_analogue_input(1, pedal(pad.right_trigger, -pad.right_y));
  machine.set_analogue_input(2, pedal(pad.left_trigger, pad.right_y));
}

}  // namespace revs
