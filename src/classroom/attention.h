#pragma once

#include "classroom/results.h"

namespace penmark::classroom {

/// Something that a person should see to before marks are handed back.
struct Attention {
  /// A word for scripts: unknown, blank, mismatch, name, duplicate, group, missing or absent.
  const char* kind;
  std::string message;
  /// The page that it is about, or else the pupil.
  const Sheet* sheet = nullptr;
  const Pupil* pupil = nullptr;
};

/// Those about pages first. Without a roster, names are not asked about.
std::vector<Attention> needsAttention(const Test& test, const Roster& roster);

}  // namespace penmark::classroom
