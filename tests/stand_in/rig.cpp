#include "tests/stand_in/rig.hpp"

#include <algorithm>
#include <filesystem>
#include <sstream>

#include "emu/os/font.hpp"
#include "tests/stand_in/twin.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/frontend/files.hpp"
#include "tools/headless/script/player.hpp"

namespace stand_in {
namespace {

using headless::Picture;

headless::Config config_with(const Options& options) {
  headless::Config config = first_launch();
  config.options = support::plain(options);
  return config;
}

revs::AcornRoms acorn_roms_in(const std::string& system_directory) {
  return revs::AcornRoms::load([&](const char* name, std::size_t) {
    const std::string path = system_directory + "/revs/" + name;
    return std::filesystem::exists(path) ? std::optional(headless::read_file(path)) : std::nullopt;
  });
}

Options with_defaults(Options options, const Options& defaults) {
  options.insert(defaults.begin(), defaults.end());
  return options;
}

bool text_is_at(const Picture& picture, unsigned left, unsigned top, std::string_view text,
                Colour ink, unsigned scale) {
  for (unsigned x = 0; x < 8 * text.size(); ++x) {
    const auto& glyph = emu::glyph(static_cast<emu::u8>(text[x / 8]));
    for (unsigned y = 0; y < 8; ++y) {
      const bool inked = picture.pixel(left + x * scale, top + y * scale) == ink;
      if (inked != ((glyph[y] << x % 8 & 0x80) != 0)) return false;
    }
  }
  return true;
}

}  // namespace

std::string superior_disc() { return STAND_IN_DISCS "/superior.ssd"; }
std::string acornsoft_disc() { return STAND_IN_DISCS "/acornsoft.ssd"; }
std::string built_core() { return REVS_CORE; }

Options practice(Options options) {
  return with_defaults(std::move(options),
                       {{"revs_start", "practice"}, {"revs_track", "silverstone"}});
}

Options race(Options options) {
  return practice(with_defaults(std::move(options), {{"revs_start", "race"}}));
}

Options assisted(Options options) {
  return with_defaults(std::move(options), {{"revs_gearbox", "automatic"},
                                            {"revs_gearbox_2", "automatic"},
                                            {"revs_steering_assist", "on"},
                                            {"revs_steering_assist_2", "on"}});
}

headless::Script parse(std::string script) {
  std::replace(script.begin(), script.end(), ';', '\n');
  return headless::parse_script(script);
}

int count_pixels(const Picture& picture, Colour colour, const Area& area) {
  int count = 0;
  for (unsigned y = picture.height * area.top / 100; y < picture.height * area.bottom / 100; ++y) {
    for (unsigned x = picture.width * area.left / 100; x < picture.width * area.right / 100; ++x)
      count += picture.pixel(x, y) == colour ? 1 : 0;
  }
  return count;
}

// Any pixel of a dot will do, so the search can step a dot at a time.
bool has_text(const Picture& picture, std::string_view text, Colour ink) {
  for (unsigned scale = 1; scale <= picture.height / 200; ++scale) {
    for (unsigned y = 0; y + 7 * scale < picture.height; y += scale) {
      for (unsigned x = 0; x + 8 * scale * text.size() < picture.width + scale; x += scale) {
        if (text_is_at(picture, x, y, text, ink, scale)) return true;
      }
    }
  }
  return false;
}

headless::Config first_launch() {
  headless::Config config;
  config.video_enabled = false;
  return config;
}

Rig::Rig(const std::string& core, headless::Config config) : Frontend(core, std::move(config)) {}

Rig::Rig(const Options& options, const headless::Bytes& disc, const std::string& core)
    : Rig(core, config_with(options)) {
  insert(disc);
}

Rig::~Rig() = default;

std::unique_ptr<Rig> Rig::unloaded(headless::Config config) {
  return std::unique_ptr<Rig>(new Rig(built_core(), std::move(config)));
}

void Rig::insert(const headless::Bytes& disc) {
  if (!(disc.empty() ? load_no_content() : load(disc, "stand-in.ssd")))
    throw headless::CoreError("the core refused the disc: " + record().messages.back());
  disc_ = disc;
  twin_.reset();
}

Twin& Rig::twin() {
  Options present;
  for (const headless::Option& option : options().table())
    present[option.key] = options().value(option.key);
  if (!twin_ || present != twins_options_) {
    std::vector<revs::Disc> discs;
    if (!disc_.empty()) discs.push_back(revs::examine_disc(disc_));
    twin_ = std::make_unique<Twin>(std::move(discs), support::settings_of(present),
                                   acorn_roms_in(config().system_directory));
    twins_options_ = present;
  }
  // A state that is taken for any other purpose would tell the core to expect a rollback.
  const auto context = std::exchange(config().savestate_context, RETRO_SAVESTATE_CONTEXT_NORMAL);
  twin_->load(save_state());
  config().savestate_context = context;
  std::copy(save_ram().begin(), save_ram().end(), twin_->profile.save_ram().begin());
  twin_->session.read_save_file(twin_->profile, true);
  return *twin_;
}

headless::Bytes Rig::read(const std::string& path) { return headless::read_file(path); }

void Rig::play(const std::string& script) {
  headless::Player player(*this, parse(script));
  while (player.prepare_frame()) run();
}

void Rig::tap(const std::string& inputs) {
  std::istringstream words(inputs);
  for (std::string input; words >> input;) play("tap " + input);
}

void Rig::wait_for_page(const std::string& text, int frames) {
  for (; page().find(text) == std::string::npos; frames -= 5) {
    if (frames <= 0) throw headless::CheckFailure("no " + text + " in\n" + page());
    run(5);
  }
  run(10);  // for the rest of it
}

void Rig::wait_for(revs::Prompt prompt, int frames) {
  for (; twin().game().prompt() != prompt; frames -= 5) {
    if (frames <= 0)
      throw headless::CheckFailure("no prompt " + std::to_string(static_cast<int>(prompt)) +
                                   " in\n" + page());
    run(5);
  }
  run(10);
}

void Rig::answer(revs::Prompt prompt, const std::string& inputs) {
  wait_for(prompt);
  tap(inputs);
}

// The tick counter also changes as the game is loaded.
void Rig::wait_for_cockpit() {
  for (int tick = 0; tick < 2 || !twin().game().is_driving(); ++tick) {
    if (tick == 20) throw headless::CheckFailure("no cockpit after\n" + page());
    play("wait until &6A != " + std::to_string((*this)[kTickCount]) + " within 100");
  }
}

void Rig::drive_to_lap(int lap) {
  play("hold pad.b; wait until " + std::to_string(kCarLap + (*this)[kPlayer]) +
       " >= " + std::to_string(lap) + " within 10000; release pad.b");
}

int Rig::steering() {
  const int wheel = (*this)[0x62A5] << 8 | (*this)[0x62A2];
  return wheel % 2 == 0 ? wheel : 1 - wheel;
}

int Rig::clock() { return time_at(0x06E4, 0x06CC, 0x06B4); }
int Rig::best_lap(int car) { return time_at(0x06D0 + car, 0x06B8 + car, 0x06A0 + car); }

int Rig::time_at(unsigned minutes, unsigned seconds, unsigned hundredths) {
  const auto bcd = [this](unsigned at) { return (*this)[at] / 16 * 10 + (*this)[at] % 16; };
  return (bcd(minutes) * 60 + bcd(seconds)) * 100 + bcd(hundredths);
}

std::string Rig::page() {
  const headless::Memory ram = system_ram();
  std::string text;
  for (std::size_t cell = 0; cell < 1000; ++cell) {
    text += static_cast<char>(std::max(ram[0x7C00 + cell] & 0x7F, int{' '}));
    if (cell % 40 == 39) text += '\n';
  }
  return text;
}

const Picture& Rig::look() {
  const bool before = std::exchange(config().video_enabled, true);
  run();
  config().video_enabled = before;
  return picture();
}

int Rig::motor(retro_rumble_effect effect, unsigned port) const {
  const auto& calls = record().rumble;
  const auto last = std::find_if(calls.rbegin(), calls.rend(), [&](const headless::Rumble& call) {
    return call.port == port && call.effect == effect;
  });
  return last == calls.rend() ? 0 : last->strength;
}

void Rig::load_save_ram(const headless::Bytes& bytes) {
  const headless::Memory ram = save_ram();
  if (bytes.size() > ram.size()) throw headless::CoreError("the save RAM is too small");
  std::copy(bytes.begin(), bytes.end(), ram.begin());
}

}  // namespace stand_in
