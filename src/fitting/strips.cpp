#include "fitting/strips.h"

#include <algorithm>
#include <stdexcept>

namespace penmark::fitting {
namespace {

/// CTC needs a frame for each letter and one between doubled letters; the rest is slack.
int minColumnsFor(const std::string& label) {
  int frames = static_cast<int>(label.size()) + 2;
  for (size_t i = 1; i < label.size(); ++i) frames += label[i] == label[i - 1] ? 1 : 0;
  return frames * nets::kColumnsPerFrame * 5 / 4;
}

void place(const Raster& line, const std::string& label, int firstFrame, Strip& strip) {
  for (int row = 0; row < line.rows; ++row) {
    std::copy_n(&line.pixels[static_cast<size_t>(row) * line.columns], line.columns,
                &strip.raster.at(row, firstFrame * nets::kColumnsPerFrame));
  }
  Strip::Piece piece{firstFrame, nets::framesFor(line.columns), {}};
  for (const char letter : label) {
    piece.classes.push_back(static_cast<int64_t>(nets::kAlphabet.find(letter)) + 1);
  }
  strip.pieces.push_back(std::move(piece));
}

}  // namespace

StripMaker::StripMaker(std::vector<Pack> packs, const FitOptions& options)
    : packs_(std::move(packs)), distortion_(options.distortion), zoomed_(options.zoomed) {
  for (const Pack& pack : packs_) {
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

Strip StripMaker::make(int frames, Random& random) const {
  constexpr int kMisfitsAllowed = 12;
  Strip strip{Raster(nets::kLineRows, frames * nets::kColumnsPerFrame), {}};
  std::discrete_distribution<size_t> choosePack(drawWeights_.begin(), drawWeights_.end());
  int next = nets::kGapFrames;
  for (int misfits = 0; misfits < kMisfitsAllowed;) {
    const Pack& pack = packs_[choosePack(random.engine())];
    const auto& [label, image] = random.pick(pack.samples);
    const int room = frames - next - nets::kGapFrames;
    if (nets::framesFor(image.columns) > room) {
      ++misfits;
      continue;
    }
    const nets::Zoom zoom = zoomed_ ? nets::zoomFor(image.columns, label) : nets::Zoom();
    Raster line = reshape(Raster(image), zoom, minColumnsFor(label), distortion_, random);
    if (nets::framesFor(line.columns) > room) {
      ++misfits;
      continue;
    }
    varyPen(line, distortion_, random);
    addPaper(line, random.pick(pack.samples).image, distortion_ * (pack.clean ? 0.7F : 0.4F),
             random);
    place(line, label, next, strip);
    next += nets::framesFor(line.columns) + nets::kGapFrames;
  }
  return strip;
}

}  // namespace penmark::fitting
