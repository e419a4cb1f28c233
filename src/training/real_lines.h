#pragma once

#include "reading/engine.h"
#include "training/data_sets.h"

namespace penmark::training {

/// A scanned line of writing.
struct RealLine {
  std::string label;
  std::string writer;
  cv::Mat1b grey;
  /// Where `grey` lies on its page.
  cv::Point origin = {};
};

std::vector<RealLine> linesInFolder(const Path& folder);

/// Each labelled line, with what lies outside its polygon rubbed out.
std::vector<RealLine> linesOnPage(const LabelledPage& page, const cv::Mat1b& grey);

/// A line's words, found by forced alignment and so model-labelled.
struct AlignedLine {
  struct Word {
    std::string label;
    cv::Rect box;
    /// The reader's log likelihood of the label, for each letter.
    double fit = 0;
  };
  /// Empty if the label does not fit the line at all.
  std::vector<Word> words;
  /// The writing's darkness, without ruled lines.
  cv::Mat1b writing;
};

AlignedLine alignWords(const reading::Engine& engine, const RealLine& line);

}  // namespace penmark::training
