#include "fitting/run.h"
#include "fitting/tiles.h"
#include "nets/detector_net.h"

namespace penmark::fitting {
namespace {

using nets::Box;
using nets::DetectorNet;

constexpr int kTileSide = 224;
constexpr int kCells = kTileSide / DetectorNet::kStride;
constexpr int kAnchorsInTile = kCells * kCells * DetectorNet::kAnchorCount;
constexpr size_t kRegionsInTile = 128;
/// Overlaps that make an anchor a word or background, and a region a word. The last is high
/// because a box that lacks a letter is of no use.
constexpr float kWordAnchor = 0.6F;
constexpr float kBackgroundAnchor = 0.4F;
constexpr float kWordRegion = 0.65F;

/// The boxes that should move, by their row in a network's output, and by how much.
struct Moves {
  std::vector<int64_t> rows;
  std::vector<float> offsets;

  void add(int64_t row, const Box& from, const Box& to) {
    rows.push_back(row);
    std::ranges::copy(nets::offsetsBetween(from, to), std::back_inserter(offsets));
  }

  /// Smooth L1 on the last four columns of `output`, per box.
  torch::Tensor loss(const torch::Tensor& output) const {
    const auto predicted =
        output.index_select(0, torch::tensor(rows, torch::kLong).to(output.device())).slice(1, -4);
    return torch::smooth_l1_loss(
               predicted, torch::tensor(offsets).view({std::ssize(rows), 4}).to(output.device()),
               at::Reduction::Sum, /*beta=*/0.05) /
           std::max<int64_t>(std::ssize(rows), 16);
  }
};

/// Each anchor's best overlap, and the word that gives it.
std::vector<std::pair<float, const Box*>> matchAnchors(const std::vector<Box>& words,
                                                       const float* sizes) {
  std::vector<std::pair<float, const Box*>> matches(kAnchorsInTile);
  const auto cellsOf = [](float start, float size) {
    return std::pair{std::max(0, static_cast<int>(start) / DetectorNet::kStride - 1),
                     std::min(kCells, static_cast<int>(start + size) / DetectorNet::kStride + 2)};
  };
  for (const Box& word : words) {
    const auto [top, bottom] = cellsOf(word.y, word.height);
    const auto [left, right] = cellsOf(word.x, word.width);
    std::pair<float, int> best;
    for (int row = top; row < bottom; ++row) {
      for (int column = left; column < right; ++column) {
        for (int anchor = 0; anchor < DetectorNet::kAnchorCount; ++anchor) {
          const Box box = nets::anchorAt(row, column, sizes + std::ptrdiff_t{2} * anchor);
          const float shared = nets::overlap(box, word);
          const int index = (row * kCells + column) * DetectorNet::kAnchorCount + anchor;
          if (shared > matches[index].first) matches[index] = {shared, &word};
          // Of the anchors that tie, the most central.
          const nets::Offsets away = nets::offsetsBetween(box, word);
          best = std::max(best, {shared - 0.01F * std::hypot(away[0], away[1]), index});
        }
      }
    }
    matches[best.second] = {1, &word};
  }
  return matches;
}

torch::Tensor proposalLoss(const DetectorNet& net, const torch::Tensor& anchorScores,
                           const std::vector<Tile>& tiles) {
  const auto sizes = net.anchorSizes().cpu();
  const auto isWord = torch::zeros({std::ssize(tiles) * kAnchorsInTile});
  const auto counts = torch::ones_like(isWord);
  Moves moves;
  int64_t row = 0;
  for (const Tile& tile : tiles) {
    for (const auto& [shared, word] : matchAnchors(tile.words, sizes.data_ptr<float>())) {
      if (shared >= kWordAnchor) {
        const int64_t cell = row % kAnchorsInTile / DetectorNet::kAnchorCount;
        isWord.data_ptr<float>()[row] = 1;
        moves.add(row,
                  nets::anchorAt(cell / kCells, cell % kCells,
                                 sizes.data_ptr<float>() + 2 * (row % DetectorNet::kAnchorCount)),
                  *word);
      } else if (shared >= kBackgroundAnchor) {
        counts.data_ptr<float>()[row] = 0;
      }
      ++row;
    }
  }
  const auto output = anchorScores.view({-1, 5});
  const auto logLoss = torch::binary_cross_entropy_with_logits(
      output.select(1, 0).contiguous(), isWord.to(output.device()), counts.to(output.device()), {},
      at::Reduction::Sum);
  return logLoss / std::max<int64_t>(std::ssize(moves.rows), 64) + moves.loss(output);
}

/// The network's own proposals, topped up with shaken copies of the true words.
std::vector<Box> trainingRegions(std::vector<Box> regions, const Tile& tile, Random& random) {
  while (regions.size() < kRegionsInTile) {
    const Box anywhere{random.uniform(0, kTileSide - 30), random.uniform(0, kTileSide - 15), 30,
                       15};
    const float shake = random.uniform(0.02F, 0.22F);
    regions.push_back(
        nets::moved(tile.words.empty() || random.chance(0.15F) ? anywhere : random.pick(tile.words),
                    {random.normal(shake), random.normal(shake / 2), random.normal(2 * shake),
                     random.normal(shake)}));
  }
  return regions;
}

torch::Tensor regionLoss(const DetectorNet& net, const torch::Tensor& features,
                         const torch::Tensor& anchorScores, const std::vector<Tile>& tiles,
                         Random& random) {
  std::vector<std::vector<Box>> regions;
  std::vector<int64_t> classes;
  Moves moves;
  for (const Tile& tile : tiles) {
    regions.push_back(trainingRegions(
        net.propose(anchorScores[std::ssize(regions)], 0.02F, kRegionsInTile * 3 / 4), tile,
        random));
    for (const Box& region : regions.back()) {
      const auto word = std::ranges::max_element(
          tile.words, {}, [&](const Box& box) { return nets::overlap(box, region); });
      const float shared = word == tile.words.end() ? 0 : nets::overlap(*word, region);
      if (shared >= 0.5F) moves.add(std::ssize(classes), region, *word);
      classes.push_back(
          static_cast<int64_t>(shared >= kWordRegion ? word->kind : nets::BoxClass::kBackground));
    }
  }
  const auto output = net.judgeRegions(features, regions);
  return torch::cross_entropy_loss(output.slice(1, 0, nets::kBoxClassCount),
                                   torch::tensor(classes).to(output.device())) +
         moves.loss(output);
}

}  // namespace

double fitDetector(const FitOptions& options, std::ostream& log) {
  const std::vector<Pack> packs = readPacks(options.packs, ".pages");
  std::vector<double> shares;
  std::ranges::transform(packs, std::back_inserter(shares), &Pack::share);
  torch::manual_seed(options.seed);
  DetectorNet net(options.detectorWidth);
  net.anchorSizes().copy_(
      torch::tensor(typicalSizes(packs, DetectorNet::kAnchorCount)).view({-1, 2}));

  const auto makeStep = [&](int64_t step, const Hardware& hardware) {
    auto tiles = makeBatch<Tile>(options, step, [&](Random& random) {
      std::discrete_distribution<size_t> choosePack(shares.begin(), shares.end());
      return cutTile(random.pick(packs[choosePack(random.engine())].samples), kTileSide, random);
    });
    const auto pixels = pixelsOf(tiles, hardware);
    return [&, step, hardware, pixels, tiles = std::move(tiles)] {
      const auto features = net.features(onDevice(pixels, hardware));
      const auto anchorScores = net.scoreAnchors(features);
      Random random{options.seed, static_cast<uint64_t>(step)};
      return proposalLoss(net, anchorScores, tiles) +
             regionLoss(net, features, anchorScores, tiles, random);
    };
  };
  return runTraining(net, makeStep, options, log);
}

}  // namespace penmark::fitting
