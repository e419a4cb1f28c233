#pragma once

#include <Eigen/Core>

namespace penmark::training {

/// A Hopfield network whose weights project onto its patterns, which unlike Hebb's rule can hold
/// patterns as alike as digits are.
class Hopfield {
 public:
  /// A pattern of 1 and -1 in each column.
  explicit Hopfield(Eigen::MatrixXf patterns);
  /// Lets the state settle, and returns the pattern that it is then nearest to.
  int recall(Eigen::VectorXf state) const;

 private:
  Eigen::MatrixXf patterns_;
  Eigen::MatrixXf weights_;
};

}  // namespace penmark::training
