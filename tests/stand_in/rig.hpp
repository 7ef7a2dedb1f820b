// The core behind a headless frontend, playing the stand-in game or any other disc. Every test that
// plays the core does so through a Rig. See docs/stand-in.md.
#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "revs/model/prompt.hpp"
#include "tools/headless/frontend/frontend.hpp"
#include "tools/headless/script/script.hpp"

namespace stand_in {

/// In the game's RAM. The stand-in keeps them where Revs does, and game/variables.inc has them all.
enum Address : unsigned {
  kLeaveTrackTimer = 0x0F,
  kAirborne = 0x2D,
  kPlaceInBcd = 0x31,
  kRevs = 0x3C,
  kPedalState = 0x3E,  // 1 throttle, 0 brake, &80 neither
  kPedal = 0x3F,
  kGear = 0x40,  // 0 reverse, 1 neutral, 2-6 first to fifth
  kClutchDown = 0x58,
  kOnGrass = 0x5D,
  kEngineRuns = 0x61,
  kSpeed = 0x63,
  kTickCount = 0x6A,
  kRacing = 0x6C,  // bit 7
  kLights = 0x6D,  // bit 7 while they hold the grid
  kRaceLaps = 0x6E,
  kPlayer = 0x6F,
  kJoystickMode = 0x05F5,
  kAssistance = 0x05F8,
  kCrashed = 0x0B07,
  kRaceClass = 0x5F3A,
  kQualifyingTime = 0x5F3B,  // bit 7 in practice
  kFrontWing = 0x5F3D,
  kRearWing = 0x5F3E,
  kBaseSpeed = 0x5F40,
  // By car. The first player has car 19 and the second car 18; alone in practice it is car 0.
  kCarSpeed = 0x0150,
  kCarLap = 0x04B4,
  kCarSegment = 0x08D0,
};

/// As a picture has them.
enum Colour : std::uint32_t {
  kBlack = 0x000000,
  kRed = 0xFF0000,
  kGreen = 0x00FF00,
  kYellow = 0xFFFF00,
  kBlue = 0x0000FF,
  kMagenta = 0xFF00FF,
  kCyan = 0x00FFFF,
  kWhite = 0xFFFFFF,
};

using Options = std::map<std::string, std::string>;

/// Three tracks: a flat oval that passes for Silverstone, a hilly one for Brands Hatch, Home Loop.
std::string superior_disc();
/// The other engine, with the oval alone.
std::string acornsoft_disc();
std::string built_core();

/// Options for a quick start on the oval, unless `options` says otherwise.
Options practice(Options options = {});
Options race(Options options = {});
/// Adds the automatic gearbox and steering assistance, with which the throttle alone drives laps.
Options assisted(Options options);

/// A script of docs/headless.md, in which a semicolon also ends a line.
headless::Script parse(std::string script);

/// In hundredths of a picture's width and height.
struct Area {
  unsigned left = 0;
  unsigned top = 0;
  unsigned right = 100;
  unsigned bottom = 100;
};

int count_pixels(const headless::Picture& picture, Colour colour, const Area& area = {});
/// Whether the text is there in the built-in OS's font, at any whole scale.
bool has_text(const headless::Picture& picture, std::string_view text, Colour ink);

/// The words on one of the core's own pages. They are all empty while no menu is open.
struct MenuWords {
  std::string title;
  std::string subtitle;
  std::string note;
  std::vector<std::string> items;
  std::string chosen;                         // the item that the cursor is on
  bool is_refused = false;                    // that item cannot be chosen, and the note says why
  std::map<std::string, std::string> values;  // by item
  std::string track;
  std::string figure;              // with its label, as "YOUR BEST LAP 0:12.1"
  std::vector<std::string> table;  // with single spaces, as "1 ANN G S 0:12.1"
};

/// A frontend that sets no option, as at a first launch, and does not ask for pictures.
headless::Config first_launch();

class Twin;

/// Unless its Config says otherwise, a Rig draws only the frames that are looked at, which makes
/// the others much quicker. Whatever waits or chooses throws if it cannot.
class Rig : public headless::Frontend {
 public:
  /// Before the first frame, with support::plain() for the options that are left out. An empty
  /// disc is no content at all.
  explicit Rig(const Options& options = {}, const headless::Bytes& disc = read(superior_disc()),
               const std::string& core = built_core());
  /// With exactly this frontend, and nothing loaded until insert() or one of Frontend's loaders.
  static std::unique_ptr<Rig> unloaded(headless::Config config);
  ~Rig();
  static headless::Bytes read(const std::string& path);

  /// Loads a disc, and keeps it for the twin.
  void insert(const headless::Bytes& disc = read(superior_disc()));
  void load_save_ram(const headless::Bytes& bytes);

  void play(const std::string& script);
  /// Presses each of these in turn, such as "pad.down pad.a".
  void tap(const std::string& inputs);
  /// Holds the throttle until the player's car has begun this lap, and lets go.
  void drive_to_lap(int lap);

  // The core's own menus. A path is one or more labels, such as "SETTINGS > DRIVING > LAPS".

  MenuWords menu();
  /// Chooses each item on the path but the last, and moves the cursor to that.
  void point_at(const std::string& path, const std::string& pad = "pad");
  void choose(const std::string& path, const std::string& pad = "pad");
  void pause_and_choose(const std::string& path, const std::string& pad = "pad");
  /// Steps the last item on the path until it shows this value.
  void set(const std::string& path, const std::string& value);
  /// Goes back to the first page of the menu that is open.
  void back_out();

  // The game.

  /// Each of these waits for one of the game's pages, and for it to be finished.
  void wait_for_page(const std::string& text, int frames = 100);
  void wait_for(revs::Prompt prompt, int frames = 100);
  /// Waits for a prompt, and then taps.
  void answer(revs::Prompt prompt, const std::string& inputs = "pad.a");
  void wait_for_cockpit();

  int operator[](unsigned address) { return system_ram()[address]; }
  /// Right is positive, and full lock is &9100.
  int steering();
  /// In hundredths of a second, by the game's clock.
  int clock();
  int best_lap(int car);
  /// The teletext screen's 25 lines, with a space for each control code.
  std::string page();
  /// The core's state and save file as they are now. The next call brings the same twin up to date.
  Twin& twin();

  /// Each of these runs one frame.
  const headless::Picture& look();
  bool shows(std::string_view text, Colour ink) { return has_text(look(), text, ink); }

  /// 0 to 65535.
  int motor(retro_rumble_effect effect, unsigned port = 0) const;

 private:
  Rig(const std::string& core, headless::Config config);
  void move_to(const std::string& label, const std::string& pad);
  int time_at(unsigned minutes, unsigned seconds, unsigned hundredths);

  headless::Bytes disc_;
  std::unique_ptr<Twin> twin_;
  Options twins_options_;
};

}  // namespace stand_in
