#pragma once

#include "fitting/packed_image.h"
#include "fitting/random.h"
#include "nets/pen_strip.h"

namespace penmark::fitting {

/// A path in the place of a sample's picture: pairs of 16-bit numbers, in eighths of a column.
PackedImage packPath(const nets::PenPath& path);
nets::PenPath unpackPath(const PackedImage& packed);

/// The path as another hand might make it: reshaped, perhaps shaky or drawn with a mouse, and with
/// some strokes backwards or out of turn. `amount` runs from 0 to 1.
nets::PenPath varyPath(nets::PenPath path, float amount, Random& random);

}  // namespace penmark::fitting
