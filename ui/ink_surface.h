#pragma once

#include <map>

#include <QWidget>

#include "ui/pen_input.h"

namespace penmark::ui {

/// Strokes that go, by their places before the change, and strokes that are then added at the end.
struct InkChange {
  std::map<size_t, ink::Stroke> removed;
  ink::Ink added;
};

/// Paper that can be written on and rubbed out.
class InkSurface : public QWidget {
  Q_OBJECT

 public:
  InkSurface();

  const ink::Ink& strokes() const { return strokes_; }
  PenInput& input() { return *input_; }
  void setErasing(bool on);

  void apply(const InkChange& change);
  void revert(const InkChange& change);
  /// The change that leaves only these strokes.
  InkChange changeTo(ink::Ink strokes) const;

  /// The ink in a word's box.
  QImage crop(const cv::Rect2f& box) const;

 Q_SIGNALS:
  /// The user has drawn or erased. The receiver applies it, as a step that can be undone.
  void changeWanted(const penmark::ui::InkChange& change);
  void inkChanged();

 protected:
  /// All that lies under the ink.
  virtual void paintPaper(QPainter& painter, const QRect& area) const = 0;
  void paintEvent(QPaintEvent* event) override;

 private:
  void begin(const ink::Point& point, bool erasing);
  void extend(const ink::Point& point);
  void finish(bool keep);
  void showInk(const InkChange& change);
  void paintInk(QPainter& painter, const QRectF& area) const;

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
