#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "fitting/packed_image.h"

namespace penmark::fitting {

/// A picture and what it shows: a line's text, or a page's boxes.
struct Sample {
  std::string label;
  PackedImage image;
};

/// The samples of one source.
struct Pack {
  /// Its weight in the training mix, against the other packs' shares.
  float share = 1;
  /// True if the samples are drawn rather than scanned, and so lack a scan's flaws.
  bool clean = false;
  std::vector<Sample> samples;
  /// That of the file it was read from.
  std::string name = {};
};

void writePack(const std::filesystem::path& path, const Pack& pack);
Pack readPack(const std::filesystem::path& path);

/// Every file in `folder` with the extension, in order of name. Throws if there is none.
std::vector<Pack> readPacks(const std::filesystem::path& folder, const std::string& extension);

}  // namespace penmark::fitting
