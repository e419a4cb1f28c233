#pragma once

#include <QImage>
#include <QString>

#include "reading/page.h"

namespace penmark::formats {

/// The fate of one page: what was read, or why nothing was.
struct PageResult {
  QString file;
  /// From 1.
  int number = 1;
  reading::Page page = {};
  /// The page as it looks. Its pixels are in proportion to `page.size`.
  QImage picture = {};
  /// Empty if the page was read.
  QString error = {};

  /// The error, with the page that it is about.
  QString failure() const {
    return file + (number > 1 ? ", page " + QString::number(number) : "") + ": " + error;
  }
};

}  // namespace penmark::formats
