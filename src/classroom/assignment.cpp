#include "classroom/assignment.h"

#include <cmath>

namespace penmark::classroom {
namespace {

/// The Hungarian method, by shortest augmenting paths. Each row has a spare column that scores 0.
class Pairing {
 public:
  explicit Pairing(const Eigen::ArrayXXf& scores)
      : scores_(scores),
        rowPrice_(scores.rows()),
        columnPrice_(scores.cols() + scores.rows()),
        holder_(columnPrice_.size(), kUnpaired) {}

  void add(int newRow) {
    const int columns = static_cast<int>(holder_.size());
    std::vector<double> distance(columns, HUGE_VAL);
    std::vector<int> cameFrom(columns, kUnpaired);
    std::vector<bool> reached(columns);
    int last = kUnpaired;
    for (int row = newRow; row != kUnpaired; row = holder_[last]) {
      const double sofar = last == kUnpaired ? 0 : distance[last];
      int nearest = kUnpaired;
      for (int column = 0; column < columns; ++column) {
        if (reached[column]) continue;
        const double way = sofar + cost(row, column) - rowPrice_[row] - columnPrice_[column];
        if (way < distance[column])
          std::tie(distance[column], cameFrom[column]) = std::pair{way, last};
        if (nearest == kUnpaired || distance[column] < distance[nearest]) nearest = column;
      }
      reached[last = nearest] = true;
    }
    rowPrice_[newRow] += distance[last];
    for (int column = 0; column < columns; ++column) {
      if (!reached[column] || column == last) continue;
      columnPrice_[column] -= distance[last] - distance[column];
      rowPrice_[holder_[column]] += distance[last] - distance[column];
    }
    for (int column = last; column != kUnpaired; column = cameFrom[column])
      holder_[column] = cameFrom[column] == kUnpaired ? newRow : holder_[cameFrom[column]];
  }

  std::vector<int> columns() const {
    std::vector<int> chosen(scores_.rows(), kUnpaired);
    for (int column = 0; column < scores_.cols(); ++column) {
      if (holder_[column] != kUnpaired && scores_(holder_[column], column) > 0)
        chosen[holder_[column]] = column;
    }
    return chosen;
  }

 private:
  double cost(int row, int column) const {
    return column < scores_.cols() ? -std::max(0.F, scores_(row, column)) : 0;
  }

  const Eigen::ArrayXXf& scores_;
  std::vector<double> rowPrice_, columnPrice_;
  std::vector<int> holder_;
};

}  // namespace

std::vector<int> bestPairing(const Eigen::ArrayXXf& scores) {
  Pairing pairing(scores);
  for (int row = 0; row < scores.rows(); ++row) pairing.add(row);
  return pairing.columns();
}

std::vector<int> bestPairingInOrder(const Eigen::ArrayXXf& scores) {
  // The best sum for the rows and columns from each place on.
  Eigen::ArrayXXf best = Eigen::ArrayXXf::Zero(scores.rows() + 1, scores.cols() + 1);
  for (auto row = scores.rows() - 1; row >= 0; --row) {
    for (auto column = scores.cols() - 1; column >= 0; --column) {
      best(row, column) = std::max({best(row + 1, column), best(row, column + 1),
                                    best(row + 1, column + 1) + scores(row, column)});
    }
  }
  std::vector<int> chosen(scores.rows(), kUnpaired);
  for (int row = 0, column = 0; row < scores.rows() && column < scores.cols();) {
    if (scores(row, column) > 0 &&
        best(row, column) == best(row + 1, column + 1) + scores(row, column)) {
      chosen[row++] = column++;
    } else {
      ++(best(row, column) == best(row + 1, column) ? row : column);
    }
  }
  return chosen;
}

}  // namespace penmark::classroom
