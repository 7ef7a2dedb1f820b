#include "tools/circuit/fit/least_squares.hpp"

#include <Eigen/SparseCholesky>

namespace circuit {

void LeastSquares::add(std::size_t group, const Slopes& slopes, double error, double weight) {
  Block& block = blocks_[group];
  for (int row = 0; row < 2 * kGroup; ++row) {
    const double factor = weight * weight * slopes[row];
    if (factor == 0) continue;
    block.right_side[row] -= factor * error;
    for (int column = 0; column < 2 * kGroup; ++column)
      block.matrix[row][column] += factor * slopes[column];
  }
}

std::vector<double> LeastSquares::solve() const {
  const int size = kGroup * static_cast<int>(blocks_.size());
  std::vector<double> unknowns(size);
  if (size == 0) return unknowns;
  std::vector<Eigen::Triplet<double>> entries;
  Eigen::VectorXd right_side = Eigen::VectorXd::Zero(size);
  for (int first = 0; first < size; first += kGroup) {
    const Block& block = blocks_[first / kGroup];
    for (int row = 0; row < 2 * kGroup; ++row) {
      right_side[(first + row) % size] += block.right_side[row];
      for (int column = 0; column < 2 * kGroup; ++column) {
        const double value = block.matrix[row][column];
        if (value != 0) entries.emplace_back((first + row) % size, (first + column) % size, value);
      }
    }
  }
  Eigen::SparseMatrix<double> matrix(size, size);
  matrix.setFromTriplets(entries.begin(), entries.end());
  // The matrix is a band with two corners, so its own order is already a good one.
  const Eigen::SimplicialLDLT<decltype(matrix), Eigen::Upper, Eigen::NaturalOrdering<int>> solver(
      matrix);
  if (solver.info() != Eigen::Success) return unknowns;
  const Eigen::VectorXd solution = solver.solve(right_side);
  if (solution.allFinite()) unknowns.assign(solution.data(), solution.data() + size);
  return unknowns;
}

}  // namespace circuit
