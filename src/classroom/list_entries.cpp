#include "classroom/numbered_list.h"
#include "lexicon/ascii.h"

namespace penmark::classroom {
namespace {

/// In word heights: the widest gaps after a number, and between the words of one answer.
constexpr float kGapAfterNumber = 7;
constexpr float kGapBetweenWords = 3;

float middleRow(const cv::Rect2f& box) {
  return box.y + box.height / 2;
}

/// 0 unless every character is a digit or looks like one.
int numberIn(const std::string& text) {
  constexpr std::string_view kLookalikes = "0123456789olzsbgqij";
  constexpr std::string_view kDigits = "0123456789012569911";
  std::string key = lexicon::keyOf(text);
  if (key.size() > 1 && key[0] == 'q') key.erase(0, 1);
  if (key.empty() || key.size() > 3 || key.find_first_not_of(kLookalikes) != key.npos) return 0;
  for (char& letter : key) letter = kDigits[kLookalikes.find(letter)];
  return std::stoi(key);
}

class EntryFinder {
 public:
  EntryFinder(std::vector<Token> tokens, bool numericAnswers)
      : tokens_(std::move(tokens)), unit_(usualHeight(tokens_)), numericAnswers_(numericAnswers) {
    std::ranges::sort(tokens_, {}, [](const Token& token) { return token.box.x; });
  }

  std::vector<Entry> find() {
    std::vector<cv::Rect2f> plain;
    for (const Token& token : tokens_) {
      if (isPlainNumber(token)) plain.push_back(token.box);
    }
    for (const Token& token : tokens_) {
      Entry* before = entryBefore(token);
      const auto inColumn = std::ranges::count_if(plain, [&](const cv::Rect2f& number) {
        return std::abs(number.x - token.box.x) < 0.6F * unit_ &&
               token.box.width < number.width + unit_;
      });
      const bool afterNumber = before != nullptr && before->numbered() && before->words.empty();
      // A number that is misread still stands in the column of the others.
      const bool isNumber =
          afterNumber && (numericAnswers_ || inColumn < 3)
              ? false
              : isPlainNumber(token) || (inColumn >= 3 && lexicon::keyOf(token.text).size() <= 3);
      if (isNumber && (before == nullptr || inColumn >= 2)) {
        entries_.push_back({token.box, numberIn(token.text)});
      } else {
        (before != nullptr ? *before : entries_.emplace_back()).words.push_back(token);
      }
    }
    return entries_;
  }

 private:
  bool inRow(const cv::Rect2f& one, const cv::Rect2f& other) const {
    return std::abs(middleRow(one) - middleRow(other)) <
           std::max({0.9F * unit_, one.height / 2, other.height / 2});
  }

  bool isPlainNumber(const Token& token) const {
    const bool stopped = token.text.ends_with('.') || token.text.ends_with(')');
    if (numberIn(token.text) == 0) return false;
    if (!numericAnswers_)
      return std::ranges::any_of(token.text, lexicon::isDigit) ||
             (stopped && token.text.size() <= 3);
    return stopped || std::ranges::any_of(tokens_, [&](const Token& next) {
             const float gap = next.box.x - token.box.br().x;
             return gap > 0 && gap < 4 * unit_ && inRow(token.box, next.box);
           });
  }

  /// The entry that the token would continue.
  Entry* entryBefore(const Token& token) {
    Entry* best = nullptr;
    float bestMisfit = HUGE_VALF;
    for (Entry& entry : entries_) {
      const cv::Rect2f anchor = entry.numbered() ? entry.numberBox : entry.words.back().box;
      const float gap = (token.box.x - entry.box().br().x) / unit_;
      const bool after = token.box.x > anchor.x + anchor.width / 2;
      if (!after || !inRow(anchor, token.box) ||
          gap > (entry.words.empty() ? kGapAfterNumber : kGapBetweenWords))
        continue;
      const float misfit =
          std::abs(middleRow(anchor) - middleRow(token.box)) / unit_ + 0.05F * std::abs(gap);
      if (misfit < bestMisfit) std::tie(best, bestMisfit) = std::pair{&entry, misfit};
    }
    return best;
  }

  std::vector<Token> tokens_;
  float unit_;
  bool numericAnswers_;
  std::vector<Entry> entries_;
};

}  // namespace

cv::Rect2f Entry::wordBox() const {
  cv::Rect2f all;
  for (const Token& word : words) all |= word.box;
  return all;
}

float usualHeight(const std::vector<Token>& tokens) {
  std::vector<imaging::Piece> pieces;
  pieces.reserve(tokens.size());
  for (const Token& token : tokens) pieces.push_back({token.box});
  return pieces.empty() ? 1 : imaging::typicalHeight(pieces);
}

std::vector<Entry> entriesOf(std::vector<Token> tokens, bool numericAnswers) {
  return EntryFinder(std::move(tokens), numericAnswers).find();
}

}  // namespace penmark::classroom
