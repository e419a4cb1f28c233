#pragma once

#include <string>
#include <vector>

#include "classroom/own_sheet.h"
#include "tests/support/fixtures.h"

namespace penmark::samples {

/// Spelling tests as pupils hand them in, at 150 dpi. An empty answer is a skipped one.
using Answers = std::vector<std::string>;

inline constexpr const char* kKeyText = "friend\nhorse\nwater\nbecause\ngarden\nnumber";
inline constexpr const char* kRosterText = "Ada Larch\nBen Oak\nCara Pine";
Answers rightAnswers();

/// Ruled paper with a name at the top, and these lines of writing in one or two columns.
cv::Mat1b linedPaper(const std::string& name, const Answers& left, const Answers& right = {});
/// "1. friend", "2. horse" and so on.
Answers numbered(Answers answers);

/// A teacher's worksheet with six printed prompts. Without a name or answers it is the blank.
cv::Mat1b worksheet(const std::string& name = {}, const Answers& answers = {});

/// The pages of Penmark's own sheets.
std::vector<cv::Mat1b> printedSheets(const classroom::Key& key, const classroom::Roster& roster,
                                     classroom::SheetStyle style = {});
/// The first page for a list, filled in.
cv::Mat1b ownSheet(const classroom::Key& key, const std::string& name, const Answers& answers,
                   classroom::SheetStyle style = {});

}  // namespace penmark::samples
