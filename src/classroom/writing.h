#pragma once

#include "reading/engine.h"

namespace penmark::classroom {

/// Why a person should look at an answer. The numbers are stored.
enum class Doubt {
  kNone = 0,
  kUnclear = 1,
  kTwoAttempts = 2,
  kMarredLetter = 3,
  kMirroredLetter = 4,
  kCrossedOut = 5,
  kOtherColour = 6,
  kWrittenApart = 7,
  kFaint = 8,
  kOutOfPlace = 9,
  kNotFound = 10
};

/// A short phrase for people; empty for kNone.
const char* reasonFor(Doubt doubt);

/// What stands in the place of one answer, less what is crossed out or rubbed out.
/// It does not depend on the key.
struct Writing {
  /// Empty if nothing stands.
  imaging::LineImage image = {};
  cv::Rect2f box = {};
  /// What was seen beside the letters.
  Doubt doubt = Doubt::kNone;
  /// How dark its strokes are, up to 255.
  int pen = 0;
  bool onScreen = false;
  /// Written one letter to a box.
  bool boxed = false;
  /// Those within `box`, if it was written on the screen.
  ink::Ink strokes = {};
};

Writing writingIn(const reading::Engine& engine, const cv::Mat1b& grey);
Writing writingIn(const reading::Engine& engine, const ink::Ink& strokes);

/// A grey or BGRA picture of one answer, in which a second colour of ink is a doubt too.
Writing writingInPicture(const reading::Engine& engine, const cv::Mat& picture);

/// What the reader sees in it.
lexicon::Frames framesOf(const reading::Engine& engine, const imaging::LineImage& image);

}  // namespace penmark::classroom
