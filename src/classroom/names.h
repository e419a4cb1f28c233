#pragma once

#include <map>
#include <optional>

#include "classroom/roster.h"
#include "classroom/writing.h"

namespace penmark::classroom {

/// The log odds that a name is a pupil's rather than one off the roster. Pupils who are out of the
/// question are left out.
using NameScores = std::map<Id, float>;

struct NameReading {
  cv::Rect2f box = {};
  std::string written = {};
  NameScores scores = {};

  float bestScore() const;
};

/// Matches the whole name, the first name, or that with an initial. A label or a date beside it is
/// passed over; any other word, such as a surname off the roster, spoils the match.
NameReading readName(const reading::Engine& engine, const Writing& writing, const Roster& roster);

/// One assignment over all the sheets, so that nobody is used twice. A sheet gets no pupil if its
/// name is unsure, or fits another pupil or is matched by another sheet about as well.
std::vector<std::optional<Id>> matchNames(const std::vector<NameScores>& sheets);

}  // namespace penmark::classroom
