#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <ostream>
#include <string>
#include <vector>

#include "nets/reader_shape.h"

namespace penmark::fitting {

struct FitOptions {
  std::filesystem::path packs;
  /// The weights to write. The run resumes from this path plus ".checkpoint", if that exists.
  std::filesystem::path output;
  /// Weights to start a new run from; random ones if empty.
  std::filesystem::path start;
  /// The run stops and saves after this long.
  double minutes = 60;
  /// The length of the whole schedule. At 0, the schedule is fitted to `minutes` instead.
  int64_t steps = 0;
  /// Strips, page tiles or sets of 32 letters in a step.
  int batch = 8;
  double rate = 3e-3;
  uint64_t seed = 1;
  /// 0 uses every core.
  int threads = 0;
  /// For the reader: the weight of the expected errors among competing spellings, against CTC's 1.
  double errorWeight = 0;
  /// For the reader: how strongly samples are distorted, from 0 to 1.
  float distortion = 1;
  /// True for the second reader, which sees samples at the size that nets::zoomFor gives them.
  bool zoomed = false;
  /// For the reader: factors on the shares of the packs whose names hold these words.
  std::map<std::string, float> emphasis = {};
  /// For the reader: the distortion of the packs whose names hold these words, where it differs.
  std::map<std::string, float> distortions = {};
  /// For the reader: words in the names of the packs that are not in English.
  std::vector<std::string> foreign = {};
  /// For the reader: the weights of another, whose frames it learns to imitate; none if empty.
  std::filesystem::path teacher = {};
  /// As in nets::ReaderNet::Settings.
  int readerWidth = nets::kReaderWidth;
  double dropout = 0;
  /// The channels in the detector's first stage; VGG-16 has 64.
  int detectorWidth = 16;
};

/// Trains the reader on the ".lines" packs, reporting progress to `log`. Returns the recent loss.
double fitReader(const FitOptions& options, std::ostream& log);

/// Trains the pen reader on the ".paths" packs, with the reader's options.
double fitPen(const FitOptions& options, std::ostream& log);

/// Trains the detector's proposal network and head together, on the ".pages" packs.
double fitDetector(const FitOptions& options, std::ostream& log);

/// Trains the letter classifier on the ".letters" packs. An empty label is "not a character".
double fitLetters(const FitOptions& options, std::ostream& log);

}  // namespace penmark::fitting
