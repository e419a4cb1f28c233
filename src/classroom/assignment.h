#pragma once

#include <vector>

#include <Eigen/Core>

namespace penmark::classroom {

inline constexpr int kUnpaired = -1;

/// The column for each row, none used twice, that gives the highest sum of scores. A row is
/// kUnpaired, for a score of 0, where that is better.
std::vector<int> bestPairing(const Eigen::ArrayXXf& scores);

/// The same, where the columns must rise with the rows.
std::vector<int> bestPairingInOrder(const Eigen::ArrayXXf& scores);

}  // namespace penmark::classroom
