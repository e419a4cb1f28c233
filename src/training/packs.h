#pragma once

#include <ostream>

#include "reading/engine.h"
#include "training/data_sets.h"

namespace penmark::training {

struct PackOptions {
  /// The folder of unpacked data. Only its `train` folder is read.
  Path data;
  Path output;
  /// Cuts real lines into words. Null before any reader has been trained.
  std::shared_ptr<const reading::Engine> aligner;
  /// Scales the number of synthetic samples.
  double synthetic = 1;
  uint64_t seed = 1;
  /// The kinds of lines to pack.
  std::vector<std::string> sources{"fonts", "scans", "rewritten", "ink", "composed", "numbers"};
};

/// Writes one ".lines" pack for each source of words and lines.
void packLines(const PackOptions& options, std::ostream& log);

/// Writes ".paths" packs of real and composed pen strokes.
void packPaths(const PackOptions& options, std::ostream& log);

/// Writes ".pages" packs of real pages and composed worksheets. Needs the aligner.
void packPages(const PackOptions& options, std::ostream& log);

/// Writes ".letters" packs of single characters and, if there is an aligner, of what the cutter
/// makes of the ".lines" packs in the output folder.
void packLetters(const PackOptions& options, std::ostream& log);

}  // namespace penmark::training
