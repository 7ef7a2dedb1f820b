// The part of Presenter that draws what goes over any view, and over other software: the caption,
// the menu, the keyboard and a touch screen's buttons.
#include "revs/app/presenter.hpp"
#include "revs/model/teletext_page.hpp"
#include "revs/race/live_scene.hpp"
#include "revs/render/ui/hints.hpp"
#include "revs/render/ui/keyboard_drawing.hpp"
#include "revs/render/ui/menu_drawing.hpp"
#include "revs/render/ui/page_parts.hpp"
#include "revs/render/ui/touch_overlay.hpp"

namespace revs {
namespace {

bool cursor_is_low(const emu::Display& display) {
  using Crtc = emu::Crtc6845;
  const Crtc& crtc = display.crtc();
  const int offset = emu::word(crtc.reg(Crtc::kCursorLow), crtc.reg(Crtc::kCursorHigh)) -
                     emu::word(crtc.reg(Crtc::kStartAddressLow), crtc.reg(Crtc::kStartAddressHigh));
  const int cells = crtc.reg(Crtc::kHorizontalDisplayed) * crtc.reg(Crtc::kVerticalDisplayed);
  return (offset & (display.ula().teletext() ? 0x3FF : 0x3FFF)) >= cells / 2;
}

// A prompt that the game's own keys answered stays current until the cockpit's first tick.
bool is_at_teletext_prompt(const SessionState& state, int player) {
  const Seat& seat = state.race[player].seat();
  return state.is_playing() && seat.game().prompt() != Prompt::kNone &&
         !seat.game().quick_starting() && seat.machine().display().ula().teletext();
}

bool has_pointing_device(const Adapter& adapter) {
  return adapter.port_with(Device::kTouch) || adapter.port_with(Device::kMouse);
}

}  // namespace

Text Presenter::caption_for(const Subject& subject, int player) {
  const Race& race = subject.state.race;
  if (!subject.state.is_playing()) return {};
  const Advice advice = subject.plan.settings.hints ? race[player].advice() : Advice::kNone;
  if (advice != Advice::kNone) return hint_for(advice, subject.state.inputs.style);
  const std::optional<Awaited> awaited = race.long_awaited();
  if (!awaited || awaited->player == player) return {};
  return hint_for(awaited->reason, race[awaited->player].seat().player_name());
}

bool Presenter::has_overlay(const Subject& subject) {
  const SessionState& state = subject.state;
  return state.shows_menu() || state.mode == Mode::kTyping ||
         has_pointing_device(state.inputs.adapter) ||
         is_at_teletext_prompt(state, subject.plan.watched) ||
         !caption_for(subject, subject.plan.watched).empty();
}

// On one of the game's teletext pages, the legend takes the place of the last row.
void Presenter::draw_over_view(const Subject& subject, int player, bool is_teletext,
                               const Picture& picture) {
  const SessionState& state = subject.state;
  if (is_teletext && is_at_teletext_prompt(state, player)) {
    const ui::Graphics gfx = page_graphics(picture);
    const int top = picture.height - gfx.px(ui::kTextRow);
    const int last_row =
        std::min(picture.height * (TeletextPage::kRows - 1) / TeletextPage::kRows, top + gfx.px(3));
    gfx.box({0, last_row, picture.width, picture.height - last_row}, 0);
    if (state.mode != Mode::kTyping)
      ui::draw_legend(gfx, legend_for(subject.session.seat(player).game().prompt()),
                      state.inputs.style, top);
  }
  ui::draw_caption(hud_graphics(picture), caption_for(subject, player));
}

void Presenter::draw_over_all(const Subject& subject, const Picture& picture) {
  const SessionState& state = subject.state;
  const ui::Graphics gfx = page_graphics(picture);
  if (state.shows_menu()) return draw_menu(subject, picture);

  if (state.mode == Mode::kTyping) {
    // On its teletext pages the game asks its questions in the lower half.
    const Seat& seat = subject.session.seat();
    const bool at_top = seat.runs_other_software() ? cursor_is_low(seat.machine().display())
                                                   : !subject.plan.shows(View::kRemastered);
    ui::draw_keyboard(gfx, state.typist,
                      seat.runs_other_software() ? &state.other_software.pad_keys : nullptr, at_top,
                      state.inputs.style);
  }
  const Adapter& adapter = state.inputs.adapter;
  const auto& pads = adapter.adapted().pads;
  if (const std::optional<int> touch = adapter.port_with(Device::kTouch))
    ui::draw_touch_pad(gfx, adapter.use(*touch) == Adapter::Use::kCar, pads[*touch]);
  if (const std::optional<int> mouse = adapter.port_with(Device::kMouse);
      mouse && adapter.use(*mouse) == Adapter::Use::kCar)
    ui::draw_mouse_wheel(gfx, pads[*mouse].left_x);
}

void Presenter::draw_menu(const Subject& subject, const Picture& picture) {
  const Session& session = subject.session;
  const InputStyle style = subject.state.inputs.style;
  const MenuPage page = subject.state.menu.page(session.menu_facts(subject.profile));
  const ui::Graphics gfx = page_graphics(picture);
  if (session.mode() == Mode::kPaused && page.dims_view) gfx.dim();
  if (page.circuit == CircuitId::kNone) return ui::draw_menu(gfx, page, style, menu_map_, nullptr);

  const Game& game = session.seat().game();
  const Scene scene = game.on_track() && game.circuit() == page.circuit
                          ? live_scene(session.race(), 0, subject.plan.settings.smooth)
                          : director_.demonstration(session, page.circuit);
  ui::draw_menu(gfx, page, style, menu_map_, &scene);
}

}  // namespace revs
