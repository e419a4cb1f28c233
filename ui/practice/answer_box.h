#pragma once

#include "classroom/attempt.h"
#include "ui/ink_surface.h"

namespace penmark::ui {

/// One large box for one answer, which shows the feedback on the pupil's own ink.
class AnswerBox : public InkSurface {
 public:
  AnswerBox();

  /// How the ink was made: by mouse if any of it was.
  classroom::Input inputUsed() const {
    return byMouse_ ? classroom::Input::kMouse : classroom::Input::kPen;
  }
  void undo();
  /// As a step that can be undone.
  void rubOutAll();
  /// Empty, for another answer.
  void reset();
  void showMarks(const classroom::Attempt& attempt);

 protected:
  void paintPaper(QPainter& painter, const QRect& area) const override;

 private:
  void take(const InkChange& change);

  std::vector<InkChange> history_;
  bool byMouse_ = false;
  classroom::Attempt marked_;
};

}  // namespace penmark::ui
