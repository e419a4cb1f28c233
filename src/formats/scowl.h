#pragma once

#include <string>
#include <vector>

namespace penmark::formats {

struct ScowlWord {
  std::string text;
  /// SCOWL's size: 10 for the commonest words, up to 60 for rare ones.
  int level = 0;
};

/// British and American words, names and contractions from the installed SCOWL.
/// Throws FileError if it is not installed.
std::vector<ScowlWord> readScowl();

}  // namespace penmark::formats
