#pragma once

#include "reading/page.h"

namespace penmark::reading {

/// Splits level lines that run across columns, and puts each column's lines before the next's.
/// A number or a printed prompt stays in one line with the answer beside it.
std::vector<Line> inColumnOrder(std::vector<Line> lines);

}  // namespace penmark::reading
