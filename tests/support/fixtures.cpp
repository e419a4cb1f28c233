#include "tests/support/fixtures.h"

#include <QDir>
#include <QPainter>
#include <QPdfWriter>

#include <opencv2/imgproc.hpp>

#include "formats/files.h"
#include "formats/images.h"
#include "jobs/load_engine.h"

namespace penmark::samples {

const reading::Engine& engine() {
  static const auto kEngine = jobs::loadEngine();
  return *kEngine;
}

std::string dataFolder() {
  return qEnvironmentVariable("PENMARK_DATA").toStdString();
}

cv::Mat1b paper(cv::Size size) {
  return {size, 255};
}

void drawInk(cv::Mat1b& page, const ink::Ink& strokes, int grey, int width) {
  for (const ink::Stroke& stroke : strokes) {
    std::vector<cv::Point> path;
    for (const ink::Point& point : stroke)
      path.emplace_back(cvRound(point.x * 16), cvRound(point.y * 16));
    path.push_back(path.back());
    cv::polylines(page, path, false, grey, stroke.size() == 1 ? width + 1 : width, cv::LINE_AA, 4);
  }
}

void drawPrint(cv::Mat1b& page, const QString& text, cv::Point origin, int pixels) {
  QImage image = toImage(page).convertToFormat(QImage::Format_RGB32);
  QPainter painter(&image);
  QFont font("DejaVu Sans");
  font.setPixelSize(pixels);
  painter.setFont(font);
  painter.setPen(Qt::black);
  painter.drawText(origin.x, origin.y, text);
  painter.end();
  page = formats::toGrey(image);
}

cv::Mat1b storyPage(int grey) {
  cv::Mat1b page = paper();
  float baseline = 100;
  for (const QString& line : QString(kStory).split('\n', Qt::SkipEmptyParts)) {
    drawInk(page, penText(line.toStdString(), {130, baseline += 100}, 22), grey);
  }
  return page;
}

std::string inSmallLetters(const std::string& text) {
  return QString::fromStdString(text).toLower().toStdString();
}

reading::Page pageOf(const std::vector<std::vector<std::string>>& lines) {
  reading::Page page{{1000, 700}};
  for (const auto& texts : lines) {
    const auto y = static_cast<float>(100 * page.lines.size() + 50);
    auto& words = page.lines.emplace_back().words;
    for (const std::string& text : texts) {
      words.push_back({.box = {static_cast<float>(100 * words.size() + 50), y, 80, 30},
                       .written = text,
                       .confidence = 0.5F});
    }
  }
  return page;
}

std::string failureOf(const std::function<void()>& work) {
  try {
    work();
    return {};
  } catch (const std::exception& error) {
    return error.what();
  }
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const {
  formats::writeFile(path(name), bytes);
  return path(name);
}

QString Scratch::save(const QString& name, const QImage& image, const char* format) const {
  if (!image.save(path(name), format, 95))
    throw std::runtime_error("Cannot save " + name.toStdString());
  return path(name);
}

QString Scratch::savePdf(const QString& name, const std::vector<cv::Mat1b>& pages) const {
  QPdfWriter pdf(path(name));
  pdf.setResolution(150);
  QPainter painter;
  for (const cv::Mat1b& page : pages) {
    pdf.setPageLayout({QPageSize(QSizeF(page.cols, page.rows) * 72 / 150, QPageSize::Point, {},
                                 QPageSize::ExactMatch),
                       QPageLayout::Portrait,
                       {}});
    painter.isActive() ? pdf.newPage() : painter.begin(&pdf);
    painter.drawImage(0, 0, toImage(page));
  }
  return path(name);
}

QByteArray Scratch::read(const QString& name) const {
  return formats::readFile(QDir(path()).filePath(name), 100);
}

}  // namespace penmark::samples
