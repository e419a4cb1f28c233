#pragma once

#include "ui/chart.h"
#include "ui/marking/test_page.h"
#include "ui/table.h"

namespace penmark::ui {

/// The table of pupils by words, in which marks can be typed, and the class's problem words.
class ResultsPage : public TestPage {
  Q_OBJECT

 public:
  explicit ResultsPage(OpenTest& open);

  void selectPupil(classroom::Id pupil);
  /// Null on a sheet without a name.
  const classroom::Pupil* currentPupil() const;

 Q_SIGNALS:
  void answerWanted(penmark::classroom::Id sheet, int question);

 private:
  void refresh() override;
  void markSelection(classroom::Verdict verdict);
  /// The sheet that holds or can take the pupil's mark for the question; 0 if there is none.
  classroom::Id sheetFor(int row, int question) const;

  /// Refreshed with the table.
  std::vector<classroom::Result> results_;
  std::vector<classroom::QuestionId> columns_;
  Table* table_;
  Chart* chart_;
};

}  // namespace penmark::ui
