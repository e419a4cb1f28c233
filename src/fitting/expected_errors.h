#pragma once

#include <torch/types.h>

#include "fitting/random.h"

namespace penmark::fitting {

/// A labelled run of rows among a batch's frames.
struct LabelledFrames {
  int64_t first = 0;
  int64_t count = 0;
  std::vector<int64_t> classes;
};

std::vector<int64_t> classesOf(std::string_view label);

/// For each character: the CTC loss, and `errorWeight` times the expected errors in single words.
/// `frames` is [strip, frame, class], and each piece is scored over its own frames alone.
torch::Tensor readingLoss(const torch::Tensor& frames, const std::vector<LabelledFrames>& pieces,
                          double errorWeight, Random random);

/// The log likelihood of each piece's label. `frames` holds log probabilities, [frame, class].
torch::Tensor logLikelihoods(const torch::Tensor& frames,
                             const std::vector<LabelledFrames>& pieces);

/// How many of the pieces are expected to be misread, if each must be read as its label or as one
/// of the spellings that compete with it: readings drawn from the frames, and the label with a
/// letter doubled or dropped. Case and the punctuation of a sentence make no error.
torch::Tensor expectedErrors(const torch::Tensor& frames, const std::vector<LabelledFrames>& pieces,
                             Random& random);

}  // namespace penmark::fitting
