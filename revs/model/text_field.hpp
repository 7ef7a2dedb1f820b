// A driver's name or a wing setting while it is being edited, with the d-pad or by typing.
// game/prompts.hpp keeps one, and types its contents into the game.
#pragma once

#include <array>
#include <string_view>

#include "revs/model/menu_input.hpp"

namespace revs {

class TextField {
 public:
  static constexpr u8 kDelete = 127;

  static constexpr std::size_t kLongest = 12;
  static constexpr int kHighestWing = 40;

  /// Fills the field with a suggestion, which the first character typed will replace.
  void suggest(std::string_view text);
  void suggest(int number);

  void type(u8 character, std::size_t limit);
  /// Up and down change the last letter, right adds a letter, and left or B deletes one.
  void edit_name(const MenuInput& input);
  /// Up and down change the number by one, and left and right by five.
  void edit_number(const MenuInput& input);

  void add_letter();
  /// In an empty field, this adds a letter instead.
  void turn_last_letter(int steps);

  Bytes text() const { return {characters_.data(), length_}; }

  template <class Archive>
  void serialize(Archive& archive) {
    archive(characters_, length_, suggested_);
    archive.require(length_ <= kLongest);
  }

  /// Makes the next character typed replace the text.
  void offer_again() { suggested_ = true; }

 private:
  std::array<u8, kLongest> characters_{};
  u8 length_ = 0;
  bool suggested_ = false;
};

}  // namespace revs
