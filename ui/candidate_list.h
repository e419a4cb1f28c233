#pragma once

#include <QAbstractButton>

#include "ui/page_editor.h"

namespace penmark::ui {

/// A candidate: its number, its word, and its score as a bar and a percentage.
class CandidateButton : public QAbstractButton {
  Q_OBJECT

 public:
  explicit CandidateButton(int number);

  void present(const lexicon::Candidate& candidate, bool taken);
  QSize sizeHint() const override;

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  int number_;
  float score_ = 0;
  bool taken_ = false;
};

/// The selected word's candidates. A click, the number, or Alt and the number takes one.
class CandidateList : public QWidget {
 public:
  explicit CandidateList(PageEditor& editor);
};

/// Never rounded up to 100% or down to 0%, which would claim certainty.
QString asPercent(float probability);

}  // namespace penmark::ui
