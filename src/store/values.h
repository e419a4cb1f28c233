#pragma once

#include <optional>

#include <QSqlQuery>
#include <QVariant>

#include <opencv2/core.hpp>

#include "classroom/key.h"
#include "ink/stroke.h"

/// Values on their way into and out of columns.
namespace penmark::store {

/// Never null, which Qt would store as NULL.
QVariant sql(const std::string& text);

inline QVariant sql(int64_t number) {
  return qlonglong{number};
}

template <typename Enum>
requires std::is_enum_v<Enum> QVariant sql(Enum value) {
  return static_cast<int>(value);
}

template <typename Value>
QVariant sql(const std::optional<Value>& value) {
  return value ? sql(*value) : QVariant();
}

/// Four columns.
QVariantList sql(const cv::Rect2f& box);
/// The width, and the pixels compressed.
QVariantList sql(const cv::Mat1b& picture);
/// Each point's x, y and pressure, as big-endian floats.
QVariant sql(const ink::Stroke& stroke);

/// Its strokes, each after its length.
QVariant sql(const ink::Ink& strokes);

/// A query's rows. Each call takes the next columns of the row.
class Rows {
 public:
  explicit Rows(QSqlQuery query) : query_(std::move(query)) {}

  bool next() {
    column_ = 0;
    return query_.next();
  }
  QVariant take() { return query_.value(column_++); }
  int64_t id() { return take().toLongLong(); }
  int number() { return take().toInt(); }
  float real() { return take().toFloat(); }
  bool flag() { return take().toBool(); }
  std::string text() { return take().toString().toStdString(); }
  cv::Rect2f box() { return {real(), real(), real(), real()}; }
  cv::Mat1b picture();
  ink::Stroke stroke();
  ink::Ink strokes();
  classroom::Question question();
  /// If the next column is NULL, takes it and gives true.
  bool null() {
    if (!query_.isNull(column_)) return false;
    ++column_;
    return true;
  }

 private:
  QSqlQuery query_;
  int column_ = 0;
};

}  // namespace penmark::store
