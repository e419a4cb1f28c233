#pragma once

#include <functional>
#include <vector>

#include "lexicon/frames.h"

namespace penmark::reading {

struct Sweep {
  lexicon::Frames frames;
  /// A row for each frame: the shapes that the reader sees there, before it weighs their context.
  lexicon::Frames::Matrix looks;
};

/// Changes a further sweep of one word. It may be empty.
using Leaning = std::function<void(Sweep&)>;

/// One hand forms a letter in one way, so a doubtful letter leans towards how those that look like
/// it were read. Only shapes are compared, never words. Which letter a frame shows may change;
/// whether it shows one, and its case, do not.
class Lookalikes {
 public:
  /// Some frames of one of the sweeps.
  struct Stretch {
    size_t sweep;
    int first, end;
  };

  /// Leans the sweeps on each other, and then knows their letters. Nulls are passed over.
  explicit Lookalikes(const std::vector<Sweep*>& sweeps);

  /// Leans another sweep of `word` on the letters outside that word.
  void lean(Stretch word, Sweep& again) const;

 private:
  /// A frame that may show a letter.
  struct Sighting {
    size_t sweep;
    int frame;
    Eigen::RowVectorXf letters, look;
  };

  static std::vector<Sighting> sightingsIn(const std::vector<Sweep*>& sweeps);
  /// A factor for each letter. They are all alike if nothing resembles the sighting.
  Eigen::RowVectorXf supportFor(const Sighting& doubtful, Stretch own) const;
  void lean(const Sighting& sighting, Stretch own, lexicon::Frames& frames) const;

  std::vector<Sighting> sightings_;
};

}  // namespace penmark::reading
