#include <numeric>

#include "classroom/assignment.h"
#include "classroom/numbered_list.h"

namespace penmark::classroom {
namespace {

/// A perfect likeness scores about as much as a number and a place together, and so a word that
/// resembles its own question at all stays there.
constexpr float kLikenessScore = 8;
constexpr float kChanceLikeness = 0.3F;
constexpr float kNumberScore = 3;
constexpr float kPlaceScore = 2.8F;
constexpr float kAnAttempt = 0.5F;

using Order = std::vector<size_t>;

class ListMatcher {
 public:
  ListMatcher(const std::vector<Entry>& entries, const std::vector<Question>& questions)
      : entries_(entries),
        likeness_(entries.size(), questions.size()),
        scores_(entries.size(), questions.size()) {
    float firstNumber = HUGE_VALF;
    for (const Entry& entry : entries) {
      if (entry.number == 1) firstNumber = std::min(firstNumber, entry.numberBox.y);
    }
    for (int row = 0; row < scores_.rows(); ++row) {
      const Entry& entry = entries[row];
      const bool heading = firstNumber < HUGE_VALF && entry.box().br().y < firstNumber;
      for (int column = 0; column < scores_.cols(); ++column) {
        const float likeness = likeness_(row, column) = likenessOf(entry, questions[column]);
        scores_(row, column) =
            heading && likeness < 0.8F
                ? -kPlaceScore
                : 0.2F + kLikenessScore * std::max(0.F, likeness - kChanceLikeness) +
                      (entry.number == column + 1 ? kNumberScore : 0);
      }
    }
  }

  ListMatch match() const {
    const auto [order, inOrder] = bestOrder();
    Eigen::ArrayXXf scores = scores_ - 1.5F;
    for (size_t row = 0; row < entries_.size(); ++row) {
      if (inOrder[row] != kUnpaired) scores(static_cast<int>(row), inOrder[row]) += kPlaceScore;
    }
    const std::vector<int> chosen = bestPairing(scores);
    ListMatch match{std::vector<ListMatch::Answer>(scores.cols()), {}};
    for (size_t place = 0; place < order.size(); ++place) {
      const auto row = static_cast<int>(order[place]);
      if (chosen[row] == kUnpaired) continue;
      match.score += scores(row, chosen[row]);
      match.answers[chosen[row]] = {
          {order[place]}, isInPlace(order, place, chosen) ? Doubt::kNone : Doubt::kOutOfPlace};
    }
    for (const size_t row : sortedBy([](const cv::Rect2f& box) { return box.y; })) {
      if (entries_[row].words.empty()) continue;
      if (chosen[row] == kUnpaired) adoptStray(row, match);
      if (chosen[row] == kUnpaired || likeness_(static_cast<int>(row), chosen[row]) < kAnAttempt)
        match.others.push_back(row);
    }
    return match;
  }

 private:
  static float likenessOf(const Entry& entry, const Question& question) {
    std::string all;
    float best = 0;
    for (const Token& word : entry.words) {
      all += word.text;
      best = std::max(best, nearness(word.text, question));
    }
    return entry.words.size() > 1 ? std::max(best, nearness(all, question)) : best;
  }

  Order sortedBy(const auto& measure) const {
    Order order(entries_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](size_t index) { return measure(entries_[index].box()); });
    return order;
  }

  /// Down the columns or along the rows, where a step of over `gap` heights starts a new one.
  Order inBands(bool columns, float gap) const {
    const auto across = [&](const cv::Rect2f& box) {
      return columns ? box.x : box.y + box.height / 2;
    };
    Order order = sortedBy(across);
    std::vector<int> band(entries_.size());
    for (size_t i = 1; i < order.size(); ++i) {
      const cv::Rect2f box = entries_[order[i]].box();
      const cv::Rect2f before = entries_[order[i - 1]].box();
      band[order[i]] =
          band[order[i - 1]] +
          (across(box) - across(before) > gap * std::min(box.height, before.height) ? 1 : 0);
    }
    std::ranges::sort(order, {}, [&](size_t index) {
      return std::pair{band[index], columns ? entries_[index].box().y : entries_[index].box().x};
    });
    return order;
  }

  /// The way of going through the entries that follows the questions best, with each entry's
  /// question.
  std::pair<Order, std::vector<int>> bestOrder() const {
    std::pair<Order, std::vector<int>> best;
    float bestSum = -1;
    for (const Order& order : {inBands(true, 3.5F), inBands(false, 0.5F)}) {
      const std::vector<int> paired = bestPairingInOrder(scores_(order, Eigen::all));
      std::vector<int> byEntry(order.size());
      float sum = 0;
      for (size_t place = 0; place < order.size(); ++place) {
        byEntry[order[place]] = paired[place];
        if (paired[place] != kUnpaired)
          sum += scores_(static_cast<int>(order[place]), paired[place]);
      }
      if (sum > bestSum) std::tie(best, bestSum) = std::pair{std::pair{order, byEntry}, sum};
    }
    return best;
  }

  /// False if nothing but its place ties the entry to its question, or its number speaks against
  /// it.
  bool isInPlace(const Order& order, size_t place, const std::vector<int>& chosen) const {
    const Entry& entry = entries_[order[place]];
    const int question = chosen[order[place]];
    if (entry.number == question + 1) return true;
    int neighboursInStep = 0;
    bool numberInStep = false;
    for (const int step : {-1, 1}) {
      const size_t next = place + step;
      if (next >= order.size()) continue;
      neighboursInStep += chosen[order[next]] == question + step ? 1 : 0;
      numberInStep =
          numberInStep || (entry.number > 0 && entries_[order[next]].number == entry.number + step);
    }
    if (likeness_(static_cast<int>(order[place]), question) < kAnAttempt)
      return neighboursInStep >= (entry.numbered() ? 1 : 2);
    return !numberInStep || neighboursInStep > 0;
  }

  /// Writing that no question took may be a second attempt, or an answer that was not recognised.
  void adoptStray(size_t row, ListMatch& match) const {
    const cv::Rect2f box = entries_[row].box();
    int question = 0;
    if (likeness_.row(static_cast<int>(row)).maxCoeff(&question) >= 0.6F &&
        !match.answers[question].entries.empty()) {
      ListMatch::Answer& answer = match.answers[question];
      const cv::Rect2f first = entries_[answer.entries[0]].box();
      if (std::abs(first.y - box.y) < 1.5F * (first.height + box.height) && box.br().x > first.x) {
        answer.entries.push_back(row);
      } else if (likeness_(static_cast<int>(row), question) >= 0.75F) {
        answer.doubt = Doubt::kTwoAttempts;
      }
      return;
    }
    const bool amongAnswers =
        std::ranges::any_of(match.answers, [&](const ListMatch::Answer& answer) {
          return !answer.entries.empty() && entries_[answer.entries[0]].box().y < box.y;
        });
    for (ListMatch::Answer& answer : match.answers) {
      if (amongAnswers && answer.entries.empty()) answer.doubt = Doubt::kNotFound;
    }
  }

  const std::vector<Entry>& entries_;
  Eigen::ArrayXXf likeness_;
  Eigen::ArrayXXf scores_;
};

}  // namespace

ListMatch matchEntries(const std::vector<Entry>& entries, const std::vector<Question>& questions) {
  return ListMatcher(entries, questions).match();
}

}  // namespace penmark::classroom
