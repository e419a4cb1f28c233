#pragma once

#include <optional>

#include "classroom/form.h"
#include "classroom/key.h"

/// The layout of Penmark's own sheets, in pixels at 150 dpi. Sheets that are already printed rely
/// on it, so a change needs a new kCodePrefix.
namespace penmark::classroom {

enum class Paper { kA4 = 0, kLetter = 1 };

/// Two columns of lines, one of long lines, one of lines beside clues, or one of letter boxes.
enum class Ruling { kTwoColumns = 0, kLongLines = 1, kClues = 2, kBoxes = 3 };
/// Every answer has as many, so that they give no word's length away.
inline constexpr size_t kLetterBoxes = 16;

struct SheetStyle {
  Paper paper = Paper::kA4;
  bool letterBoxes = false;
};

/// All that a page's printed code holds: enough to lay the page out again.
struct SheetCode {
  Paper paper = Paper::kA4;
  Ruling ruling = Ruling::kTwoColumns;
  int questions = 0;
  /// From 0.
  int page = 0;
  /// The codeOf the list, and of the pupil's name; 0 if the sheet has no name.
  uint32_t list = 0;
  uint32_t pupil = 0;

  int questionsOnAPage() const { return ruling == Ruling::kTwoColumns ? 20 : 10; }
  int pages() const { return (questions + questionsOnAPage() - 1) / questionsOnAPage(); }
  int firstQuestion() const { return page * questionsOnAPage(); }
  std::string text() const;
  static std::optional<SheetCode> parse(const std::string& text);
  bool operator==(const SheetCode&) const = default;
};

/// The code of the first page of an unnamed sheet.
SheetCode codeFor(const WordList& list, SheetStyle style);

struct SheetLayout {
  explicit SheetLayout(const SheetCode& sheet);

  struct Row {
    cv::Rect2f number;
    /// Empty without clues.
    cv::Rect2f clue;
    /// Of no height.
    cv::Rect2f line;
    /// On that line, if the ruling has them.
    std::vector<cv::Rect2f> boxes = {};
  };

  cv::Size size;
  std::array<cv::Rect2f, 4> cornerMarks;
  cv::Rect2f code, title, nameLabel, nameLine, footer;
  std::vector<Row> rows;
  Fields fields;
};

struct OwnSheet {
  SheetCode code;
  /// From the pixels of the layout to those of the scan.
  cv::Matx33d toScan;
};

/// Nothing unless the code and at least three corner marks are found.
std::optional<OwnSheet> findOwnSheet(const cv::Mat1b& grey);

}  // namespace penmark::classroom
