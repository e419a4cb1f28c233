#pragma once

#include "lexicon/dictionary.h"

namespace penmark::formats {

/// SCOWL weighted by commonness, less slurs and obscenities.
lexicon::Dictionary loadDictionary();

}  // namespace penmark::formats
