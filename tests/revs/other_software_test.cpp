// Software other than Revs, on a made-up OS that only waits. See docs/acorn.md.
#include <gmock/gmock.h>

#include "revs/app/presenter.hpp"
#include "revs/app/save_state.hpp"
#include "revs/sound/mixer.hpp"
#include "tests/support/made_up_game.hpp"
#include "tests/support/plain_settings.hpp"

namespace revs::other_software_test {

using emu::Key;
using testing::ElementsAre;
using testing::IsEmpty;

struct Bench {
  explicit Bench(const char* disc = "GAME", Profile* shared = nullptr)
      : profile(shared ? *shared : own_profile),
        session({examine_disc(support::build_side({{disc, support::as_data("x")}}))},
                {support::plain_play(), {}}, support::made_up_roms()) {
    // Mode 4, as nothing else will set the screen up.
    machine().write(emu::Machine::kUlaControl, 0x88);
    u8 reg = 0;
    for (const int value : {63, 40, 49, 0x24, 38, 0, 32, 35, 0, 7, 0x20, 8, 0x0B, 0})
      set_crtc(reg++, value);
    run(40);
  }

  emu::Machine& machine() { return session.state().race.first_seat().machine(); }

  void set_crtc(u8 reg, int value) {
    machine().write(emu::Machine::kCrtc, reg);
    machine().write(emu::Machine::kCrtc + 1, emu::low_byte(value));
  }

  void run(int frames = 1) {
    emu::SilentLog log;
    while (frames-- > 0) frame = session.run_frame(controls, profile, nullptr, log);
  }

  void tap(std::initializer_list<Button> buttons) {
    for (const Button button : buttons) keys_while_holding(button);
  }

  std::vector<Key> keys_while_holding(Button button) {
    controls.pads[0].buttons = mask(button);
    run(2);
    std::vector<Key> down;
    for (u8 key = 0; key < 0x80; ++key) {
      if (machine().keyboard().pressed(Key{key})) down.push_back(Key{key});
    }
    controls.pads[0].buttons = 0;
    run(4);
    return down;
  }

  Picture picture() {
    presenter.configure(support::plain_output());
    return presenter.draw(session, frame, profile);
  }

  std::vector<std::string> menu_labels() const {
    const MenuPage page = session.state().menu.page(session.menu_facts(profile));
    std::vector<std::string> labels;
    for (const Page::Row& row : page.list.rows()) labels.emplace_back(row.label.view());
    return labels;
  }

