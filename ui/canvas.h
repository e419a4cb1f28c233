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
  /// What is shown around and under a word.
  struct Reading {
    QRectF box;
    std::string text;
    QColor colour;
    bool selected = false;

    bool operator==(const Reading&) const = default;
  };

  Reading readingAt(reading::Place place) const;
  QFont readingFont() const;
  /// Repaints those that have changed.
  void showReadings();
  void paintReadings(QPainter& painter, const QRectF& area) const;

  PageEditor& editor_;
  std::vector<Reading> shown_;
};

}  // namespace penmark::ui
