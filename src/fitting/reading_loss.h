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

/// How far the frames are from a teacher's where `mask` is 1, per character of the pieces.
torch::Tensor imitationLoss(const torch::Tensor& frames, const torch::Tensor& taught,
                            const torch::Tensor& mask, const std::vector<LabelledFrames>& pieces);

}  // namespace penmark::fitting
