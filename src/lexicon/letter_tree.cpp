#include "lexicon/letter_tree.h"

#include <algorithm>
#include <cmath>
#include <functional>

#include "lexicon/ascii.h"

namespace penmark::lexicon {
namespace {

std::string lettersAndDigits(std::string_view text) {
  std::string kept(text);
  std::erase_if(kept, std::not_fn(isLetterOrDigit));
  return kept;
}

/// Calls `step(run, lettersBefore, lettersTaken, probability)` for each way on through the text.
void forEachStep(const LetterTree& tree, const std::string& text, const auto& step) {
  std::vector<int> columns;
  for (const char letter : text) columns.push_back(tree.steps.columnOf(letter));
  for (int index = 0; index < std::ssize(tree.runs); ++index) {
    const auto row = tree.steps.probabilities.row(index);
    for (int done = 0; done <= std::ssize(text); ++done) {
      step(tree.runs[index], done, 0, row[0]);
      if (done < std::ssize(text) && columns[done] != 0)
        step(tree.runs[index], done, 1, row[columns[done]]);
    }
  }
}

}  // namespace

LetterTree::LetterTree(std::vector<Run> allRuns, Frames weights)
    : runs(std::move(allRuns)), steps(std::move(weights)) {
  // The summed weight of all ways from each piece to the end.
  std::vector<double> onward(pieces() + 1);
  onward.back() = 1;
  for (int index = steps.count() - 1; index >= 0; --index)
    onward[runs[index].first] += steps.probabilities.row(index).sum() * onward[runs[index].end];
  for (int index = 0; index < steps.count(); ++index)
    steps.probabilities.row(index) *=
        static_cast<float>(onward[runs[index].end] / std::max(onward[runs[index].first], 1e-300));
}

double logLikelihood(const LetterTree& tree, std::string_view text) {
  const std::string letters = lettersAndDigits(text);
  Eigen::ArrayXXd ways = Eigen::ArrayXXd::Zero(std::ssize(letters) + 1, tree.pieces() + 1);
  ways(0, 0) = 1;
  forEachStep(tree, letters, [&](LetterTree::Run run, int done, int taken, float probability) {
    ways(done + taken, run.end) += ways(done, run.first) * probability;
  });
  return std::log(ways(std::ssize(letters), tree.pieces()));
}

std::vector<Step> bestPath(const LetterTree& tree, std::string_view text) {
  const std::string letters = lettersAndDigits(text);
  std::vector best(tree.pieces() + 1, std::vector<std::pair<double, Step>>(letters.size() + 1));
  best[0][0].first = 1;
  forEachStep(tree, letters, [&](LetterTree::Run run, int done, int taken, float probability) {
    const double score = best[run.first][done].first * probability;
    if (auto& known = best[run.end][done + taken]; score > known.first)
      known = {score, {run, taken == 1 ? letters[done] : '\0'}};
  });
  std::vector<Step> path;
  size_t done = letters.size();
  for (int piece = tree.pieces(); piece > 0 && best[piece][done].first > 0;
       piece = path[0].run.first) {
    path.insert(path.begin(), best[piece][done].second);
    done -= path[0].letter != 0 ? 1 : 0;
  }
  return path;
}

double SecondOpinion::fused(std::string_view text, double sweepLogLikelihood) const {
  constexpr double kLeastSupport = 1e-4;
  const double own = logLikelihood(tree, text);
  if (sweepWeight == 0) return weight * own;
  return sweepWeight * sweepLogLikelihood + weight * std::log(std::exp(own) + kLeastSupport);
}

}  // namespace penmark::lexicon
