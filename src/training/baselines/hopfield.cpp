#include "training/baselines/hopfield.h"

#include <utility>

#include <Eigen/Cholesky>

namespace penmark::training {

Hopfield::Hopfield(Eigen::MatrixXf patterns)
    : patterns_(std::move(patterns)),
      weights_(patterns_ *
               (patterns_.transpose() * patterns_).ldlt().solve(patterns_.transpose())) {
  weights_.diagonal().setZero();
}

int Hopfield::recall(Eigen::VectorXf state) const {
  // One neuron at a time, so that the energy only falls and the loop must end.
  for (bool changed = true; std::exchange(changed, false);) {
    for (Eigen::Index neuron = 0; neuron < state.size(); ++neuron) {
      if (weights_.col(neuron).dot(state) * state[neuron] > -1e-4F) continue;
      state[neuron] = -state[neuron];
      changed = true;
    }
  }
  int nearest = 0;
  (patterns_.transpose() * state).maxCoeff(&nearest);
  return nearest;
}

}  // namespace penmark::training
