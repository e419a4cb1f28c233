#include "reading/letter_reading.h"

#include <cmath>

namespace penmark::reading {

lexicon::Frames classifyLetters(const nets::LetterClassifier& classifier,
                                const std::vector<cv::Mat1b>& inks) {
  cv::Mat1b letters;
  for (const cv::Mat1b& ink : inks)
    letters.push_back(imaging::centredLetter(ink, nets::kLetterSide));
  const std::vector<float> values = classifier.classify({letters.data, letters.total()});
  return {lexicon::Frames::Matrix::Map(values.data(), std::ssize(inks), nets::kLetterClassCount),
          std::string(nets::kLetters)};
}

lexicon::LetterTree letterTreeOf(const nets::LetterClassifier& classifier,
                                 const imaging::CutInk& cut) {
  std::vector<lexicon::LetterTree::Run> runs;
  std::vector<cv::Mat1b> inks;
  for (const cv::Range& run : cut.runs()) {
    runs.push_back({run.start, run.end});
    inks.push_back(cut.inkOf(run));
  }
  lexicon::Frames weights = classifyLetters(classifier, inks);
  for (int index = 0; index < weights.count(); ++index) {
    // What is no character can be passed over only if it is low: punctuation, or a bit of a rule.
    const bool single = runs[index].end == runs[index].first + 1;
    const float height = cut.pieces.pieces[runs[index].first].box.height;
    weights.probabilities(index, 0) *= single ? std::exp(-std::max(height - 3, 0.5F)) : 0;
  }
  // Each letter multiplies in a probability, which would favour paths with too few.
  weights.probabilities.rightCols(nets::kLetters.size()) *= 2;
  weights.probabilities += 1e-7F;
  return {std::move(runs), std::move(weights)};
}

std::optional<lexicon::SecondOpinion> secondOpinion(const nets::LetterClassifier& classifier,
                                                    Method method, const cv::Mat1b& ink,
                                                    bool separate) {
  constexpr int kMostColumns = 1500;
  constexpr size_t kMostPieces = 200;
  if (method == Method::kSweep || (method == Method::kAuto && !separate) || ink.empty() ||
      ink.cols > kMostColumns)
    return {};
  const imaging::CutInk cut = imaging::cutIntoPieces(ink);
  if (cut.pieces.pieces.empty() || cut.pieces.pieces.size() > kMostPieces) return {};
  if (method == Method::kLetters)
    return lexicon::SecondOpinion{letterTreeOf(classifier, cut), 1, 0};
  return lexicon::SecondOpinion{letterTreeOf(classifier, cut), separate ? 0.5 : 0.2};
}

}  // namespace penmark::reading
