#include "tools/headless/script/names.hpp"

#include <libretro.h>

#include <map>

namespace headless {
namespace {

using Names = std::map<std::string, unsigned>;

Names all_key_names() {
  // libretro's own names, then five everyday ones.
  Names names = {{"backspace", RETROK_BACKSPACE},
                 {"tab", RETROK_TAB},
                 {"clear", RETROK_CLEAR},
                 {"return", RETROK_RETURN},
                 {"pause", RETROK_PAUSE},
                 {"escape", RETROK_ESCAPE},
                 {"space", RETROK_SPACE},
                 {"exclaim", RETROK_EXCLAIM},
                 {"quotedbl", RETROK_QUOTEDBL},
                 {"hash", RETROK_HASH},
                 {"dollar", RETROK_DOLLAR},
                 {"ampersand", RETROK_AMPERSAND},
                 {"quote", RETROK_QUOTE},
                 {"leftparen", RETROK_LEFTPAREN},
                 {"rightparen", RETROK_RIGHTPAREN},
                 {"asterisk", RETROK_ASTERISK},
                 {"plus", RETROK_PLUS},
                 {"comma", RETROK_COMMA},
                 {"minus", RETROK_MINUS},
                 {"period", RETROK_PERIOD},
                 {"slash", RETROK_SLASH},
                 {"colon", RETROK_COLON},
                 {"semicolon", RETROK_SEMICOLON},
                 {"less", RETROK_LESS},
                 {"equals", RETROK_EQUALS},
                 {"greater", RETROK_GREATER},
                 {"question", RETROK_QUESTION},
                 {"at", RETROK_AT},
                 {"leftbracket", RETROK_LEFTBRACKET},
                 {"backslash", RETROK_BACKSLASH},
                 {"rightbracket", RETROK_RIGHTBRACKET},
                 {"caret", RETROK_CARET},
                 {"underscore", RETROK_UNDERSCORE},
                 {"backquote", RETROK_BACKQUOTE},
                 {"leftbrace", RETROK_LEFTBRACE},
                 {"bar", RETROK_BAR},
                 {"rightbrace", RETROK_RIGHTBRACE},
                 {"tilde", RETROK_TILDE},
                 {"delete", RETROK_DELETE},
                 {"kp_period", RETROK_KP_PERIOD},
                 {"kp_divide", RETROK_KP_DIVIDE},
                 {"kp_multiply", RETROK_KP_MULTIPLY},
                 {"kp_minus", RETROK_KP_MINUS},
                 {"kp_plus", RETROK_KP_PLUS},
                 {"kp_enter", RETROK_KP_ENTER},
                 {"kp_equals", RETROK_KP_EQUALS},
                 {"up", RETROK_UP},
                 {"down", RETROK_DOWN},
                 {"right", RETROK_RIGHT},
                 {"left", RETROK_LEFT},
                 {"insert", RETROK_INSERT},
                 {"home", RETROK_HOME},
                 {"end", RETROK_END},
                 {"pageup", RETROK_PAGEUP},
                 {"pagedown", RETROK_PAGEDOWN},
                 {"numlock", RETROK_NUMLOCK},
                 {"capslock", RETROK_CAPSLOCK},
                 {"scrollock", RETROK_SCROLLOCK},
                 {"rshift", RETROK_RSHIFT},
                 {"lshift", RETROK_LSHIFT},
                 {"rctrl", RETROK_RCTRL},
                 {"lctrl", RETROK_LCTRL},
                 {"ralt", RETROK_RALT},
                 {"lalt", RETROK_LALT},
                 {"rmeta", RETROK_RMETA},
                 {"lmeta", RETROK_LMETA},
                 {"lsuper", RETROK_LSUPER},
                 {"rsuper", RETROK_RSUPER},
                 {"mode", RETROK_MODE},
                 {"compose", RETROK_COMPOSE},
                 {"help", RETROK_HELP},
                 {"print", RETROK_PRINT},
                 {"sysreq", RETROK_SYSREQ},
                 {"break", RETROK_BREAK},
                 {"menu", RETROK_MENU},
                 {"power", RETROK_POWER},
                 {"euro", RETROK_EURO},
                 {"undo", RETROK_UNDO},
                 {"oem_102", RETROK_OEM_102},
                 {"shift", RETROK_LSHIFT},
                 {"ctrl", RETROK_LCTRL},
                 {"alt", RETROK_LALT},
                 {"enter", RETROK_RETURN},
                 {"esc", RETROK_ESCAPE}};
  for (unsigned symbol = '!'; symbol <= '~'; ++symbol) {
    if (symbol < 'A' || symbol > 'Z') names[std::string(1, static_cast<char>(symbol))] = symbol;
  }
  for (unsigned n = 0; n <= 9; ++n) names["kp" + std::to_string(n)] = RETROK_KP0 + n;
  for (unsigned n = 1; n <= 15; ++n) names["f" + std::to_string(n)] = RETROK_F1 + n - 1;
  return names;
}

}  // namespace

std::optional<unsigned> find_key(const std::string& name) {
  static const Names names = all_key_names();
  const auto found = names.find(name);
  if (found == names.end()) return std::nullopt;
  return found->second;
}

const std::vector<std::string>& button_names() {
  static const std::vector<std::string> names = {"b",    "y",     "select", "start", "up", "down",
                                                 "left", "right", "a",      "x",     "l",  "r",
                                                 "l2",   "r2",    "l3",     "r3"};
  return names;
}

const std::vector<std::string>& axis_names() {
  static const std::vector<std::string> names = {"left_x", "left_y", "right_x", "right_y"};
  return names;
}

}  // namespace headless
