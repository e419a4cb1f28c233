#include "training/metrics.h"

#include <algorithm>
#include <array>

#include "formats/text.h"
#include "lexicon/ascii.h"

namespace penmark::training {

std::string comparable(const std::string& text) {
  QByteArray kept;
  for (const char letter : formats::plainLetters(QString::fromStdString(text))) {
    if (lexicon::isLetterOrDigit(letter) || letter == ' ') kept += lexicon::small(letter);
  }
  return kept.simplified().toStdString();
}

size_t matchedBoxes(const std::vector<cv::Rect2f>& found, const std::vector<cv::Rect2f>& truth) {
  std::vector<std::tuple<double, size_t, size_t>> pairs;
  for (size_t i = 0; i < found.size(); ++i) {
    for (size_t j = 0; j < truth.size(); ++j) {
      const double distance = cv::jaccardDistance(found[i], truth[j]);
      if (distance <= 0.5) pairs.emplace_back(distance, i, j);
    }
  }
  std::ranges::sort(pairs);
  std::vector<bool> foundUsed(found.size());
  std::vector<bool> truthUsed(truth.size());
  for (const auto& [distance, i, j] : pairs) {
    if (!foundUsed[i] && !truthUsed[j]) foundUsed[i] = truthUsed[j] = true;
  }
  return std::count(truthUsed.begin(), truthUsed.end(), true);
}

double calibrationError(const std::vector<std::pair<double, bool>>& forecasts) {
  std::array<double, 10> surplus{};
  for (const auto& [probability, cameTrue] : forecasts) {
    surplus.at(std::min(9, static_cast<int>(probability * 10))) += probability - (cameTrue ? 1 : 0);
  }
  Ratio gap{0, static_cast<double>(forecasts.size())};
  for (const double amount : surplus) gap.part += std::abs(amount);
  return gap.percent();
}

}  // namespace penmark::training
