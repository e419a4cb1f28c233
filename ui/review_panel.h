#pragma once

#include <QFrame>
#include <QLabel>

#include "ui/page_editor.h"

namespace penmark::ui {

/// The selected word: its crop, the letters as written, how sure they are, and its candidates.
class ReviewPanel : public QFrame {
  Q_OBJECT

 public:
  using Cropper = std::function<QImage(const reading::Word&)>;

  /// `invitation` shows while no word is selected.
  ReviewPanel(PageEditor& editor, Cropper cropOf, QString invitation);

  void refresh();

 protected:
  void changeEvent(QEvent* event) override;

 private:
  PageEditor& editor_;
  Cropper cropOf_;
  QString invitation_;
  QLabel *crop_, *written_, *confidence_, *unlisted_, *heading_;
};

}  // namespace penmark::ui
