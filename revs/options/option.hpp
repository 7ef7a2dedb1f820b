// What an option is. option_table.cpp lists them all, and the frontend's menu, the core's settings
// pages, the save state and the manual's table all follow from that list.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "revs/model/settings.hpp"

namespace revs {

/// Reads and writes one member of Settings as a number, so that options of every type can be
/// handled alike.
struct SettingField {
  int (*read)(const Settings& settings);
  void (*write)(Settings& settings, int number);
  bool affects_play;  // if so, it is in the save state
};

namespace setting_access {

template <class Value, class Group, class AnySettings>
auto& member_of(AnySettings& settings, Value Group::*member) {
  if constexpr (std::is_same_v<Group, OutputSettings>) {
    return settings.output.*member;
  } else {
    return settings.play.*member;
  }
}

template <class Value>
void assign(Value& value, int number) {
  value = static_cast<Value>(number);
}

template <class Value, class Group>
constexpr bool affects_play(Value Group::* /*member*/) {
  return !std::is_same_v<Group, OutputSettings>;
}

template <auto kMember>
int read(const Settings& settings) {
  return static_cast<int>(member_of(settings, kMember));
}

template <auto kMember>
void write(Settings& settings, int number) {
  assign(member_of(settings, kMember), number);
}

template <int kSeat, auto kMember>
int read_assist(const Settings& settings) {
  return static_cast<int>(settings.play.seats[kSeat].*kMember);
}

template <int kSeat, auto kMember>
void write_assist(Settings& settings, int number) {
  assign(settings.play.seats[kSeat].*kMember, number);
}

}  // namespace setting_access

/// For example, field<&PlaySettings::laps>().
template <auto kMember>
constexpr SettingField field() {
  return {setting_access::read<kMember>, setting_access::write<kMember>,
          setting_access::affects_play(kMember)};
}

/// For example, assist_field<0, &Assists::aids>() is the first player's aids.
template <int kSeat, auto kMember>
constexpr SettingField assist_field() {
  return {setting_access::read_assist<kSeat, kMember>, setting_access::write_assist<kSeat, kMember>,
          true};
}

struct Choice {
  std::string value;  // as frontends and scripts spell it
  std::string label;
  int number;        // as the field holds it
  const char* note;  // for the core's menus, in place of the option's own; or null

  /// This is not inlined, because its copies would make up most of the option table's code.
  template <class Number>
  [[gnu::noinline]] Choice(const char* spelling, const char* shown, Number meaning,
                           const char* remark = nullptr)
      : value(spelling), label(shown), number(static_cast<int>(meaning)), note(remark) {}
};

/// The groups of the frontend's menu, and of the manual.
enum class OptionCategory : u8 { kGame, kDriving, kOutput };

struct CategoryText {
  const char* key;
  const char* label;
  const char* help;
};
Span<const CategoryText> option_categories();

/// The settings page that lists an option.
enum class OptionPage : u8 {
  kNone,
  kSettings,
  kDriving,
  kControls,
  kView,
  kDisplay,
  kSecondPlayer,
  kRivals,
};

struct Option {
  /// How the core's own menus show the option.
  struct MenuRow {
    OptionPage page = OptionPage::kNone;
    const char* label = "";
    const char* note = "";
  };

  const char* key;
  OptionCategory category;
  const char* label;
  const char* help;
  MenuRow row;
  SettingField field;
  std::vector<Choice> choices;  // in the order that left and right step through them
  u32 id = 0;                   // the CRC-32 of the key, by which states and the save file know it

  /// Each of these returns null if there is no such choice.
  const Choice* find(std::string_view value) const;
  const Choice* find(int number) const;

  const Choice& default_choice() const { return choice_in({}); }
  /// The first choice stands in for a number that is not on offer.
  const Choice& choice_in(const Settings& settings) const;
  /// The choice after the present one for a step of 1, or before it for -1, going round at the
  /// ends.
  const Choice& step_from(const Settings& settings, int step) const;
};

const std::vector<Option>& option_table();

/// The field must be in the table.
const Option& option_for(const SettingField& field);

}  // namespace revs
