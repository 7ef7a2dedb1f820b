#include "tests/fuzz/targets.hpp"

#include <stdexcept>

#include "emu/base/checksum.hpp"
#include "emu/state/archive.hpp"
#include "libretro/playlist.hpp"
#include "revs/app/presenter.hpp"
#include "revs/app/save_state.hpp"
#include "revs/model/file_header.hpp"
#include "revs/sound/mixer.hpp"
#include "tests/fuzz/line_targets.hpp"
#include "tests/support/made_up_game.hpp"
#include "tests/support/plain_settings.hpp"
#include "tools/headless/script/script.hpp"

namespace fuzz {
namespace {

using emu::Bytes;
using support::as_data;

void insist(bool condition, const char* claim) {
  if (!condition) throw std::logic_error(std::string("it is not true that ") + claim);
}

bool run_disc(Bytes input) {
  const revs::Disc disc = revs::examine_disc(input);
  insist(!disc.problem.empty(), "an image with no engine has a problem");
  for (const revs::TrackFile& track : disc.tracks) {
    insist(track.data.size() == revs::kTrackSize, "a track is whole");
    insist(!track.name.empty() && track.name.size() <= revs::kMaxTrackNameLength, "its name fits");
  }
  for (int track = 0; disc.image && track <= emu::DiscImage::kTracks; ++track) {
    disc.image->sector(track % 2, track, track % 11);
  }
  return disc.image != nullptr;
}

std::vector<Data> disc_seeds() {
  using namespace support;
  const Data side = build_side({{"TRACK", with_label(made_up_track(), "Goodwood"), 0x70DB},
                                {"MENU", joined(noise(77), made_up_track(2))}});
  return {build_side({}), side, resized(interleave(side, side), 4 * emu::DiscImage::kTrackSize)};
}

bool run_playlist(Bytes input) {
  const libretro::Playlist playlist = libretro::Playlist::parse(input);
  insist(playlist.paths.empty() != playlist.problem.empty(), "a playlist has discs or a problem");
  insist(playlist.paths.size() <= libretro::kMostDiscs, "its discs are few");
  return playlist.problem.empty();
}

std::vector<Data> playlist_seeds() {
  return {as_data("a.ssd\n"), as_data("\xEF\xBB\xBF#EXTM3U\r\n\"b\\c d.dsd\"|Label\r\n/e.ssd")};
}

bool run_script(Bytes input) {
  try {
    headless::parse_script(std::string(input.begin(), input.end()));
    return true;
  } catch (const headless::InputError&) {
    return false;
  }
}

std::vector<Data> script_seeds() {
  return {as_data("hold a pad2.b # comment\ntap shift f7 for 5 gap 2\nrelease all\nwait 3 frames"),
          as_data("axis pad.left_x -50%\naxis pad.r2 32767\ndevice pad 5\nwait until frame 9"),
          as_data("wait until word_be &61 mask 0xF0 >= $10 within 20\nexpect word 5 != 1"),
          as_data("option a b\nreset\nscreenshot \"a b.png\"\nbenchmark")};
}

constexpr std::size_t kHeaderSize = revs::FileHeader::kSize;

/// With a good file's magic and version, and a size and checksum that match, so as to hide nothing.
Data with_header(Bytes good_file, Bytes body) {
  revs::FileHeader header;
  emu::Reader{good_file}(header);
  header.body_size = static_cast<emu::u32>(body.size());
  header.body_checksum = emu::quick_checksum(body);
  Data file(kHeaderSize);
  emu::Writer{file}(header);
  file.insert(file.end(), body.begin(), body.end());
  return file;
}

template <class T>
Data body_of(T& object) {
  Data body(revs::kStateSize);
  emu::Writer writer(body);
  writer(object);
  return support::resized(body, writer.position());
}

/// The made-up game, and a screen for it.
struct Rig {
  Rig() {
    revs::GhostPath path;
    for (int i = 0; i < 8; ++i)
      path.push_back({{i * 900, 0, i * 9000}, 0, revs::LapDistance::of(32 * i)});
    revs::Session driving = fresh;
    hold(driving, revs::Button::kA);
    records.add_lap({driving.seat().game().circuit(), {9000, {'A'}, 0}, path, path.size()});
    records.journal().end_frame();
  }

  void hold(revs::Session& session, revs::Button button) {
    revs::Controls controls;
    controls.pads[0].buttons = revs::mask(button);
    for (int frame = 0; frame < 10; ++frame) session.run_frame(controls, records, nullptr, log);
  }

  /// The byte picks the view and a button.
  void show_frame(revs::Session& session, revs::Profile& kept, int choice) {
    screen.configure({static_cast<revs::View>(choice % 3),
                      static_cast<revs::Aspect>(choice % 8 % 6), 240, choice < 128});
    revs::Controls controls;
    controls.pads[0].buttons = static_cast<emu::u16>(1 << choice / 8 % 16);
    const revs::Frame frame = session.run_frame(controls, kept, screen.monitor(session), log);
    screen.draw(session, frame, kept);
    mixer.mix(frame.sounds, {});
  }

