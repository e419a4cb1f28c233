#pragma once

#include "ui/candidate_list.h"
#include "ui/marking/review_grid.h"
#include "ui/marking/test_page.h"
#include "ui/table.h"

class QLabel;
class QLineEdit;
class QScrollArea;

namespace penmark::ui {

/// Goes through the answers question by question, the doubtful ones first.
class ReviewPage : public TestPage {
  Q_OBJECT

 public:
  explicit ReviewPage(OpenTest& open);

  ReviewGrid& grid() { return *grid_; }
  void showAnswer(classroom::Id sheet, int question);
  /// The first question with doubts, from the current one on. False if there is none.
  bool showNextDoubt();

 Q_SIGNALS:
  /// Enter was pressed on the last question, with nothing left to check.
  void finished();

 private:
  QWidget* makeKeys();
  QWidget* makeSide();
  void refresh() override;
  void showQuestion();
  void showSelection();
  classroom::QuestionId question() const;
  /// Changes the decision of each answer in the current group.
  void settle(const QString& name, const std::function<void(classroom::Decision&)>& change);
  void moveOn();
  void takeCandidate(size_t index);

  std::vector<classroom::QuestionId> questions_;
  /// The sheets that have left their groups, in this question.
  std::set<classroom::Id> apart_;
  std::vector<lexicon::Candidate> candidates_;
  Table* list_;
  QLabel* heading_;
  ReviewGrid* grid_;
  QScrollArea* scroller_;
  QLabel* crop_;
  QLineEdit* written_;
  std::vector<CandidateButton*> buttons_;
  Worker reader_;
};

}  // namespace penmark::ui
