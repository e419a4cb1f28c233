#include "reading/lookalikes.h"

#include <span>

#include "lexicon/ascii.h"

namespace penmark::reading {
namespace {

using lexicon::Frames;

constexpr std::string_view kComparedLetters = lexicon::kKeyAlphabet.substr(2);
/// Each letter is compared with so many around it, so a page's time grows only with its length.
constexpr size_t kMostSightings = 1000;

/// A frame that may show a letter.
struct Sighting {
  size_t sweep;
  int frame;
  Eigen::RowVectorXf letters, look;

  bool mayBeSameLetterAs(const Sighting& other) const {
    return sweep == other.sweep && std::abs(frame - other.frame) <= 2;
  }
};

std::vector<Sighting> sightingsIn(const std::vector<Sweep*>& sweeps) {
  constexpr float kFaintestLetter = 0.1F;
  std::vector<Sighting> sightings;
  for (size_t sweep = 0; sweep < sweeps.size(); ++sweep) {
    const Frames folded = lexicon::fold(sweeps[sweep]->frames, kComparedLetters);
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

/// A factor for each letter. They are all alike if nothing resembles the sighting.
Eigen::RowVectorXf supportFor(const Sighting& doubtful, std::span<const Sighting> all) {
  // Sightings count for little under this cosine, and for much more with each step above it.
  constexpr float kAlike = 0.78F;
  constexpr float kCosineStep = 0.04F;
  constexpr float kLeastSupport = 0.05F;
  Eigen::RowVectorXf votes = Eigen::RowVectorXf::Zero(doubtful.letters.size());
  for (const Sighting& other : all) {
    if (!other.mayBeSameLetterAs(doubtful))
      votes += std::exp((other.look.dot(doubtful.look) - kAlike) / kCosineStep) * other.letters;
  }
  return votes.array() / (votes.sum() + 1) + kLeastSupport;
}

void lean(const Sighting& sighting, Eigen::RowVectorXf support, Frames& frames) {
  support *= sighting.letters.sum() / sighting.letters.dot(support);
  for (const char letter : frames.alphabet) {
    if (const size_t place = kComparedLetters.find(lexicon::small(letter));
        place != std::string_view::npos) {
      frames.probabilities(sighting.frame, frames.columnOf(letter)) *=
          support[static_cast<Eigen::Index>(place)];
    }
  }
}

}  // namespace

void leanOnLookalikes(const std::vector<Sweep*>& sweeps) {
  constexpr float kBeyondDoubt = 0.995F;
  const std::vector<Sighting> sightings = sightingsIn(sweeps);
  const size_t reach = std::min(kMostSightings, sightings.size());
  for (size_t index = 0; index < sightings.size(); ++index) {
    const Sighting& sighting = sightings[index];
    if (sighting.letters.maxCoeff() > kBeyondDoubt * sighting.letters.sum()) continue;
    const size_t first = std::min(index - std::min(index, reach / 2), sightings.size() - reach);
    lean(sighting, supportFor(sighting, std::span(sightings).subspan(first, reach)),
         sweeps[sighting.sweep]->frames);
  }
}

}  // namespace penmark::reading
