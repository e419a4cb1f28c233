#include <regex>

#include "classroom/answer_page.h"
#include "classroom/numbered_list.h"
#include "lexicon/ascii.h"

namespace penmark::classroom {
namespace {

constexpr size_t kMostNamePlaces = 5;
/// Far more than any test has, so the page is prose.
constexpr size_t kMostTokens = 1500;

/// The length of a number that runs into the word after it, as in "3.that"; otherwise 0.
size_t joinedNumber(const std::string& text, bool needsStop) {
  static const std::regex kStopped(R"(^\(?[0-9lIOoS]{1,2}[.)]+(?=[A-Za-z]))");
  static const std::regex kBare(R"(^[0-9]{1,2}(?=[A-Za-z]{2}))");
  std::smatch match;
  return std::regex_search(text, match, kStopped) ||
                 (!needsStop && std::regex_search(text, match, kBare))
             ? match.length()
             : 0;
}

/// Where the first `length` characters of the token end.
float endOfPrefix(const reading::Engine& engine, const cv::Mat1b& grey, const Token& token,
                  size_t length) {
  const cv::Rect area = imaging::padded(token.box, 3, grey.size());
  const imaging::LineImage image = imaging::normaliseLine(grey(area), nets::kLineRows);
  const auto spans = image.ink.empty() ? std::vector<lexicon::Span>()
                                       : lexicon::align(framesOf(engine, image), token.text);
  if (spans.empty())
    return token.box.x +
           token.box.width * static_cast<float>(length) / static_cast<float>(token.text.size());
  return std::clamp(
      static_cast<float>(area.x + image.sourceX(reading::cutsBetween(spans, image.ink)[length])),
      token.box.x + 1, token.box.br().x - 1);
}

std::vector<Token> tokensOf(const reading::Engine& engine, const reading::Survey& survey) {
  std::vector<Token> words;
  for (const reading::Line& line : survey.lines) {
    for (const reading::Word& word : line.words) {
      if (word.crossedOut() || !lexicon::keyOf(word.written).empty())
        words.push_back({word.box, word.written});
    }
  }
  if (words.size() > kMostTokens) return {};
  // One word that starts with a digit is misread; many are a habit.
  const bool needsStop = std::ranges::count_if(words, [](const Token& word) {
                           return joinedNumber(word.text, false) > 0;
                         }) < 4;
  std::vector<Token> tokens;
  for (const Token& word : words) {
    const size_t length = joinedNumber(word.text, needsStop);
    if (length == 0) {
      tokens.push_back(word);
      continue;
    }
    const float cut = endOfPrefix(engine, survey.clean.grey, word, length);
    tokens.push_back(
        {{word.box.tl(), cv::Point2f(cut, word.box.br().y)}, word.text.substr(0, length)});
    tokens.push_back({{cv::Point2f(cut, word.box.y), word.box.br()}, word.text.substr(length)});
  }
  return tokens;
}

/// With room on both sides for letters too faint to have been found.
cv::Rect2f zoneOf(const Entry& entry, float unit) {
  const cv::Rect2f& number = entry.numberBox;
  if (entry.words.empty())
    return {number.br().x + unit / 2, number.y - unit / 5, 6 * unit, number.height + unit / 3};
  const cv::Rect2f words = entry.wordBox();
  const float left = entry.numbered()
                         ? std::min(words.x, std::max(number.br().x + unit / 2, words.x - unit))
                         : words.x;
  return {left, words.y, words.br().x + unit - left, words.height};
}

}  // namespace

AnswerPage pageWithList(const reading::Engine& engine, const imaging::Sheet& sheet, const Key& key,
                        size_t& list) {
  const reading::Survey survey = engine.survey(sheet, {.candidates = 0});
  const std::vector<Token> tokens = tokensOf(engine, survey);
  std::vector<Entry> entries;
  ListMatch best{{}, {}, -1};
  for (size_t index = 0; index < key.size(); ++index) {
    const std::vector<Question>& questions = key[index].questions;
    std::vector<Entry> found =
        entriesOf(tokens, std::ranges::any_of(questions, [](const Question& question) {
                    return lexicon::isDigit(question.spellings[0][0]);
                  }));
    if (ListMatch match = matchEntries(found, questions); match.score > best.score)
      std::tie(best, entries, list) = std::tuple{std::move(match), std::move(found), index};
  }

  AnswerPage page{survey.clean.grey, survey.clean.ink, survey.clean.toOriginal};
  const float unit = usualHeight(tokens);
  std::vector<bool> used(entries.size());
  for (const ListMatch::Answer& answer : best.answers) {
    AnswerPage::Zone& zone =
        page.answers[static_cast<int>(page.answers.size())] = {{}, answer.doubt};
    for (const size_t entry : answer.entries) {
      zone.box |= zoneOf(entries[entry], unit);
      used[entry] = true;
    }
  }
  for (const size_t entry :
       std::span(best.others).first(std::min(best.others.size(), kMostNamePlaces))) {
    page.names.push_back(zoneOf(entries[entry], unit));
    used[entry] = true;
  }
  for (size_t entry = 0; entry < entries.size(); ++entry) {
    if (entries[entry].numbered()) page.others.push_back(entries[entry].numberBox);
    if (!used[entry] && !entries[entry].words.empty())
      page.others.push_back(entries[entry].wordBox());
  }
  return page;
}

}  // namespace penmark::classroom
