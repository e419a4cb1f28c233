#pragma once

#include "fitting/augment.h"
#include "fitting/pack_file.h"
#include "nets/boxes.h"

namespace penmark::fitting {

/// A page sample's label: a line of "class x y width height" for each word.
std::string labelOf(const std::vector<nets::Box>& words);
std::vector<nets::Box> wordsOf(const std::string& label);

/// A square of a page, scaled and turned a little, with the words that show in it.
struct Tile {
  Raster raster;
  std::vector<nets::Box> words;
};

Tile cutTile(const Sample& page, int side, Random& random);

/// The `count` sizes (width, height, width, ...) that best stand for the packs' words: k-means
/// over their logarithms.
std::vector<float> typicalSizes(const std::vector<Pack>& packs, int count);

}  // namespace penmark::fitting
