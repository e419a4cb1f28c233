#pragma once

#include "reading/engine.h"

namespace penmark::reading {

/// The words of a level page, in its own pixels.
std::vector<Line> readCleanPage(const Engine& engine, const imaging::CleanPage& page,
                                const ReadOptions& options);

/// The same, given where its words are. Writing outside them is kept only if it reads well.
std::vector<Line> readDetected(const Engine& engine, const imaging::CleanPage& page,
                               const std::vector<nets::Box>& boxes, const ReadOptions& options);

}  // namespace penmark::reading
