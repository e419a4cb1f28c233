#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "classroom/attempt.h"

namespace penmark::ui {

/// An attempt's ink with its marks, fitted to the room. It can be written again stroke by stroke.
class InkReplay : public QWidget {
 public:
  InkReplay();
  void present(classroom::Attempt attempt);
  /// At an even pace: the ink holds no times.
  void replay();
  const ink::Ink& inkShown() const { return shown_; }

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  void showPoints(size_t count);

  classroom::Attempt attempt_;
  ink::Ink shown_;
  QVariantAnimation animation_;
};

}  // namespace penmark::ui
