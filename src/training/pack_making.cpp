#include "training/pack_making.h"

#include "classroom/key.h"
#include "imaging/parallel.h"

namespace penmark::training {

void makePack(const PackOptions& options, const Path& file, fitting::Pack pack, double count,
              const std::function<fitting::Sample(size_t index, Random&)>& make,
              std::ostream& log) {
  const std::string name = file.stem();
  pack.samples.resize(static_cast<size_t>(std::ceil(count)));
  imaging::forEachInParallel(pack.samples.size(), [&](size_t index) {
    Random random{options.seed, classroom::codeOf(name), index};
    pack.samples[index] = make(index, random);
  });
  std::erase_if(pack.samples, [](const fitting::Sample& sample) { return sample.label.empty(); });
  size_t columns = 0;
  size_t characters = 0;
  for (const auto& [label, image] : pack.samples) {
    columns += image.columns;
    characters += label.size();
  }
  std::filesystem::create_directories(options.output);
  fitting::writePack(options.output / file, pack);
  log << name << ": " << pack.samples.size() << " samples, " << characters << " characters, "
      << columns << " columns" << std::endl;
}

}  // namespace penmark::training
