// The core's own menus, as one stack of pages: Home, the track page, the pause menu, settings,
// records and results. A Menu takes input, and gives a MenuPage to draw and a Request for the
// Session to carry out. page_table.cpp defines the pages.
#pragma once

#include <utility>

#include "revs/circuit/random_circuit.hpp"
#include "revs/menu/menu_facts.hpp"
#include "revs/menu/menu_page.hpp"
#include "revs/menu/request.hpp"
#include "revs/model/cue.hpp"

namespace revs {

/// States hold these numbers, so a new page goes at the end.
enum class PageId : u8 {
  kHome,
  kQuickRace,
  kPractice,
  kTwoPlayers,
  kRecords,
  kResult,
  kPause,
  kTracks,
  kSettings,
  kDriving,
  kControls,
  kView,
  kDisplay,
  kSecondPlayer,
  kCalibration,
  kSeason,
  kAbandon,
  kNewSeason,
  kGrid,
  kRoundResult,
  kFinalTable,
  kPodium,
  kReview,
  kComparison,
  kOtherSoftware,
  kDelete,
  kConfirm,
  kSaveFile,
  kRivals,
  kGarage,
  kName,
  kResultWithStep,
  kRacePodium,
  kAllTracks,
  kCalendar,
  kNewCircuit,
  kNumber,
};

class Menu {
 public:
  struct Position {
    PageId page = PageId::kHome;
    u8 cursor = 0;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(page, cursor);
    }
  };

  /// What the player has chosen on the pages, besides options.
  struct Choices {
    CircuitId track = CircuitId::kNone;  // if it is not in the list, the first track is used
    u32 number = 0;                      // of the circuit that NEW CIRCUIT shows
    bool is_typing_number = false;  // so that the next digit adds to it, and does not replace it
    CircuitId track_before_list = CircuitId::kNone;  // which going back from ALL TRACKS restores
    Calendar calendar;                               // empty until the player has chosen one
    bool duel = false;
    u8 season_players = 1;
    bool has_second_pad = false;
    i8 lap = 0;  // the lap to delete: an index into the records, modulo their number
    Request::Kind to_confirm = Request::Kind::kNone;
    Calibrator calibrator;
    u8 garage_player = 0;
    TextField name;  // while it is being edited
    emu::Typing typing;

    template <class Archive>
    void serialize(Archive& archive) {
      archive(track, duel, season_players, has_second_pad, lap, to_confirm, calibrator);
      archive(garage_player, name, typing, number, is_typing_number, track_before_list, calendar);
      archive.require(number < kRandomCircuits);
      archive.require(garage_player < kPlayers);
      archive.require(season_players >= 1 && season_players <= kPlayers);
    }
  };

  Menu() { start_at(PageId::kHome); }

  /// Opens a page with nothing to go back to.
  void start_at(PageId page, u8 cursor = 0);
  /// Like start_at(), for the page after a race. It briefly ignores presses, which were probably
  /// meant for the car.
  void start_at_result(PageId page);
  void open(PageId page, u8 cursor = 0) { stack_.push_back({page, cursor}); }
  void replace(PageId page) { stack_.back() = {page}; }
  /// Returns whether there was a page to go back to.
  bool back();

  /// Called once a frame, while the menu has the controls.
  Request update(const MenuFacts& facts);
  /// The sound of what update() has just done.
  Cue take_cue() { return std::exchange(cue_, Cue::kNone); }
  /// Called after the request has been carried out, as that may have changed the season.
  void follow_season(const MenuFacts& facts);
  MenuPage page(const MenuFacts& facts) const;

  PageId first_page() const { return stack_[0].page; }
  PageId present_page() const { return stack_.back().page; }
  int cursor() const { return stack_.back().cursor; }
  /// Whether the first page is one that Start opens over a running machine.
  bool is_pause_menu() const;
  /// On the CONTROLS page the stick is being tried out, and so must not move the cursor.
  bool stick_moves_cursor() const { return present_page() != PageId::kControls; }

  Choices& choices() { return choices_; }
  const Choices& choices() const { return choices_; }
  /// Whether the present page is NEW CIRCUIT, or the one for its number.
  bool shows_draft() const {
    return present_page() == PageId::kNewCircuit || present_page() == PageId::kNumber;
  }
  /// Null if there are no tracks.
  const TrackFile* chosen_track(const TrackList& tracks) const;
  /// The circuit that the present page is about: the chosen one, or the one being driven.
  CircuitId shown_circuit(const TrackList& tracks, CircuitId driven) const;
  CircuitId shown_circuit(const MenuFacts& facts) const {
    return shown_circuit(facts.tracks, facts.race.first_seat().game().circuit());
  }
  /// Whether the player is only looking at a track, and not choosing it to race on.
  bool is_browsing() const;

  /// Whether every page exists, and has an item where its cursor is.
  bool is_valid() const;

  template <class Archive>
  void serialize(Archive& archive) {
    archive(stack_, choices_, frames_to_ignore_);
    archive.require(is_valid());
  }

 private:
  bool lets_second_pad_join(const MenuFacts& facts);
  void type_number(const MenuFacts& facts);
  void type_name(const MenuFacts& facts);
  Request go_back();
  Request follow_buttons(const MenuFacts& facts);
  Request follow_tap(const MenuFacts& facts, PagePoint tap);
  Request press(const MenuFacts& facts, int step);
  int row_count(const MenuFacts& facts) const;
  int present_row(const MenuFacts& facts) const;
  void move_to(int row, const MenuFacts& facts);
  bool lists_tracks() const;
  int pitch(const MenuFacts& facts) const;
  int first_row_shown(const MenuFacts& facts) const;
  Request list_all_tracks(const MenuFacts& facts);
  Request clear_calendar_to_cursor(const MenuFacts& facts);

  List<Position, 6> stack_;
  Choices choices_;
  u8 frames_to_ignore_ = 0;
  Cue cue_ = Cue::kNone;  // taken in the same frame, so no state holds it
};

}  // namespace revs
