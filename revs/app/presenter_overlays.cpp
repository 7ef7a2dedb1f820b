// The part of Presenter that draws what goes over any view, and over other software: the caption,
// the menu, the keyboard and a touch screen's buttons.
#include "revs/app/presenter.hpp"
#include "revs/model/teletext_page.hpp"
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

// A prompt that was answered with the game's own keys stays current until the first tick on the
// track, so check the screen mode too.
bool is_at_teletext_prompt(const SessionState& state, int player) {
  const Seat& seat = state.race[player].seat();
  return state.is_playing() && seat.game().prompt() != Prompt::kNone &&
         !seat.game().quick_starting() && seat.machine().display().ula().teletext();
}

bool has_pointing_device(const Adapter& adapter) {
  return adapter.port_with(Device::kTouch) || adapter.port_with(Device::kMouse);
}

}  // namespace

Text Presenter::caption_for(const DrawContext& context, int player) {
  const Race& race = context.state.race;
  if (!context.state.is_playing()) return {};
  const Advice advice = context.plan.settings.hints ? race[player].advice() : Advice::kNone;
  if (advice != Advice::kNone) return hint_for(advice, context.state.inputs.style);
  const std::optional<Awaited> awaited = race.long_awaited();
  if (!awaited || awaited->player == player) return {};
  return hint_for(awaited->reason, race[awaited->player].seat().player_name());
}

bool Presenter::has_overlay(const DrawContext& context) {
  const SessionState& state = context.state;
  return state.shows_menu() || state.mode == Mode::kTyping ||
         has_pointing_device(state.inputs.adapter) ||
         is_at_teletext_prompt(state, context.plan.watched) ||
         !caption_for(context, context.plan.watched).empty();
}

// On one of the game's teletext pages, the legend takes the place of the last row.
void Presenter::draw_over_view(const DrawContext& context, int player, bool is_teletext,
                               const Picture& picture) {
  const SessionState& state = context.state;
  if (is_teletext && is_at_teletext_prompt(state, player)) {
    const ui::Graphics gfx = page_graphics(picture);
    // At the smallest scale a letter's cell reaches a pixel below its box, and a letter is left
    // out unless all of its cell is in the picture.
    const int top = picture.height - std::max(gfx.px(ui::kTextRow), ui::kTextRow + 1);
    const int last_row =
        std::min(picture.height * (TeletextPage::kRows - 1) / TeletextPage::kRows, top + gfx.px(3));
    gfx.box({0, last_row, picture.width, picture.height - last_row}, 0);
    if (state.mode != Mode::kTyping)
      ui::draw_legend(gfx, legend_for(context.session.seat(player).game().prompt()),
                      state.inputs.style, top);
  }
  ui::draw_caption(hud_graphics(picture), caption_for(context, player));
}

void Presenter::draw_over_all(const DrawContext& context, const Picture& picture) {
  const SessionState& state = context.state;
  const ui::Graphics gfx = page_graphics(picture);
  if (state.shows_menu()) return draw_menu(context, picture);

  if (state.mode == Mode::kTyping) {
    // On its teletext pages the game asks its questions in the lower half.
    const Seat& seat = context.session.seat();
    const bool at_top = seat.runs_other_software() ? cursor_is_low(seat.machine().display())
                                                   : !context.plan.shows(View::kRemastered);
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
    ui::draw_mouse_steering(gfx, pads[*mouse].left_x);
}

void Presenter::draw_menu(const DrawContext& context, const Picture& picture) {
  const Session& session = context.session;
  const InputStyle style = context.state.inputs.style;
  MenuFacts facts = session.menu_facts(context.profile);
  const CircuitId circuit = context.state.menu.shown_circuit(facts);
  const Game& game = session.seat().game();
  std::optional<Scene> scene;
  if (game.on_track() && game.circuit() == circuit) {
    scene.emplace(Director::live(session, 0, context.plan.settings, context.profile));
  } else if (circuit != CircuitId::kNone && context.state.page_fade.brightness() > Fraction{}) {
    // The map comes a frame after the scenery, as both are slow to draw the first time.
    scene.emplace(director_.demonstration(session, circuit));
  }
  if (scene) {
    facts.ideal_lap = director_.ideal_lap(session, circuit);
    facts.lap_metres = scene->circuit.length() * kSegmentLength / kGroundMetre;
  }

  const MenuPage page = context.state.menu.page(facts);
  const ui::Graphics gfx = page_graphics(picture);
  if (session.mode() == Mode::kPaused && page.dims_view) gfx.dim();
  ui::draw_menu(gfx, page, style, menu_map_, scene ? &*scene : nullptr);
}

}  // namespace revs
