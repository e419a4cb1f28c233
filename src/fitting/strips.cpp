#include "fitting/strips.h"

#include <algorithm>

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
  strip.pieces.push_back({firstFrame, nets::framesFor(line.columns), label});
}

}  // namespace

Strip StripMaker::make(int frames, Random& random) const {
  constexpr int kMisfitsAllowed = 12;
  Strip strip{Raster(nets::kLineRows, frames * nets::kColumnsPerFrame), {}};
  int next = nets::kGapFrames;
  for (int misfits = 0; misfits < kMisfitsAllowed;) {
    const auto& [pack, distortion, foreign] = mix_.draw(random);
    const auto& [label, image] = random.pick(pack.samples);
    const int room = frames - next - nets::kGapFrames;
    if (nets::framesFor(image.columns) > room) {
      ++misfits;
      continue;
    }
    const nets::Zoom zoom = zoomed_ ? nets::zoomFor(image.columns, label) : nets::Zoom();
    Raster line = reshape(Raster(image), zoom, minColumnsFor(label), distortion, random);
    if (nets::framesFor(line.columns) > room) {
      ++misfits;
      continue;
    }
    varyPen(line, distortion, random);
    addPaper(line, random.pick(pack.samples).image, distortion * (pack.clean ? 0.7F : 0.4F),
             random);
    place(line, label, next, strip);
    strip.pieces.back().foreign = foreign;
    next += nets::framesFor(line.columns) + nets::kGapFrames;
  }
  return strip;
}

}  // namespace penmark::fitting
