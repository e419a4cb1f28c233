#pragma once

#include "classroom/key.h"
#include "lexicon/dictionary.h"

namespace penmark::formats {

/// SCOWL weighted by commonness, less slurs and obscenities.
lexicon::Dictionary loadDictionary();

/// A sentence for each word that sounds like another, and has no sentence or clue to tell them
/// apart.
std::vector<std::string> warningsAboutHomophones(const classroom::Key& key);

/// The graded lists that come with Penmark, each with its title as its group.
classroom::Key starterLists();

}  // namespace penmark::formats
