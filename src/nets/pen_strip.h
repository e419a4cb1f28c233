#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "nets/reader_shape.h"
#include "nets/zoom.h"

namespace penmark::nets {

struct PenPoint {
  float x = 0;
  float y = 0;
};

/// Strokes in the order and direction in which they were made, at the size of a normalised line.
/// The middle of the writing is at y = 0.
using PenPath = std::vector<std::vector<PenPoint>>;

/// The path at the size that suits `text`, as nets::zoomFor has it, times `more`.
PenPath zoomedFor(PenPath path, std::string_view text, Zoom more = {});

/// What the pen reader takes in: paths cut into short steps, one path after another.
class PenStrip {
 public:
  /// The moves in each quarter of the step, its height, its place in its frame, and for each end
  /// whether the pen was lifted there and how far it jumped.
  static constexpr int kFeatures = 16;

  struct Step {
    std::array<float, kFeatures> features = {};
    /// The frame that it lies in. Frame 0 is a gap, and holds the steps between paths.
    int64_t frame = 0;
  };

  /// Returns the frames that the path covers.
  FrameRun add(const PenPath& path);
  /// Takes back the path that was added last.
  void removeLast();

  const std::vector<Step>& steps() const { return steps_; }
  const std::vector<FrameRun>& paths() const { return paths_; }
  int frameCount() const {
    return kGapFrames + (paths_.empty() ? 0 : paths_.back().first + paths_.back().count);
  }

 private:
  std::vector<Step> steps_;
  std::vector<FrameRun> paths_;
};

}  // namespace penmark::nets
