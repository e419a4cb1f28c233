#pragma once

#include <map>

#include "fitting/random.h"
#include "training/real_lines.h"

namespace penmark::training {

/// Writes new text in the hands of real lines, from runs of letters that forced alignment cuts out
/// of them. A letter is then met beside many others, and not only in the word that it came from.
class Rewriter {
 public:
  /// Takes the lines' letters, and returns their writers.
  std::vector<std::string> learn(const reading::Engine& engine, const std::vector<RealLine>& lines);

  /// A normalised line, fitting::kPackedLineRows high. A letter that the writer never made is
  /// another's, and the result is empty if it is nobody's.
  cv::Mat1b write(const std::string& text, const std::string& writer,
                  fitting::Random& random) const;

 private:
  /// By their text, which has a space at each end where the run starts or ends a word.
  using Runs = std::map<std::string, std::vector<cv::Mat1b>>;
  std::map<std::string, Runs> byWriter_;
  Runs everyone_;
};

}  // namespace penmark::training
