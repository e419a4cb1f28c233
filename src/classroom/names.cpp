#include "classroom/names.h"

#include <set>
#include <sstream>

#include "classroom/assignment.h"
#include "classroom/key.h"
#include "lexicon/ascii.h"
#include "lexicon/beam_search.h"
#include "lexicon/spelling_odds.h"
#include "reading/word_reading.h"

namespace penmark::classroom {
namespace {

/// How far a name's log likelihood may fall under that of the free reading, and more for each
/// letter.
constexpr double kNameSlack = 2.5;
constexpr double kSlackPerLetter = 0.4;
/// A name that is read less surely than this is swept again.
constexpr double kLogPlainName = -0.2;
constexpr float kLeastLead = 3;
constexpr float kLeastSuggested = -12;

std::string lettersOnly(std::string_view text) {
  std::string letters = lexicon::keyOf(text);
  std::erase_if(letters, [](char letter) { return !lexicon::isLetter(letter); });
  return letters;
}

std::set<std::string> waysToSign(std::string name) {
  // A register may have "Larch, Ada".
  if (const size_t comma = name.find(','); comma != name.npos)
    name = name.substr(comma + 1) + ' ' + name.substr(0, comma);
  std::vector<std::string> parts;
  std::istringstream words(name);
  for (std::string word; words >> word;) parts.push_back(lettersOnly(word));
  std::erase(parts, "");
  if (parts.empty()) return {};
  if (parts.size() == 1) return {parts[0]};
  return {lettersOnly(name),          parts[0],
          parts[0] + parts[1],        parts[0] + parts.back(),
          parts[0] + parts.back()[0], parts.back() + parts[0]};
}

bool isBesideAName(const std::string& written) {
  static const std::set<std::string> kWords{
      "name",     "date",   "class",   "by",        "spelling", "spellings", "test",
      "week",     "monday", "tuesday", "wednesday", "thursday", "friday",    "january",
      "february", "march",  "july",    "september", "october",  "november",  "december"};
  return 2 * std::ranges::count_if(written, lexicon::isDigit) >= std::ssize(written) ||
         (!written.empty() && lexicon::isDigit(written[0]) && written.size() <= 4) ||
         kWords.contains(lettersOnly(written));
}

/// The words that may be a name, and the frames of their letters.
std::pair<std::string, lexicon::Frames> nameIn(const imaging::LineImage& image,
                                               lexicon::Frames frames) {
  std::string name;
  int first = 0;
  for (const reading::WordFrames& word : reading::divideIntoWords({image, {}}, frames)) {
    const std::string written = reading::writtenIn(word.frames).text;
    if (isBesideAName(written)) {
      frames.probabilities.middleRows(first, word.frames.count()) = 0;
      frames.probabilities.col(0).segment(first, word.frames.count()) = 1;
    } else {
      name += (name.empty() ? "" : " ") + written;
    }
    first += word.frames.count();
  }
  // Names are compared by their letters alone, with lookalike digits among them.
  return {name,
          lexicon::fold(lexicon::answerFrames(frames, {{"a"}}), "abcdefghijklmnopqrstuvwxyz")};
}

}  // namespace

float NameReading::bestScore() const {
  float best = kLeastSuggested;
  for (const auto& [pupil, score] : scores) best = std::max(best, score);
  return best;
}

NameReading readName(const reading::Engine& engine, const Writing& writing, const Roster& roster) {
  NameReading name{writing.box};
  if (writing.image.ink.empty()) return name;
  const auto [written, letters] = nameIn(writing.image, framesOf(engine, writing.image));
  name.written = written;
  const std::string free = lexicon::searchFreely(letters, 8).front();
  std::vector<lexicon::Frames> views;
  if (!free.empty() && lexicon::logLikelihood(letters, free) < kLogPlainName) {
    for (lexicon::Frames& frames : engine.sweepAgain(writing.image.ink, written, 3))
      views.push_back(nameIn(writing.image, std::move(frames)).second);
  }
  const double best = lexicon::meanLogLikelihood(letters, views, free);
  for (const Pupil& pupil : roster) {
    for (const std::string& way : waysToSign(pupil.plainName)) {
      if (nearness(free, {{}, {way}}) < 0.4F) continue;
      // The less sure the reader is of its own reading, the less a rival is held against the name.
      const auto score =
          static_cast<float>(lexicon::meanLogLikelihood(letters, views, way) - 2 * best +
                             kNameSlack + kSlackPerLetter * static_cast<double>(way.size()));
      if (score < kLeastSuggested) continue;
      float& known = name.scores.try_emplace(pupil.id, score).first->second;
      known = std::max(known, score);
    }
  }
  return name;
}

std::vector<std::optional<Id>> matchNames(const std::vector<NameScores>& sheets) {
  std::map<Id, int> columns;
  std::vector<Id> pupils;
  for (const NameScores& sheet : sheets) {
    for (const auto& [pupil, score] : sheet) {
      if (columns.emplace(pupil, pupils.size()).second) pupils.push_back(pupil);
    }
  }
  Eigen::ArrayXXf scores =
      Eigen::ArrayXXf::Constant(std::ssize(sheets), std::ssize(pupils), kLeastSuggested);
  for (int row = 0; row < scores.rows(); ++row) {
    for (const auto& [pupil, score] : sheets[row]) scores(row, columns[pupil]) = score;
  }
  const std::vector<int> chosen = bestPairing(scores);
  std::vector<std::optional<Id>> matches(sheets.size());
  for (int row = 0; row < scores.rows(); ++row) {
    if (chosen[row] == kUnpaired) continue;
    const float own = scores(row, chosen[row]);
    // A shared first name is asked about even if its other owner has a sheet: that may be the slip.
    bool sure = (scores.row(row) > own - kLeastLead).count() == 1;
    for (int other = 0; sure && other < scores.rows(); ++other) {
      const float rival = scores(other, chosen[row]);
      sure = other == row || rival <= 0 ||
             (chosen[other] != kUnpaired && scores(other, chosen[other]) >= rival);
    }
    if (sure) matches[row] = pupils[chosen[row]];
  }
  return matches;
}

}  // namespace penmark::classroom
