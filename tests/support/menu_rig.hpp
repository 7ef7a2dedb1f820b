// A player with only a pad, who goes by what is on the screen.
#pragma once

#include <sstream>

#include "revs/game/memory.hpp"
#include "revs/ui/pause_menu.hpp"
#include "tests/support/core_rig.hpp"
#include "tests/support/read_text.hpp"

namespace support {

/// Far longer than PLEASE WAIT takes after five laps.
constexpr int kLongWait = 3000;

inline revs::Memory game_memory(Frontend& frontend) {
  return revs::Memory({frontend.system_ram().begin(), frontend.system_ram().size()});
}

/// Taps each of the buttons, such as "down down a".
inline void press_buttons(Frontend& frontend, const std::string& buttons, int pad = 1) {
  std::istringstream words(buttons);
  for (std::string button; words >> button;) {
    play_unwatched(frontend, "tap pad" + std::to_string(pad) + "." + button + " for 2 gap 3");
  }
}

/// Waits for a page to be finished.
inline void wait_for_page(Frontend& frontend, const std::string& text, int frames = 100) {
  wait_for_text(frontend, text, frames);
  play_unwatched(frontend, "wait 25");
}

inline void answer_page(Frontend& frontend, const std::string& text,
                        const std::string& buttons = "a", int pad = 1) {
  wait_for_page(frontend, text);
  press_buttons(frontend, buttons, pad);
}

inline std::vector<revs::Pixel> pixels_of(const headless::Picture& picture) {
  std::vector<revs::Pixel> pixels(picture.rgb.size() / 3);
  const emu::u8* rgb = picture.rgb.data();
  for (revs::Pixel& pixel : pixels) {
    pixel = static_cast<revs::Pixel>((rgb[0] >> 3) << 11 | (rgb[1] >> 2) << 5 | rgb[2] >> 3);
    rgb += 3;
  }
  return pixels;
}

/// Runs a frame, and looks for the core's own text in it.
inline bool overlay_says(Frontend& frontend, const std::string& text, revs::Pixel ink) {
  frontend.run();
  std::vector<revs::Pixel> pixels = pixels_of(frontend.picture());
  const int width = static_cast<int>(frontend.picture().width);
  const int height = static_cast<int>(frontend.picture().height);
  return has_text({pixels.data(), width, height, width}, text, ink, 2);
}

/// Runs a frame, and looks for the sky and the steering wheel in it.
inline bool shows_cockpit(Frontend& frontend) {
  frontend.run();
  const headless::Picture& picture = frontend.picture();
  int red = 0;
  for (unsigned x = 0; x < picture.width; ++x) {
    red += picture.pixel(x, picture.height * 4 / 5) == 0xFF0000;
  }
  return picture.pixel(0, picture.height / 4) == 0x0000FF && red > 0;
}

/// Until the cockpit shows and the game has had a tick in it. Returns the frames that it took
/// to show.
inline int wait_for_cockpit(Frontend& frontend, int most_frames = 100) {
  int frames = 1;
  for (; !shows_cockpit(frontend); ++frames) {
    if (frames == most_frames)
      throw headless::CheckFailure("no cockpit after\n" + screen_text(frontend));
  }
  play_unwatched(frontend, "wait 25");
  return frames;
}

inline void take_wings_and_drive(Frontend& frontend, int pad = 1) {
  answer_page(frontend, "WING SETTINGS", "a a", pad);
  wait_for_cockpit(frontend);
}

inline void choose_from_pause_menu(Frontend& frontend, revs::PauseMenu::Item item, int pad = 1) {
  press_buttons(frontend, "start", pad);
  for (int line = 0; line < item; ++line) press_buttons(frontend, "down", pad);
  press_buttons(frontend, "a", pad);
}

/// In the cockpit at Silverstone, by `revs_start`. A restart then leads to the first menu.
inline std::unique_ptr<Frontend> start_in_cockpit(const char* disc, const std::string& start) {
  headless::Config config = with_track("silverstone");
  config.options["revs_start"] = start;
  auto frontend = load_disc(disc, config);
  wait_for_cockpit(*frontend);
  frontend->set_option("revs_start", "menu");
  return frontend;
}

}  // namespace support
