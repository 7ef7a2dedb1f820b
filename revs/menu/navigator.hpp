// Moves through the menus by pad, keys or touch, and says what was chosen.
#pragma once

#include <optional>

#include "revs/model/menu_input.hpp"
#include "revs/ui/menus.hpp"

namespace revs {

class Navigator {
 public:
  struct Request {
    Action action = Action::kNone;
    const MenuItem* item = nullptr;
    int step = 0;  // which way to change a value; 0 if the item was simply chosen
  };

  /// With nothing to go back to.
  void start_at(Screen screen);
  void open(Screen screen);
  void replace(Screen screen) { places_[depth_] = {screen}; }
  /// Returns whether there was a menu to go back to.
  bool back();

  /// Once a frame. It moves the cursor, and leaves the rest to the caller.
  Request update(const MenuInput& input, std::optional<PagePoint> tap);

  Screen first_screen() const { return places_[0].screen; }
  Screen screen() const { return places_[depth_].screen; }
  int cursor() const { return places_[depth_].cursor; }
  bool can_go_back() const { return depth_ > 0; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(places_, depth_);
    archive.require(depth_ < places_.size());
  }

 private:
  struct Position {
    Screen screen = Screen::kHome;
    u8 cursor = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(screen, cursor);
      archive.require(screen <= kLastScreen && cursor < menu_for(screen).items.size());
    }
  };

  Request touch(const Menu& menu, PagePoint tap);

  std::array<Position, 4> places_;
  u8 depth_ = 0;
};

}  // namespace revs