  Profile own_profile;
  Profile& profile;
  Session session;
  Presenter presenter;
  Controls controls;
  Frame frame;
};

TEST(OtherSoftware, ButtonsPressTheCommonestKeys) {
  const auto bench = std::make_unique<Bench>();
  for (const auto& [button, key] : {std::pair{Button::kLeft, Key::kZ},
                                    {Button::kRight, Key::kX},
                                    {Button::kUp, Key::kColon},
                                    {Button::kDown, Key::kSlash},
                                    {Button::kB, Key::kReturn},
                                    {Button::kA, Key::kSpace}})
    EXPECT_THAT(bench->keys_while_holding(button), ElementsAre(key));
  for (const Button button : {Button::kX, Button::kY, Button::kL, Button::kR2})
    EXPECT_THAT(bench->keys_while_holding(button), IsEmpty());
}

TEST(OtherSoftware, AButtonThatClosesAMenuPressesNoKey) {
  const auto bench = std::make_unique<Bench>();
  for (const auto& [opens, closes] : {std::pair{Button::kStart, Button::kA},
                                      {Button::kStart, Button::kB},
                                      {Button::kSelect, Button::kB}}) {
    bench->tap({opens});
    EXPECT_THAT(bench->keys_while_holding(closes), IsEmpty());
    EXPECT_EQ(bench->session.mode(), Mode::kPlaying);
  }
}

TEST(OtherSoftware, TheKeyboardPutsAKeyOnAButtonForThatDiscAlone) {
  const auto bench = std::make_unique<Bench>();
  bench->tap({Button::kSelect, Button::kR});  // the cursor starts on Q
  EXPECT_EQ(bench->session.state().typist.task, Typist::Task::kAwaitingButton);
  EXPECT_THAT(bench->keys_while_holding(Button::kB), IsEmpty());
  bench->tap({Button::kRight, Button::kA, Button::kUp, Button::kB});
  const auto expect_keys = [](Bench& it, Key b, Key up) {
    EXPECT_THAT(it.keys_while_holding(Button::kB), ElementsAre(b));
    EXPECT_THAT(it.keys_while_holding(Button::kUp), ElementsAre(up));
  };
  expect_keys(*bench, Key::kQ, Key::kW);

  const auto next_day = std::make_unique<Profile>();
  const Span<u8> saved = bench->profile.save_ram();
  std::copy(saved.begin(), saved.end(), next_day->save_ram().begin());
  expect_keys(*std::make_unique<Bench>("GAME", next_day.get()), Key::kQ, Key::kW);
  expect_keys(*std::make_unique<Bench>("OTHER", next_day.get()), Key::kReturn, Key::kColon);

  // A netplay guest has the host's state, and not the save file.
  std::vector<u8> state(kStateSize);
  ASSERT_TRUE(save_state(bench->session, state));
  const auto guest = std::make_unique<Bench>();
  ASSERT_EQ(load_state(guest->session, *std::make_unique<Session>(guest->session), state), "");
  expect_keys(*guest, Key::kQ, Key::kW);
}

TEST(OtherSoftware, AKeyComesOffItsButtonAndTheUsualOnesComeBack) {
  const auto bench = std::make_unique<Bench>();
  bench->tap({Button::kSelect, Button::kL, Button::kA, Button::kL, Button::kSelect});
  EXPECT_EQ(bench->session.mode(), Mode::kTyping) << "Select only cancels";
  bench->tap({Button::kA, Button::kA, Button::kSelect});
  EXPECT_THAT(bench->keys_while_holding(Button::kA), IsEmpty());
  bench->tap({Button::kStart, Button::kDown, Button::kDown, Button::kA, Button::kY, Button::kB});
  EXPECT_THAT(bench->keys_while_holding(Button::kA), ElementsAre(Key::kSpace));
}

TEST(OtherSoftware, ThePauseMenuHasOnlyWhatApplies) {
  const auto bench = std::make_unique<Bench>();
  bench->tap({Button::kStart, Button::kX});
  EXPECT_THAT(bench->menu_labels(), ElementsAre("RESUME", "KEYBOARD", "BUTTON KEYS",
                                                "BOOT THE DISC", "SETTINGS", "HOME"));
  bench->tap({Button::kDown});
  EXPECT_THAT(bench->keys_while_holding(Button::kA), IsEmpty());
  EXPECT_THAT(bench->keys_while_holding(Button::kA), ElementsAre(Key::kQ));

  const Cycles before = bench->machine().now();
  bench->tap({Button::kStart, Button::kDown, Button::kDown, Button::kDown, Button::kA});
  EXPECT_LT(bench->machine().now(), before);
}

TEST(OtherSoftware, ThePictureGrowsWhileTheScreenWouldNotFit) {
  const auto bench = std::make_unique<Bench>();
  const auto lit_width = [&bench] {
    const Picture picture = bench->picture();
    EXPECT_EQ(picture.width, bench->presenter.plan(bench->session).geometry().width);
    const Pixel* const row = picture.row(picture.height / 2);
    return std::pair<int, int>(picture.width, std::count(row, row + picture.width, colour::kWhite));
  };
  EXPECT_EQ(lit_width(), std::pair(672, 40 * 16));
  bench->set_crtc(emu::Crtc6845::kHorizontalDisplayed, 46);
  bench->set_crtc(emu::Crtc6845::kHorizontalSyncPosition, 52);
  bench->run(5);
  EXPECT_EQ(lit_width(), std::pair(672, 672));
  bench->run(10);
  EXPECT_EQ(lit_width(), std::pair(832, 46 * 16));
  bench->set_crtc(emu::Crtc6845::kHorizontalDisplayed, 40);
  bench->set_crtc(emu::Crtc6845::kHorizontalSyncPosition, 49);
  bench->run(15);
  EXPECT_EQ(lit_width(), std::pair(672, 40 * 16));
}

TEST(OtherSoftware, OnlyWhatWouldClipIsTurnedDown) {
  EXPECT_EQ(Mixer::safe_volume(32767 / 3), 100);
  for (int peak = 32767 / 3 + 1; peak <= 32768; peak += 7) {
    const std::array<i16, 1> sample = {static_cast<i16>(-peak)};
    OutputSettings settings;
    settings.volume = Mixer::safe_volume(peak);
    static Mixer mixer;
    ASSERT_NEAR(mixer.mix({Span<const i16>(sample)}, settings)[0], -31'400, 620) << peak;
  }
}

}  // namespace revs::other_software_test
