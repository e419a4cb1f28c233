#pragma once

#include <QImage>
#include <QTemporaryDir>

#include "formats/images.h"
#include "reading/engine.h"
#include "tests/support/pen_letters.h"

namespace penmark::samples {

/// With the shipped models, loaded once.
const reading::Engine& engine();

/// The handwriting data as `./run test` unpacks it, or empty where there is none.
std::string dataFolder();

/// White paper.
cv::Mat1b paper(cv::Size size = {1000, 700});
void drawInk(cv::Mat1b& page, const ink::Ink& strokes, int grey = 30, int width = 2);
void drawPrint(cv::Mat1b& page, const QString& text, cv::Point origin, int pixels = 26);

inline constexpr const char* kStory =
    "the little dog ran home\nand found his red ball\nunder the old table\n";
/// kStory in three lines of pen.
cv::Mat1b storyPage(int grey = 30);

using formats::toImage;
std::string inSmallLetters(const std::string& text);

/// Lines of words in a grid, 100 apart and 80 by 30 each.
reading::Page pageOf(const std::vector<std::vector<std::string>>& lines);

/// The message of what `work` throws; empty if it throws nothing.
std::string failureOf(const std::function<void()>& work);

/// A folder that goes away with the test.
class Scratch {
 public:
  QString path(const QString& name = {}) const {
    return name.isEmpty() ? folder_.path() : folder_.filePath(name);
  }
  /// Each returns the file's path.
  QString write(const QString& name, const QByteArray& bytes) const;
  QString save(const QString& name, const QImage& image, const char* format = nullptr) const;
  QString savePdf(const QString& name, const std::vector<cv::Mat1b>& pages) const;
  QByteArray read(const QString& name) const;

 private:
  QTemporaryDir folder_;
};

}  // namespace penmark::samples
