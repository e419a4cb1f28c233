#include "ui/practice/answer_box.h"

#include "ui/ink_painting.h"
#include "ui/practice/letter_feedback.h"
#include "ui/theme.h"

namespace penmark::ui {

AnswerBox::AnswerBox() {
  setAccessibleName("Write the word here");
  setMinimumHeight(200);
  connect(this, &InkSurface::changeWanted, this, [this](const InkChange& change) {
    if (!change.added.empty()) byMouse_ = input().byMouse() || (byMouse_ && !strokes().empty());
    take(change);
  });
}

void AnswerBox::take(const InkChange& change) {
  apply(history_.emplace_back(change));
}

void AnswerBox::undo() {
  if (history_.empty()) return;
  revert(history_.back());
  history_.pop_back();
}

void AnswerBox::rubOutAll() {
  if (!strokes().empty()) take(changeTo({}));
}

void AnswerBox::reset() {
  history_.clear();
  marked_ = {};
  apply(changeTo({}));
}

void AnswerBox::showMarks(const classroom::Attempt& attempt) {
  marked_ = attempt;
  update();
}

void AnswerBox::paintPaper(QPainter& painter, const QRect& /*area*/) const {
  painter.setRenderHint(QPainter::Antialiasing);
  painter.setPen(QPen(isEnabled() ? colours().accent : colours().border, 2));
  painter.setBrush(colours().paper);
  painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), 16, 16);
  painter.translate(20, 0);
  paintRule(painter, width() - 40, height() / 2 + 35, 64);
  painter.resetTransform();
  paintLetterMarks(painter, marked_);
}

}  // namespace penmark::ui
