#include "revs/model/text_field.hpp"

#include <algorithm>

namespace revs {

void TextField::suggest(std::string_view text) {
  *this = {};
  for (const char character : text) type(static_cast<u8>(character), kLongest);
  suggested_ = true;
}

void TextField::suggest(int number) {
  const std::array<char, 2> digits = {static_cast<char>('0' + number / 10 % 10),
                                      static_cast<char>('0' + number % 10)};
  suggest(std::string_view(digits.data(), digits.size()).substr(number < 10 ? 1 : 0));
}

void TextField::type(u8 character, std::size_t limit) {
  // Like the game, ignore a space at the start. That also stops the SPACE that opened this page
  // from replacing the suggestion.
  const bool at_start = suggested_ || length_ == 0;
  if (character < ' ' || character > kDelete || (character == ' ' && at_start)) return;
  if (character == kDelete) {
    if (length_ > 0) --length_;
  } else {
    if (suggested_) length_ = 0;
    if (length_ < std::min(limit, kLongest)) characters_[length_++] = character;
  }
  suggested_ = false;
}

void TextField::edit_name(const MenuInput& input) {
  if (input.pressed(Button::kLeft) || input.pressed(Button::kB)) type(kDelete, kLongest);
  const int turn = input.step(Button::kUp, Button::kDown);
  if (input.pressed(Button::kRight)) {
    add_letter();
  } else if (turn != 0) {
    turn_last_letter(turn);
  }
}

void TextField::add_letter() {
  suggested_ = false;
  type('A', kLongest);
}

void TextField::edit_number(const MenuInput& input) {
  const int change =
      input.step(Button::kDown, Button::kUp) + 5 * input.step(Button::kLeft, Button::kRight);
  if (change == 0) return;
  int number = 0;
  for (const u8 digit : text().subspan(0, 2)) number = number * 10 + std::clamp(digit - '0', 0, 9);
  suggest(std::clamp(number + change, 0, kHighestWing));
}

void TextField::turn_last_letter(int steps) {
  if (length_ == 0) return add_letter();
  std::string_view wheel = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.- ";
  if (length_ == 1) wheel.remove_suffix(1);
  u8& last = characters_[length_ - 1];
  const std::size_t place = std::min(wheel.find(static_cast<char>(last)), wheel.size() - 1);
  last = static_cast<u8>(wheel[(place + wheel.size() + steps) % wheel.size()]);
  suggested_ = false;
}

}  // namespace revs
