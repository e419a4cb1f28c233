#pragma once

#include <functional>

#include "reading/engine.h"
#include "training/data_sets.h"
#include "training/metrics.h"

namespace penmark::training {

using PageReader = std::function<reading::Page(const cv::Mat1b&)>;

/// F1 and CER on dev/pages. For a reader that cannot tell print from handwriting, the printed
/// paragraph is left out.
Figures pageFigures(const Path& dev, const PageReader& read, bool tellsPrint,
                    std::ostream& mistakes);

/// The pipeline with something else in the detector's place.
reading::Page readWithFinder(
    const reading::Engine& engine, const cv::Mat1b& grey,
    const std::function<std::vector<cv::Rect2f>(const imaging::CleanPage&)>& find);

}  // namespace penmark::training
