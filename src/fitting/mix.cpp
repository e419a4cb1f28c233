#include "fitting/mix.h"

#include <stdexcept>

#include "nets/reader_shape.h"

namespace penmark::fitting {

Mix::Mix(std::vector<Pack> packs, const FitOptions& options) {
  for (Pack& pack : packs) sources_.push_back({std::move(pack), options.distortion});
  const auto forNamed = [this](const std::string& word, const auto& change) {
    bool found = false;
    for (Source& source : sources_) {
      if (source.pack.name.find(word) == std::string::npos) continue;
      change(source);
      found = true;
    }
    if (!found) throw std::runtime_error("No pack has \"" + word + "\" in its name.");
  };
  for (const auto& item : options.emphasis)
    forNamed(item.first, [&](Source& source) { source.pack.share *= item.second; });
  for (const auto& item : options.distortions)
    forNamed(item.first, [&](Source& source) { source.distortion = item.second; });
  for (const std::string& word : options.foreign)
    forNamed(word, [](Source& source) { source.foreign = true; });

  for (const auto& [pack, distortion, foreign] : sources_) {
    double columns = 0;
    for (const auto& [label, image] : pack.samples) {
      if (label.find_first_not_of(nets::kAlphabet) != std::string::npos) {
        throw std::runtime_error("The label \"" + label + "\" is outside the reader's alphabet.");
      }
      columns += image.columns;
    }
    drawWeights_.push_back(pack.share * static_cast<double>(pack.samples.size()) / columns);
  }
}

const Mix::Source& Mix::draw(Random& random) const {
  return sources_[std::discrete_distribution<size_t>(drawWeights_.begin(),
                                                     drawWeights_.end())(random.engine())];
}

}  // namespace penmark::fitting
