#include "reading/lookalikes.h"

#include <algorithm>
#include <span>

#include "lexicon/ascii.h"

namespace penmark::reading {
namespace {

constexpr std::string_view kComparedLetters = lexicon::kKeyAlphabet.substr(2);
/// Each letter is compared with so many around it, so a page's time grows only with its length.
constexpr std::ptrdiff_t kMostSightings = 1000;

}  // namespace

Lookalikes::Lookalikes(const std::vector<Sweep*>& sweeps) : sightings_(sightingsIn(sweeps)) {
  // Frames so near may show the same letter.
  constexpr int kNear = 2;
  for (const Sighting& sighting : sightings_) {
    lean(sighting, {sighting.sweep, sighting.frame - kNear, sighting.frame + kNear + 1},
         sweeps[sighting.sweep]->frames);
  }
  sightings_ = sightingsIn(sweeps);
}

void Lookalikes::lean(Stretch word, Sweep& again) const {
  // Readers of different widths have no features in common.
  if (sightings_.empty() || sightings_[0].look.size() != again.looks.cols()) return;
  for (const Sighting& sighting : sightingsIn({&again})) lean(sighting, word, again.frames);
}

std::vector<Lookalikes::Sighting> Lookalikes::sightingsIn(const std::vector<Sweep*>& sweeps) {
  constexpr float kFaintestLetter = 0.1F;
  std::vector<Sighting> sightings;
  for (size_t sweep = 0; sweep < sweeps.size(); ++sweep) {
    if (sweeps[sweep] == nullptr) continue;
    const lexicon::Frames folded = lexicon::fold(sweeps[sweep]->frames, kComparedLetters);
    for (int frame = 0; frame < folded.count(); ++frame) {
      const auto letters = folded.probabilities.row(frame).tail(kComparedLetters.size()).matrix();
      if (letters.sum() > kFaintestLetter) {
        sightings.push_back(
            {sweep, frame, letters, sweeps[sweep]->looks.row(frame).matrix().normalized()});
      }
    }
  }
  return sightings;
}

Eigen::RowVectorXf Lookalikes::supportFor(const Sighting& doubtful, Stretch own) const {
  // Sightings count for little under this cosine, and for much more with each step above it.
  constexpr float kAlike = 0.78F;
  constexpr float kCosineStep = 0.04F;
  constexpr float kLeastSupport = 0.05F;
  const auto here = std::ranges::lower_bound(sightings_, std::pair{own.sweep, own.first}, {},
                                             [](const Sighting& sighting) {
                                               return std::pair{sighting.sweep, sighting.frame};
                                             });
  const auto reach = std::min(kMostSightings, std::ssize(sightings_));
  const auto first = std::clamp<std::ptrdiff_t>(here - sightings_.begin() - reach / 2, 0,
                                                std::ssize(sightings_) - reach);
  Eigen::RowVectorXf votes = Eigen::RowVectorXf::Zero(doubtful.letters.size());
  for (const Sighting& other : std::span(sightings_).subspan(first, reach)) {
    if (other.sweep != own.sweep || other.frame < own.first || other.frame >= own.end)
      votes += std::exp((other.look.dot(doubtful.look) - kAlike) / kCosineStep) * other.letters;
  }
  return votes.array() / (votes.sum() + 1) + kLeastSupport;
}

void Lookalikes::lean(const Sighting& sighting, Stretch own, lexicon::Frames& frames) const {
  constexpr float kBeyondDoubt = 0.995F;
  if (sighting.letters.maxCoeff() > kBeyondDoubt * sighting.letters.sum()) return;
  Eigen::RowVectorXf support = supportFor(sighting, own);
  support *= sighting.letters.sum() / sighting.letters.dot(support);
  for (const char letter : frames.alphabet) {
    if (const size_t place = kComparedLetters.find(lexicon::small(letter));
        place != std::string_view::npos) {
      frames.probabilities(sighting.frame, frames.columnOf(letter)) *=
          support[static_cast<Eigen::Index>(place)];
    }
  }
}

}  // namespace penmark::reading
