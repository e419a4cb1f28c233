#pragma once

#include <QWidget>

#include "ui/marking/open_test.h"

namespace penmark::ui {

/// One question's crops, on a card for each group. One crop is current, and with it its group.
class ReviewGrid : public QWidget {
  Q_OBJECT

 public:
  explicit ReviewGrid(const OpenTest& open);

  /// The current crop stays if it is still among them.
  void showGroups(std::vector<classroom::ReviewGroup> groups, int question);
  const std::vector<classroom::ReviewGroup>& groups() const { return groups_; }
  /// 0 and null if there are no crops.
  classroom::Id sheet() const { return sheet_; }
  const classroom::ReviewGroup* group() const;
  void select(classroom::Id sheet);
  QRect placeOf(classroom::Id sheet) const;

 Q_SIGNALS:
  void selected();
  void doubleClicked();
  void typed(const QString& letters);

 protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

 private:
  struct Crop {
    classroom::Id sheet;
    QRect place;
  };

  void arrange();
  void paintCard(QPainter& painter, const QRect& card, const classroom::ReviewGroup& shown) const;
  void paintCrop(QPainter& painter, const Crop& crop) const;

  const OpenTest& open_;
  std::vector<classroom::ReviewGroup> groups_;
  int question_ = 0;
  classroom::Id sheet_ = 0;
  std::vector<QRect> cards_;
  std::vector<Crop> crops_;
};

}  // namespace penmark::ui
