#pragma once

#include <QPainter>
#include <QPdfWriter>

#include "classroom/own_sheet.h"

namespace penmark::formats {

/// The paper of the user's country.
classroom::Paper localPaper();

/// A PDF of whole pages, drawn in pixels at 150 dpi. It needs a QGuiApplication.
class Printout {
 public:
  Printout(QIODevice& out, classroom::Paper paper, const QString& title);

  /// Throws FileError.
  void newPage();
  int pages() const { return pages_; }
  QSizeF size() const;
  QPainter& painter() { return painter_; }

  struct Style {
    int pixels;
    QColor colour = Qt::black;
    bool bold = false;
    int flags = Qt::AlignLeft | Qt::AlignVCenter;
  };
  /// Plain text in any script, made smaller until it fits the box.
  void write(const QRectF& box, const QString& text, const Style& style);

 private:
  QPdfWriter pdf_;
  QPainter painter_;
  int pages_ = 0;
};

}  // namespace penmark::formats
