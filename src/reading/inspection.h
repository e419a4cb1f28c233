#pragma once

#include "reading/engine.h"

namespace penmark::reading {

/// The steps of reading, kept so that they can be shown.

struct InkSteps {
  /// Evenly lit.
  cv::Mat1b grey;
  /// The grey level that Otsu's method puts between ink and paper.
  int otsuLevel = 0;
  imaging::Components components;
};

struct PageInspection {
  InkSteps steps;
  std::vector<nets::Box> proposals = {};
  std::vector<nets::Box> words = {};
};
PageInspection inspectPage(const Engine& engine, const cv::Mat1b& upright);

struct WordInspection {
  InkSteps steps;
  /// The rest is empty if nothing is written.
  imaging::CutInk cut = {};
  std::vector<lexicon::Step> path = {};
  lexicon::Frames frames = {};
  /// By the swept reader, letter by letter, and in the end.
  std::string swept = {};
  std::string speltOut = {};
  lexicon::Written written = {};
  lexicon::Evidence evidence = {};
};
/// The word is read by itself, without its neighbours on the page.
/// `strokes` are those that the picture was drawn from, if any.
WordInspection inspectWord(const Engine& engine, const cv::Mat1b& grey, const ReadOptions& options,
                           const ink::Ink& strokes = {});

}  // namespace penmark::reading
