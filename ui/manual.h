#pragma once

#include <QTextBrowser>

namespace penmark::ui {

/// A window that shows the pages of `docs`, which are built into the program.
class Manual : public QTextBrowser {
  Q_OBJECT

 public:
  explicit Manual(QWidget* parent);

  /// `page` is like "marking.md#the-class".
  void open(const QString& page);

 protected:
  QVariant loadResource(int type, const QUrl& name) override;
  void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override;
};

}  // namespace penmark::ui
