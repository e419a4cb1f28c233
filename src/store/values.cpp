#include "store/values.h"

#include <QDataStream>
#include <QIODevice>

namespace penmark::store {

QVariant sql(const std::string& text) {
  return text.empty() ? QString("") : QString::fromStdString(text);
}

QVariantList sql(const cv::Rect2f& box) {
  const cv::Rect2d exact = box;
  return {exact.x, exact.y, exact.width, exact.height};
}

QVariantList sql(const cv::Mat1b& picture) {
  const cv::Mat1b whole = picture.clone();
  return {whole.cols, whole.empty()
                          ? QByteArray("")
                          : qCompress(whole.data, static_cast<qsizetype>(whole.total()), 1)};
}

QVariant sql(const ink::Stroke& stroke) {
  QByteArray bytes;
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
  for (const ink::Point& point : stroke) stream << point.x << point.y << point.pressure;
  return bytes;
}

QVariant sql(const ink::Ink& strokes) {
  QByteArray bytes("");
  QDataStream stream(&bytes, QIODevice::WriteOnly);
  for (const ink::Stroke& stroke : strokes) stream << sql(stroke).toByteArray();
  return bytes;
}

classroom::Question Rows::question() {
  classroom::Question taken{text(), {}};
  for (const QString& spelling : take().toString().split('|'))
    taken.spellings.push_back(spelling.toStdString());
  taken.clue = text();
  taken.sentence = text();
  return taken;
}

cv::Mat1b Rows::picture() {
  const int width = number();
  const QByteArray packed = take().toByteArray();
  if (width <= 0) return {};
  QByteArray pixels = qUncompress(packed);
  return cv::Mat1b(static_cast<int>(pixels.size() / width), width,
                   reinterpret_cast<uchar*>(pixels.data()))
      .clone();
}

static ink::Stroke strokeIn(const QByteArray& bytes) {
  QDataStream stream(bytes);
  stream.setFloatingPointPrecision(QDataStream::SinglePrecision);
  ink::Stroke points;
  while (!stream.atEnd()) {
    ink::Point& point = points.emplace_back();
    stream >> point.x >> point.y >> point.pressure;
  }
  return points;
}

ink::Stroke Rows::stroke() {
  return strokeIn(take().toByteArray());
}

ink::Ink Rows::strokes() {
  QDataStream stream(take().toByteArray());
  ink::Ink all;
  for (QByteArray bytes; !stream.atEnd(); all.push_back(strokeIn(bytes))) stream >> bytes;
  return all;
}

}  // namespace penmark::store
