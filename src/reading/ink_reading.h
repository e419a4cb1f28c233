#pragma once

#include "reading/engine.h"

namespace penmark::reading {

/// As Engine::readInk. What `memory` knows is not read again, and afterwards it knows these
/// strokes.
Page readRemembering(const Engine& engine, const ink::Ink& strokes, const ReadOptions& options,
                     InkMemory& memory);

}  // namespace penmark::reading
