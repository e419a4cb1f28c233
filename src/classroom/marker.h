#pragma once

#include "classroom/answer_page.h"
#include "classroom/sheet.h"
#include "imaging/registration.h"

namespace penmark::classroom {

/// How a test is to be marked.
struct Scheme {
  Key key;
  bool matchCase = false;
  /// Empty unless the teacher has a worksheet of their own.
  Form form = {};

  /// Null past the end of the list.
  const Question* question(size_t list, int index) const;
  size_t longestList() const;
  size_t fieldCount() const;
  lexicon::Expected expected(const Question& question) const {
    return {question.spellings, matchCase};
  }
};

/// Reads and marks scans of one test. It may be called from many threads at once.
class Marker {
 public:
  Marker(const reading::Engine& engine, Scheme scheme, Roster roster);

  /// `picture` is grey or BGRA. It may be Penmark's own sheet, the worksheet, or plain paper.
  /// The sheet has no pupil yet: see nameSheets.
  Sheet read(const cv::Mat& picture) const;

  /// Judges afresh the answers whose question is not what it was `before`.
  void markAgain(Sheet& sheet, const Scheme& before) const;

 private:
  std::optional<AnswerPage> asOwnSheet(const imaging::Sheet& scan, const cv::Mat1b& flat,
                                       Sheet& sheet) const;
  std::optional<AnswerPage> asWorksheet(const imaging::Sheet& scan, const cv::Mat1b& flat,
                                        Sheet& sheet) const;
  void readZones(const AnswerPage& page, const cv::Mat& picture, Sheet& sheet) const;
  size_t likeliestList(const Sheet& sheet) const;
  Problem problemOf(const Sheet& sheet) const;

  const reading::Engine& engine_;
  Scheme scheme_;
  Roster roster_;
  std::vector<imaging::Landmarks> blanks_;
};

}  // namespace penmark::classroom
