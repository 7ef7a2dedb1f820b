// An XML document that can say on which line an element is. The GPX and SVG readers share it.
#pragma once

#include <algorithm>
#include <pugixml.hpp>
#include <string>
#include <string_view>

#include "tools/circuit/point.hpp"
#include "tools/circuit/text.hpp"

namespace circuit {

/// An element's name without any namespace prefix.
inline std::string_view tag_of(pugi::xml_node node) {
  const std::string_view name = node.name();
  return name.substr(name.find(':') + 1);
}

inline std::string_view child_text(pugi::xml_node node, std::string_view tag) {
  for (const pugi::xml_node child : node) {
    if (tag_of(child) == tag) return trimmed(child.child_value());
  }
  return {};
}

class Xml {
 public:
  /// Refuses text that is not XML with this root element. The text must outlive the object.
  Xml(std::string_view text, const std::string& root_tag) : text_(text) {
    const pugi::xml_parse_result result = document_.load_buffer(text.data(), text.size());
    if (!result) {
      throw Refusal(line_at(text, result.offset) +
                    ": it is not valid XML, or is cut short: " + lower_case(result.description()));
    }
    if (tag_of(root()) != root_tag)
      refuse(root(), "it should begin with <" + root_tag + ">, not " + in_quotes(root().name()));
  }

  pugi::xml_node root() const { return document_.document_element(); }

  [[noreturn]] void refuse(pugi::xml_node node, const std::string& why) const {
    throw Refusal(line_at(text_, std::max<std::ptrdiff_t>(node.offset_debug(), 0)) + ": " + why);
  }

 private:
  std::string_view text_;
  pugi::xml_document document_;
};

}  // namespace circuit
