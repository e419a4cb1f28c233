#pragma once

#include <map>

#include <QWidget>

#include "ui/page_editor.h"
#include "ui/pen_input.h"

namespace penmark::ui {

/// Strokes that go, by their places before the change, and strokes that are then added at the end.
struct InkChange {
  std::map<size_t, ink::Stroke> removed;
  ink::Ink added;
};

/// Ruled paper that shows ink and, under each word, how it was read. It grows with the writing.
class Canvas : public QWidget {
  Q_OBJECT

 public:
  static constexpr int kLineHeight = 150;

  explicit Canvas(PageEditor& editor);

  const ink::Ink& strokes() const { return strokes_; }
  PenInput& input() { return *input_; }
  void setErasing(bool on);

  void apply(const InkChange& change);
  void revert(const InkChange& change);

  /// The ink in a word's box.
  QImage crop(const cv::Rect2f& box) const;

  /// Ink from a file, in any units, moved and sized to suit the ruling if it does not already.
  static ink::Ink fitted(ink::Ink strokes);

 Q_SIGNALS:
  /// The user has drawn or erased. The receiver applies it, as a step that can be undone.
  void changeWanted(const penmark::ui::InkChange& change);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  void begin(const ink::Point& point, bool erasing);
  void extend(const ink::Point& point);
  void finish(bool keep);
  void inkChanged();
  void paintInk(QPainter& painter, const QRectF& area) const;
  void paintReadings(QPainter& painter, const QRectF& area) const;

  PageEditor& editor_;
  PenInput* input_;
  ink::Ink strokes_;
  std::vector<QRectF> bounds_;
  bool eraserChosen_ = false;
  /// The gesture under way: its path, and if it is the eraser's, what it has touched.
  ink::Stroke path_;
  bool erasing_ = false;
  InkChange erased_;
};

}  // namespace penmark::ui
