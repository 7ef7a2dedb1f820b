// A menu over a session that never runs, so that its requests can be looked at.
#pragma once

#include <stdexcept>

#include "revs/menu/page_table.hpp"
#include "tests/support/made_up_game.hpp"

namespace support {

struct MenuBench {
  /// The button is down for one frame, and up for one.
  revs::Request tap(revs::Button button) {
    revs::Inputs& inputs = session.state().inputs;
    controls.pads[0].buttons = revs::mask(button);
    inputs.update(controls, {}, true);
    const revs::Request request = menu.update(session.menu_facts(profile));
    controls.pads[0].buttons = 0;
    inputs.update(controls, {}, true);
    return request;
  }

  revs::Request choose(std::string_view label) {
    const std::vector<revs::MenuItem>& items = revs::find_page(menu.present_page())->items;
    for (std::size_t step = 0; items.at(menu.cursor()).label != label; ++step) {
      if (step == items.size()) throw std::runtime_error("no item " + std::string(label));
      tap(revs::Button::kDown);
    }
    return tap(revs::Button::kA);
  }

  revs::MenuPage page() const { return menu.page(session.menu_facts(profile)); }

  revs::Session session{{made_up_revs_disc()}, {}};
  revs::Profile profile;
  revs::Controls controls;
  revs::Menu menu;
};

}  // namespace support
