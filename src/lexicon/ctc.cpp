#include "lexicon/ctc.h"

#include <cmath>

namespace penmark::lexicon {
namespace {

/// The states of a path through a text: its letters, with a blank before, between and after.
struct Lattice {
  Lattice(const Frames& frames, std::string_view text) : columns(2 * text.size() + 1) {
    for (size_t i = 0; i < text.size(); ++i) {
      columns[2 * i + 1] = frames.columnOf(text[i]);
      possible = possible && columns[2 * i + 1] != 0;
    }
  }

  int size() const { return static_cast<int>(columns.size()); }
  /// How many states back a path may come from. It may skip a blank between unlike letters.
  int reach(int state) const {
    return state >= 2 && columns[state] != columns[state - 2] ? 2 : std::min(state, 1);
  }

  std::vector<int> columns;
  bool possible = true;
};

/// Steps through the frames, joining the ways into each state with `join`, and calls `seen` with
/// each frame's scores. They are rescaled as it goes; the result is the logarithm of that scale.
double sweep(const Frames& frames, const Lattice& lattice, Eigen::ArrayXd& scores, const auto& join,
             const auto& seen) {
  scores = Eigen::ArrayXd::Zero(lattice.size());
  scores[0] = 1;
  double logScale = 0;
  for (int frame = 0; frame < frames.count(); ++frame) {
    for (int state = lattice.size() - 1; state >= 0; --state) {
      double ways = scores[state];
      for (int back = lattice.reach(state); back > 0; --back)
        ways = join(ways, scores[state - back]);
      scores[state] = ways * frames.probabilities(frame, lattice.columns[state]);
    }
    if (const double largest = scores.maxCoeff(); largest > 0 && largest < 1e-20) {
      scores /= largest;
      logScale += std::log(largest);
    }
    seen(frame);
  }
  return logScale;
}

}  // namespace

double logLikelihood(const Frames& frames, std::string_view text) {
  const Lattice lattice(frames, text);
  if (!lattice.possible) return -HUGE_VAL;
  Eigen::ArrayXd scores;
  const double logScale = sweep(frames, lattice, scores, std::plus(), [](int) {});
  return logScale + std::log(scores.tail(std::min(2, lattice.size())).sum());
}

std::vector<Span> bestPath(const Frames& frames) {
  std::vector<Span> spans;
  int previous = 0;
  for (int frame = 0; frame < frames.count(); ++frame) {
    int column = 0;
    frames.probabilities.row(frame).maxCoeff(&column);
    if (column != 0 && column != previous) spans.push_back({frames.alphabet[column - 1], frame});
    if (column != 0) spans.back().end = frame + 1;
    previous = column;
  }
  return spans;
}

std::vector<Span> align(const Frames& frames, std::string_view text) {
  const Lattice lattice(frames, text);
  if (!lattice.possible || text.empty()) return {};
  Eigen::ArrayXd scores;
  Eigen::ArrayXXd history(lattice.size(), frames.count());
  sweep(
      frames, lattice, scores, [](double one, double other) { return std::max(one, other); },
      [&](int frame) { history.col(frame) = scores; });
  int state = 0;
  if (scores.tail(2).maxCoeff(&state) == 0) return {};
  state += lattice.size() - 2;

  std::vector<Span> spans(text.size());
  for (int frame = frames.count() - 1; frame >= 0; --frame) {
    if (state % 2 == 1) {
      Span& span = spans[state / 2];
      span = {text[state / 2], frame, std::max(span.end, frame + 1)};
    }
    if (frame == 0) break;
    const int reach = lattice.reach(state);
    int offset = 0;
    history.col(frame - 1).segment(state - reach, reach + 1).maxCoeff(&offset);
    state += offset - reach;
  }
  return spans;
}

double meanLogLikelihood(const Frames& first, std::span<const Frames> others,
                         std::string_view text) {
  double sum = std::max(logLikelihood(first, text), kLogLeastLikelihood);
  for (const Frames& view : others) sum += std::max(logLikelihood(view, text), kLogLeastLikelihood);
  return sum / static_cast<double>(others.size() + 1);
}

}  // namespace penmark::lexicon
