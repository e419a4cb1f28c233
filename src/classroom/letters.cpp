#include "classroom/letters.h"

namespace penmark::classroom {
namespace {

/// Of all that might fill the place of `size` letters at `place`, the share of `letter`.
int scoreAt(const lexicon::Frames& frames, const std::string& reading, size_t place, size_t size,
            char letter) {
  const auto likelihood = [&](const std::string& filling) {
    return std::exp(
        lexicon::logLikelihood(frames, std::string(reading).replace(place, size, filling)));
  };
  const double own = likelihood({letter});
  double all = own + likelihood("");
  for (const char other : frames.alphabet) {
    if (other != letter && frames.probabilities.col(frames.columnOf(other)).maxCoeff() > 1e-3F)
      all += likelihood({other});
  }
  return all > 0 ? cvRound(100 * own / all) : 0;
}

/// A shortest edit script shows two swapped letters as two wrong ones, or as one that has moved.
std::vector<lexicon::Edit> withSwapsPaired(std::vector<lexicon::Edit> script) {
  for (size_t i = 0; i + 2 < script.size(); ++i) {
    const auto [first, kept, last] = std::tuple{script[i], script[i + 1], script[i + 2]};
    const bool moved =
        first.from == last.to && first.to == last.from && (first.from == 0) != (first.to == 0);
    if (!moved || kept.from != kept.to) continue;
    const char letter = std::max(first.from, first.to);
    script[i] = first.to == 0 ? lexicon::Edit{letter, kept.to} : lexicon::Edit{kept.to, letter};
    script[i + 1] = {script[i].to, script[i].from};
    script.erase(script.begin() + static_cast<std::ptrdiff_t>(i + 2));
  }
  return script;
}

}  // namespace

const char* nameOf(Fate fate) {
  return std::array{"right", "wrong", "missing", "swapped", "extra"}.at(static_cast<size_t>(fate));
}

std::vector<Letter> alignLetters(const Writing& writing, const lexicon::Frames& frames,
                                 const std::string& spelling, const std::string& reading) {
  const std::vector<lexicon::Span> spans = lexicon::align(frames, reading);
  std::vector<float> cuts(reading.size() + 1, writing.box.x);
  if (!spans.empty()) {
    std::ranges::transform(reading::cutsBetween(spans, writing.image.ink), cuts.begin(),
                           [&](int column) {
                             return std::clamp(static_cast<float>(writing.image.sourceX(column)),
                                               writing.box.x, writing.box.br().x);
                           });
  }
  const float sliver =
      std::min(writing.box.width, static_cast<float>(2 * writing.image.pixelsPerColumn));
  std::vector<Letter> letters;
  size_t place = 0;
  for (const auto [from, to] : withSwapsPaired(lexicon::editScript(spelling, reading))) {
    const size_t size = to != 0 ? 1 : 0;
    Letter letter{from, to,
                  from == to  ? Fate::kRight
                  : to == 0   ? Fate::kMissing
                  : from == 0 ? Fate::kExtra
                              : Fate::kWrong};
    const float width = std::max(sliver, cuts[place + size] - cuts[place]);
    letter.box = {std::min(cuts[place], writing.box.br().x - width), writing.box.y, width,
                  writing.box.height};
    if (from != 0 && !spans.empty()) letter.score = scoreAt(frames, reading, place, size, from);
    if (letter.fate == Fate::kWrong && !letters.empty() && letters.back().expected == to &&
        letters.back().written == from)
      letter.fate = letters.back().fate = Fate::kSwapped;
    letters.push_back(letter);
    place += size;
  }
  return letters;
}

}  // namespace penmark::classroom
