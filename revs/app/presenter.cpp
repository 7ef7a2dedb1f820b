#include "revs/app/presenter.hpp"

#include <algorithm>
#include <utility>

#include "revs/render/menu_page.hpp"
#include "revs/render/prompt_hint.hpp"

namespace revs {
namespace {

void black_out(const Picture& picture) {
  for (int y = 0; y < picture.height; ++y)
    fill_pixels(picture.row(y), picture.width, colour::kBlack);
}

}  // namespace

void Presenter::configure(const OutputSettings& settings) {
  settings_ = settings;
  lay_out();
}

void Presenter::follow(const Session& session) {
  const bool two = session.settings().two_players || session.machines() > 1;
  if (std::exchange(may_split_, two) != two) lay_out();
}

void Presenter::lay_out() {
  const bool split = may_split_ && settings_.watch == Watch::kBoth;
  layout_ = Layout::of(settings_.aspect, std::max(settings_.lines, split ? 480 : 0));
  const int original_size = split ? kGameRaster.width() * kGameRaster.height() : 0;
  pixels_.resize(settings_.enhanced ? layout_.width * layout_.height : original_size);
  if (!settings_.enhanced) return;
  whole_cockpit_.set_layout(layout_);
  if (split) half_cockpit_.set_layout(layout_.half());
}

bool Presenter::splits(const Session& session) const {
  return session.machines() > 1 && settings_.watch == Watch::kBoth;
}

int Presenter::watched_player(const Session& session) const {
  return session.machines() > 1 && settings_.watch == Watch::kSecond ? 1 : 0;
}

Geometry Presenter::geometry(const Session& session) const {
  const bool other_software = session.seat().runs_other_software();
  const emu::Raster& raster = other_software ? kFullRaster : kGameRaster;
  const int max_width = Layout::of(Aspect::k32To9, layout_.height).width;
  const int max_height = std::max(layout_.height, kFullRaster.height());
  if (settings_.enhanced && !other_software) {
    return {layout_.width, layout_.height, max_width, max_height, layout_.width, layout_.height};
  }
  // A 4:3 PAL picture is 52 microseconds wide and 288 scanlines high.
  return {
      raster.width(),       raster.height(), max_width, max_height, 4 * raster.microseconds * 288,
      3 * raster.lines * 52};
}

emu::Monitor* Presenter::monitor(const Session& session) {
  const Seat& seat = session.seat();
  return settings_.enhanced && seat.game().on_track() ? nullptr : &monitor_for(seat);
}

emu::Monitor& Presenter::monitor_for(const Seat& seat) {
  return seat.runs_other_software() ? full_monitor_ : game_monitor_;
}

Picture Presenter::draw(const Session& session, const Frame& frame, const TrackRecords* records) {
  follow(session);
  const bool enhanced = settings_.enhanced && !session.seat().runs_other_software();
  const Picture picture = enhanced ? draw_enhanced(session, frame, records)
                          : splits(session) && !settings_.enhanced
                              ? draw_original_split(session)
                              : draw_original(session, watched_player(session), frame);
  if (session.draw_overlay(Canvas(picture), records)) monitor_for(session.seat()).drawn_over();
  return picture;
}

Picture Presenter::draw_original(const Session& session, int player, const Frame& frame) {
  const Seat& seat = session.seat(player);
  emu::Monitor& monitor = monitor_for(seat);
  if (frame.shown_on != &monitor) {
    // The machine stood still, or stopped within a field, so a copy shows its next whole one.
    emu::SilentLog log;
    stand_in_ = seat;
    if (!stand_in_.at_field_start()) stand_in_.run_field(session.settings(), nullptr, log);
    stand_in_.run_field(session.settings(), &monitor, log);
  }
  const emu::Raster& raster = monitor.raster();
  const Picture picture = {monitor.pixels().data(), raster.width(), raster.height(),
                           raster.width()};
  if (seat.game().quick_starting()) {
    black_out(picture);
    monitor.drawn_over();
  } else if (draw_prompt_hint(picture, seat.game().prompt(), seat.machine())) {
    monitor.drawn_over();
  }
  return picture;
}

// The cockpit has two rows of pixels to each of its own, so half the height loses none of it.
Picture Presenter::draw_original_split(const Session& session) {
  const Picture both = {pixels_.data(), kGameRaster.width(), kGameRaster.height(),
                        kGameRaster.width()};
  for (int player = 0; player < kPlayers; ++player) {
    const Picture own = draw_original(session, player, {});
    for (int y = 0; y < both.height / 2; ++y)
      std::copy_n(own.row(2 * y), both.width, both.row(player * both.height / 2 + y));
  }
  return both;
}

Picture Presenter::draw_enhanced(const Session& session, const Frame& frame,
                                 const TrackRecords* records) {
  const Picture picture = {pixels_.data(), layout_.width, layout_.height, layout_.width};
  wide_view_.prepare(session.seat(), stand_in_);
  if (!splits(session)) {
    draw_player(session, watched_player(session), frame, records, picture);
    return picture;
  }
  const Layout half = layout_.half();
  const int right = picture.width - half.width;
  const int down = picture.height - half.height;
  const auto part = [&picture](int x, int y, int width, int height) {
    return Picture{picture.row(y) + x, width, height, picture.pitch};
  };
  black_out(layout_.splits_sideways() ? part(half.width, 0, right - half.width, half.height)
                                      : part(0, half.height, half.width, down - half.height));
  draw_player(session, 0, frame, records, part(0, 0, half.width, half.height));
  draw_player(session, 1, frame, records, part(right, down, half.width, half.height));
  return picture;
}

void Presenter::draw_player(const Session& session, int player, const Frame& frame,
                            const TrackRecords* records, const Picture& picture) {
  const Seat& seat = session.seat(player);
  if (seat.game().on_track()) {
    const CockpitLayer& cockpit = splits(session) ? half_cockpit_ : whole_cockpit_;
    const bool has_ghost = settings_.ghost && records && records->ghost.size() >= 2;
    wide_view_.draw({session, player, settings_.smooth, has_ghost ? &records->ghost : nullptr},
                    cockpit.layout(), picture);
    cockpit.draw(settled_dials(seat, session.settings()), picture);
  } else if (seat.game().changing_screen()) {
    black_out(picture);
  } else {
    draw_menu_page(draw_original(session, player, frame), picture);
  }
}

// The game rubs out its needle and steering mark before it draws them again. If the frame ends in
// between, a copy of the machine finishes the job.
ConstMemory Presenter::settled_dials(const Seat& seat, const PlaySettings& settings) {
  if (!seat.game().redrawing_dials()) return seat.memory();
  constexpr Cycles kStep = 1000;
  constexpr int kMostSteps = 20;
  emu::SilentLog log;
  stand_in_ = seat;
  for (int step = 0; step < kMostSteps && stand_in_.game().redrawing_dials(); ++step) {
    stand_in_.run_until(stand_in_.machine().now() + kStep, settings, log);
  }
  return stand_in_.memory();
}

}  // namespace revs
