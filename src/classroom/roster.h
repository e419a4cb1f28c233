#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace penmark::classroom {

using Id = int64_t;

struct Pupil {
  Id id = 0;
  /// In any script.
  std::string name;
  /// As the reader would spell it: without accents.
  std::string plainName = {};
  std::string group = {};
  bool operator==(const Pupil&) const = default;
};

/// No two have the same name.
using Roster = std::vector<Pupil>;

inline constexpr size_t kMostPupils = 2000;

}  // namespace penmark::classroom
