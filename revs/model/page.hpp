// The contents of one of the game's own text pages: a menu, a question, a notice or a table.
// game/page_reader.hpp reads a Page from the emulated screen, so that a renderer can draw it in the
// core's own style.
#pragma once

#include <algorithm>
#include <optional>

#include "revs/model/control_names.hpp"
#include "revs/model/text.hpp"
#include "revs/model/tick.hpp"

namespace revs {

struct Page {
  enum class Kind : u8 {
    kList,    // rows to choose from; the chosen row's value, if it has one, can be changed
    kName,    // the first row's label is being spelt
    kNotice,  // the rows' labels are announced
    kTable,   // chosen rows stand out
  };

  struct Row {
    Text key{};  // a place in a table; in a list, the key that chooses it
    Text label{};
    Text value{};
    bool chosen = false;
    bool refused = false;
    std::optional<int>
        driver{};  // the driver whose colours mark the row; after paint(), their livery
  };

  Kind kind = Kind::kList;
  Text title{};
  Text subtitle{};
  Text note{};  // under the rows
  Legend legend{};
  std::size_t row_count = 0;
  std::array<Row, kDrivers> row_list{};

  /// A row that does not fit is dropped.
  void paint(const std::array<u8, kDrivers>& liveries) {
    for (Row& row : row_list) {
      if (row.driver) row.driver = liveries[*row.driver];
    }
  }
  void add(const Row& row) {
    if (row_count < row_list.size()) row_list[row_count++] = row;
  }
  Span<const Row> rows() const { return {row_list.data(), row_count}; }
};

}  // namespace revs
