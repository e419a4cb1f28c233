#pragma once

#include <opencv2/core.hpp>

#include "training/practice_text.h"

/// What a worksheet holds besides words. Pages are darkness: 0 is paper.
namespace penmark::training {

/// A line that is solid, dashed or dotted.
void drawRule(cv::Mat1b& page, cv::Point from, cv::Point to, int darkness, int dash = 0);

/// Leaves the page plain, or rules or squares it at `pitch`.
void drawPaper(cv::Mat1b& page, int pitch, Random& random);

/// Clip art, a photograph's texture, or a code.
void drawPicture(cv::Mat1b area, Random& random);

/// Specks, punched holes and the dark edges of a scan.
void drawDirt(cv::Mat1b& page, Random& random);

/// The page as grey, under uneven light and through a camera. `view` is set to its perspective.
cv::Mat1b photograph(const cv::Mat1b& page, cv::Matx33d& view, Random& random);

}  // namespace penmark::training