  emu::SilentLog log;
  revs::Session fresh{
      {support::made_up_revs_disc()}, {support::plain_play(), {}}, support::made_up_roms()};
  revs::Profile records;  // with a lap and a ghost
  revs::Presenter screen;
  revs::Mixer mixer;
};

/// An input is a byte for show_frame(), a count of three-byte pokes, the pokes, and a state's body.
/// That has a short mark in place of each machine's RAM, which would swamp the other fields.
class StateTarget {
 public:
  StateTarget() {
    using revs::Button;
    for (const Button button :
         {Button::kDown, Button::kUp, Button::kA, Button::kB, Button::kSelect, Button::kStart}) {
      rig_.hold(session_, button);
      add_seed();
    }
    ram_.assign(session_.ram().begin(), session_.ram().end());
    restart_with({{"revs_players", "2"}});
    for (const Button button : {Button::kB, Button::kA, Button::kB}) rig_.hold(session_, button);
    insist(session_.race().size() == 2, "a seed has two players");
    add_seed();
    restart_with({{"revs_players", "2"}, {"revs_os", "acorn"}, {"revs_refresh", "60"}});
    rig_.hold(session_, Button::kB);
    add_seed();
    restart_with({{"revs_start", "home"}});
    rig_.hold(session_, Button::kA);
    add_seed();
  }

  const std::vector<Data>& seeds() const { return seeds_; }

  bool run(Bytes input) {
    if (input.size() < 2) return false;
    session_ = rig_.fresh;
    if (!revs::load_state(session_, scratch_, state_from(input)).empty()) {
      insist(save(session_) == fresh_state_, "a refused state changes nothing");
      return false;
    }
    revs::Profile records = rig_.records;
    rig_.show_frame(session_, records, input[0]);
    return true;
  }

 private:
  void restart_with(const support::Options& options) {
    session_ = {{support::made_up_revs_disc()},
                support::settings_of(support::plain(options)),
                support::made_up_roms()};
  }

  static Data save(revs::Session& session) {
    Data state(revs::kStateSize);
    revs::save_state(session, state);
    return state;
  }

  static Data replaced(Bytes bytes, const Data& from, const Data& to) {
    Data result;
    const emu::u8* rest = bytes.begin();
    for (int machine = 0; machine < revs::kPlayers; ++machine) {
      const emu::u8* found = std::search(rest, bytes.end(), from.begin(), from.end());
      if (found == bytes.end()) break;
      result.insert(result.end(), rest, found);
      result.insert(result.end(), to.begin(), to.end());
      rest = found + from.size();
    }
    result.insert(result.end(), rest, bytes.end());
    return result;
  }

  void add_seed() {
    revs::Session marked = session_;
    const Data noise = support::noise(emu::Machine::kRamSize);
    for (int player = 0; player < revs::kPlayers; ++player)
      std::copy(noise.begin(), noise.end(), marked.ram(player).begin());
    const Data opening = {emu::low_byte(static_cast<int>(seeds_.size()) * 3), 1, 0, 0, 0};
    seeds_.push_back(support::joined(opening, replaced(body_of(marked.state()), noise, mark_)));
  }

  Data state_from(Bytes input) const {
    const Bytes pokes = input.subspan(2, std::size_t{3} * input[1]);
    Data ram = ram_;
    for (Bytes poke = pokes; poke.size() >= 3; poke = poke.subspan(3)) {
      ram[emu::word(poke[0], poke[1]) % ram.size()] = poke[2];
    }
    return with_header(fresh_state_, replaced(input.subspan(2 + pokes.size()), mark_, ram));
  }

  Rig rig_;
  revs::Session session_ = rig_.fresh;
  revs::Session scratch_ = rig_.fresh;
  Data fresh_state_ = save(session_);
  Data mark_ = as_data("<RAM>");
  Data ram_;
  std::vector<Data> seeds_;
};

/// An input is a byte for show_frame(), and the save RAM's body.
class SaveRamTarget {
 public:
  SaveRamTarget() {
    rig_.hold(driving_, revs::Button::kA);
    insist(driving_.race()[0].laps().progress() != nullptr, "a ghost would be drawn");
  }

  std::vector<Data> seeds() {
    const Bytes file = rig_.records.save_ram();
    revs::FileHeader header;
    emu::Reader{file}(header);
    const Bytes body = file.subspan(kHeaderSize, header.body_size);
    return {support::joined({0}, {body.begin(), body.end()})};
  }

  bool run(Bytes input) {
    if (input.empty()) return false;
    const Data file = support::resized(with_header(rig_.records.save_ram(), input.subspan(1)),
                                       revs::SaveFile::kSize);
    revs::Profile records;
    std::copy(file.begin(), file.end(), records.save_ram().begin());
    records.read_file();
    const bool accepted = records.can_save();
    session_ = driving_;
    if (accepted) {
      rig_.show_frame(session_, records, input[0]);
      session_.state().mode = revs::Mode::kPaused;
      session_.state().menu.open(revs::PageId::kRecords);
      rig_.screen.draw(session_, {}, records);
    }
    records.add_lap({session_.seat().game().circuit(), {1, {}, 0}, {}, 0});
    records.journal().end_frame();
    insist(accepted || std::equal(file.begin(), file.end(), records.save_ram().begin()),
           "a refused file is left alone");
    return accepted;
  }

 private:
  Rig rig_;
  revs::Session driving_ = rig_.fresh;
  revs::Session session_ = rig_.fresh;
};

template <class Class>
Class& instance() {
  static Class only;
  return only;
}

template <class Class>
Target target_of(const char* name) {
  return {name, [](Bytes input) { return instance<Class>().run(input); },
          [] { return instance<Class>().seeds(); }};
}

}  // namespace

const std::vector<Target>& targets() {
  static const std::vector<Target> kAll = {
      {"disc", run_disc, disc_seeds},       {"playlist", run_playlist, playlist_seeds},
      {"script", run_script, script_seeds}, target_of<SaveRamTarget>("save_ram"),
      target_of<StateTarget>("state"),      {"csv", run_line, csv_seeds},
      {"geojson", run_line, geojson_seeds}, {"gpx", run_line, gpx_seeds},
      {"svg", run_line, svg_seeds},
  };
  return kAll;
}

}  // namespace fuzz
