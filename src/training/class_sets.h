#pragma once

#include "classroom/test.h"
#include "fitting/random.h"
#include "training/data_sets.h"
#include "training/metrics.h"

/// Whole piles of tests whose true marks are known.
namespace penmark::training {

struct ClassSet {
  struct Page {
    std::string name;
    cv::Mat1b scan;
    std::string pupil;
    /// Whether each answer is right, by the index of its question.
    std::map<int, bool> right = {};
  };
  classroom::Scheme scheme;
  classroom::Roster roster;
  std::vector<Page> pages = {};
};

/// dev/class-lined or dev/class-form.
ClassSet readClassSet(const reading::Engine& engine, const Path& folder);

/// Penmark's own sheets of 20 words, filled with the words of dev/spelling and photographed.
/// Every other name is written, in a dev writer's characters, and the rest are printed.
ClassSet ownSheets(const Path& dev, int pupils);

/// The sheet on a desk, at a slant and any way up, in uneven light, blurred, grainy and compressed.
cv::Mat1b phonePhoto(const cv::Mat1b& page, fitting::Random& random);

/// Verdicts and names, pooled over the sets.
Figures classFigures(const reading::Engine& engine, const std::vector<ClassSet>& sets,
                     std::ostream& mistakes);

}  // namespace penmark::training
