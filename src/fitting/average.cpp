#include "fitting/average.h"

#include "nets/reader_net.h"
#include "nets/weight_file.h"

namespace penmark::fitting {

void averageWeights(const std::vector<std::filesystem::path>& inputs,
                    const std::filesystem::path& output) {
  nets::Tensors mean = nets::readWeightFile(inputs.at(0)).tensors;
  // Not every reader has it, and a further run soon learns it again.
  mean.erase(nets::kForeignHint);
  nets::Tensors next;
  for (const auto& [name, tensor] : mean) next[name] = torch::empty_like(tensor);
  for (size_t count = 2; count <= inputs.size(); ++count) {
    nets::copyTensors(nets::readWeightFile(inputs[count - 1]).tensors, next);
    for (auto& [name, tensor] : mean) tensor.lerp_(next.at(name), 1 / static_cast<double>(count));
  }
  nets::writeWeightFile(output, {mean, {}}, torch::kHalf);
}

}  // namespace penmark::fitting
