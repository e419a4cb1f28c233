#pragma once

#include "ui/ink_surface.h"
#include "ui/page_editor.h"

namespace penmark::ui {

/// Ruled paper that shows ink and, under each word, how it was read. It grows with the writing.
class Canvas : public InkSurface {
 public:
  static constexpr int kLineHeight = 150;

  explicit Canvas(PageEditor& editor);

  /// Ink from a file, in any units, moved and sized to suit the ruling if it does not already.
  static ink::Ink fitted(ink::Ink strokes);

 protected:
  void paintPaper(QPainter& painter, const QRect& area) const override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void paintReadings(QPainter& painter, const QRectF& area) const;

  PageEditor& editor_;
};

}  // namespace penmark::ui
