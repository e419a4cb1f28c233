#pragma once

#include "classroom/form.h"
#include "classroom/key.h"
#include "classroom/writing.h"

namespace penmark::classroom {

/// A scan made upright, and divided into the places where its answers and its name may stand.
struct AnswerPage {
  struct Zone {
    cv::Rect2f box;
    Doubt doubt = Doubt::kNone;
  };

  /// On white paper, without the worksheet's print.
  cv::Mat1b grey;
  imaging::Components ink;
  cv::Matx33d toOriginal;
  /// By the index of the question, with an empty box for one that was looked for and not found.
  std::map<int, Zone> answers = {};
  std::vector<cv::Rect2f> names = {};
  /// Writing that is neither, and is rubbed out of their pictures.
  std::vector<cv::Rect2f> others = {};
  /// The width of the letter boxes that answers are written in, or 0.
  float boxWidth = 0;
};

/// `grey` is laid over a printed page whose `print` is to be ignored.
AnswerPage pageWithFields(const cv::Mat1b& grey, const cv::Matx33d& toOriginal,
                          const cv::Mat1b& print, const Fields& fields, int firstQuestion);

/// Plain paper with a list on it. `list` is set to the one in the key that fits best.
AnswerPage pageWithList(const reading::Engine& engine, const imaging::Sheet& sheet, const Key& key,
                        size_t& list);

/// Cuts each zone's writing out of the page.
class ZoneCutter {
 public:
  explicit ZoneCutter(const AnswerPage& page);

  struct Cutout {
    cv::Rect area;
    /// The page there, with other zones' writing rubbed out.
    cv::Mat1b grey;
    /// The zone's own ink.
    cv::Mat1b mask;
  };
  /// `zone` is one of the page's boxes.
  Cutout cut(const cv::Rect2f& zone) const;

 private:
  const AnswerPage& page_;
  std::vector<cv::Rect2f> zones_;
  /// For each pixel of ink, 1 + the index of its zone; otherwise 0.
  cv::Mat1w owners_;
  std::vector<cv::Rect> inked_;
};

}  // namespace penmark::classroom
