// A sparse linear least-squares problem. It keeps Eigen, which is slow to compile, in one file.
#pragma once

#include <array>
#include <vector>

namespace circuit {

class LeastSquares {
 public:
  /// The unknowns come in groups of this many, and an equation uses one group and the next.
  static constexpr int kGroup = 4;
  using Slopes = std::array<double, 2 * kGroup>;

  /// The last group is followed by the first.
  explicit LeastSquares(std::size_t groups) : blocks_(groups) {}

  /// Asks that `error` plus the sum of each slope times its unknown be zero.
  void add(std::size_t group, const Slopes& slopes, double error, double weight);
  /// Returns the unknowns, or all zeros if the equations do not settle them.
  std::vector<double> solve() const;

 private:
  /// One group's share of the normal equations.
  struct Block {
    std::array<Slopes, 2 * kGroup> matrix{};
    Slopes right_side{};
  };

  std::vector<Block> blocks_;
};

}  // namespace circuit
