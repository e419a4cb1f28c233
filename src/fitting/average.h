#pragma once

#include <filesystem>
#include <vector>

namespace penmark::fitting {

/// Writes the mean of some weights of one network. That of a run's start and its end often reads
/// better than either.
void averageWeights(const std::vector<std::filesystem::path>& inputs,
                    const std::filesystem::path& output);

}  // namespace penmark::fitting
