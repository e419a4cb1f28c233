#pragma once

#include <QWidget>

#include "classroom/attempt.h"

namespace penmark::ui {

/// Tints each letter's place in the ink, and puts its sign under it.
void paintLetterMarks(QPainter& painter, const classroom::Attempt& attempt);

/// The right spelling, on a tile for each letter that says how it fared.
class SpellingTiles : public QWidget {
 public:
  SpellingTiles();
  /// Empty for an attempt without letters.
  void present(const classroom::Attempt& attempt);

 protected:
  void paintEvent(QPaintEvent* event) override;

 private:
  std::vector<classroom::Letter> letters_;
  bool attempted_ = false;
  classroom::Input input_ = classroom::Input::kPen;
};

}  // namespace penmark::ui
