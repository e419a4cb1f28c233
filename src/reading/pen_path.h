#pragma once

#include "ink/stroke.h"
#include "nets/pen_strip.h"

namespace penmark::reading {

/// The strokes of a word or a short phrase as the pen reader takes them.
nets::PenPath pathOf(const ink::Ink& strokes);

/// The path at the size that suits `text`, its first reading, and then in up to three shapes near
/// that. There are none of what is too long to be a word.
std::vector<nets::PenPath> penViews(const ink::Ink& strokes, std::string_view text, size_t count);

}  // namespace penmark::reading
