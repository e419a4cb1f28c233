#pragma once

#include "ink/stroke.h"

namespace penmark::ink {

/// A word without its slant and slope, and at one size: it starts at x = 0, its middle is at y = 0,
/// and small letters are about 14 units high and wide. Empty strokes are left out.
Ink upright(Ink word);

}  // namespace penmark::ink
