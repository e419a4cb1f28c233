#include "formats/inspection_picture.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include <QLocale>
#include <QPainter>

#include "formats/images.h"
#include "imaging/levels.h"

namespace penmark::formats {
namespace {

constexpr int kPanelColumns = 12;
constexpr int kColumnWidth = 90;
constexpr int kCaptionHeight = 34;
constexpr QRgb kPanelText = 0x24263A;
constexpr QRgb kPanelAccent = 0x5347D9;
constexpr QRgb kPanelWarm = 0xD9730D;
constexpr QRgb kPanelGreen = 0x16794A;

struct Panel {
  QString caption;
  /// Of the twelve.
  int columns = 0;
  std::function<void(QPainter&, QSizeF)> paint;
};

struct PanelRow {
  int height = 0;
  std::vector<Panel> panels;
};

QImage drawPanels(const std::vector<PanelRow>& rows) {
  constexpr int kScale = 2;
  int top = 6;
  for (const PanelRow& row : rows) top += row.height;
  QImage picture(QSize(kPanelColumns * kColumnWidth + 12, top + 6) * kScale, QImage::Format_RGB32);
  picture.setDevicePixelRatio(kScale);
  picture.fill(0xF4F2EE);
  QPainter painter(&picture);
  painter.setRenderHint(QPainter::Antialiasing);
  QFont font = painter.font();
  font.setPixelSize(13);
  top = 6;
  for (const auto& [height, panels] : rows) {
    for (int left = 6; const auto& [caption, columns, paint] : panels) {
      const QRectF card = QRectF(left, top, columns * kColumnWidth, height).adjusted(4, 4, -4, -4);
      painter.save();
      painter.setPen(QColor(0xDDD9D0));
      painter.setBrush(Qt::white);
      painter.drawRoundedRect(card, 10, 10);
      painter.setClipRect(card);
      painter.setPen(kPanelText);
      painter.setBrush(Qt::NoBrush);
      font.setBold(true);
      painter.setFont(font);
      painter.drawText(card.adjusted(10, 8, 0, 0), caption);
      font.setBold(false);
      painter.setFont(font);
      painter.translate(card.topLeft() + QPointF(10, kCaptionHeight));
      paint(painter, card.size() - QSizeF(20, kCaptionHeight + 10));
      painter.restore();
      left += columns * kColumnWidth;
    }
    top += height;
  }
  return picture;
}

/// Leaves the painter in the pixels of the picture.
void paintFitted(QPainter& painter, QSizeF room, const cv::Mat& pixels) {
  if (pixels.empty()) return;
  const double scale = std::min(room.width() / pixels.cols, room.height() / pixels.rows);
  const QSizeF size(pixels.cols * scale, pixels.rows * scale);
  painter.translate((room.width() - size.width()) / 2, (room.height() - size.height()) / 2);
  const QImage image = toImage(pixels);
  painter.drawImage(
      QRectF({}, size),
      scale < 1 ? image.scaled((size * 2).toSize(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                : image);
  painter.scale(scale, scale);
}

Panel picturePanel(const QString& caption, int columns, const cv::Mat& pixels) {
  return {caption, columns,
          [pixels](QPainter& painter, QSizeF room) { paintFitted(painter, room, pixels); }};
}

QPen thinPen(const QColor& colour, double width) {
  QPen pen(colour, width);
  pen.setCosmetic(true);
  return pen;
}

cv::Mat inColours(const cv::Mat1i& labels) {
  cv::Mat4b colours(labels.size());
  std::ranges::transform(labels, colours.begin(), [](int label) {
    const QColor colour = label == 0 ? Qt::white : QColor::fromHsv(label * 137 % 360, 210, 205);
    return cv::Vec4b(colour.blue(), colour.green(), colour.red(), 255);
  });
  return colours;
}

Panel histogramPanel(const reading::InkSteps& steps, int columns) {
  return {
      QString("Grey levels; Otsu's threshold is %1").arg(steps.otsuLevel), columns,
      [&steps](QPainter& painter, QSizeF room) {
        const std::array<size_t, 256> counts = imaging::Histogram(steps.grey).counts();
        const double bar = room.width() / 256;
        // On a log scale, or the paper would dwarf the ink.
        for (int level = 0; const size_t count : counts) {
          const double height = room.height() * std::log1p(count) / std::log1p(steps.grey.total());
          painter.fillRect(QRectF(bar * level, room.height() - height, bar + 0.3, height),
                           QColor(level <= steps.otsuLevel ? kPanelText : 0xB9BCCB));
          ++level;
        }
        painter.fillRect(QRectF(bar * steps.otsuLevel, 0, 2, room.height()), QColor(kPanelWarm));
      }};
}

Panel kernelPanel(const QString& network, const nets::Kernels& kernels, int columns) {
  constexpr int kInARow = 8;
  const int side = kernels.side;
  const int count = static_cast<int>(kernels.weights.size()) / side / side;
  cv::Mat1b sheet((count + kInARow - 1) / kInARow * (side + 1), kInARow * (side + 1), 255);
  const cv::Mat1f all = cv::Mat1f(kernels.weights).reshape(1, count * side);
  for (int index = 0; index < count; ++index) {
    const cv::Mat1f kernel = all.rowRange(index * side, (index + 1) * side);
    kernel.convertTo(
        sheet({index % kInARow * (side + 1), index / kInARow * (side + 1), side, side}), CV_8U,
        -110 / (cv::norm(kernel, cv::NORM_INF) + 1e-9), 120);
  }
  return picturePanel("First kernels: " + network, columns, sheet);
}

Panel boxPanel(const QString& caption, const cv::Mat1b& grey, const std::vector<nets::Box>& boxes) {
  return {caption.arg(boxes.size()), 6, [&](QPainter& painter, QSizeF room) {
            paintFitted(painter, room, grey);
            for (const nets::Box& box : boxes) {
              QColor colour(box.kind == nets::BoxClass::kHandwritten ? kPanelGreen
                            : box.kind == nets::BoxClass::kPrinted   ? kPanelAccent
                                                                     : kPanelWarm);
              colour.setAlphaF(std::clamp(box.score, 0.2F, 1.F));
              painter.setPen(thinPen(colour, 2));
              painter.drawRect(QRectF(box.x, box.y, box.width, box.height));
            }
          }};
}

void paintCuts(QPainter& painter, QSizeF room, const imaging::CutInk& cut) {
  paintFitted(painter, room, inColours(cut.pieces.labels));
  painter.setPen(thinPen(kPanelText, 3));
  for (const auto& [top, bottom] : cut.cuts)
    painter.drawLine(QLineF(top.x, top.y - 2, bottom.x, bottom.y + 3));
}

void paintPath(QPainter& painter, QSizeF room, const reading::WordInspection& word) {
  if (word.cut.ink.empty()) return;
  const QTransform plain = painter.transform();
  paintFitted(painter, room - QSizeF(0, 18), 255 - word.cut.ink);
  const QTransform fitted = painter.transform() * plain.inverted();
  painter.setTransform(plain);
  for (const auto& [run, letter] : word.path) {
    const QRectF box =
        fitted.mapRect(toQt(cv::boundingRect(word.cut.maskOf({run.first, run.end}))));
    painter.setPen(QPen(QColor(letter != 0 ? kPanelGreen : kPanelWarm), 1.5,
                        letter != 0 ? Qt::SolidLine : Qt::DotLine));
    painter.drawRect(box);
    if (letter != 0)
      painter.drawText(QRectF(box.x(), room.height() - 18, box.width(), 18),
                       Qt::AlignCenter | Qt::TextDontClip, QString(letter));
  }
}

void paintHeatMap(QPainter& painter, QSizeF room, const reading::WordInspection& word) {
  constexpr size_t kMostRows = 16;
  constexpr double kInkHeight = 80;
  const auto& probabilities = word.frames.probabilities;
  if (word.frames.count() == 0) return;
  std::vector<int> shown(word.frames.alphabet.size());
  std::iota(shown.begin(), shown.end(), 1);
  std::ranges::stable_sort(shown, std::greater(),
                           [&](int column) { return probabilities.col(column).maxCoeff(); });
  shown.resize(kMostRows);
  std::erase_if(shown, [&](int column) { return probabilities.col(column).maxCoeff() < 0.01F; });
  std::ranges::stable_sort(shown, {}, [&](int column) {
    int frame = 0;
    probabilities.col(column).maxCoeff(&frame);
    return frame;
  });
  const double width = std::min(20.0, (room.width() - 44) / word.frames.count());
  const double height = std::min(
      22.0, (room.height() - kInkHeight) / static_cast<double>(std::max<size_t>(shown.size(), 1)));
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(QRectF(44, 0, width * word.cut.ink.cols / nets::kColumnsPerFrame, kInkHeight),
                    toImage(255 - word.cut.ink));
  for (double top = kInkHeight; const int column : shown) {
    const char letter = word.frames.alphabet[column - 1];
    painter.drawText(QRectF(0, top, 38, height),
                     Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                     letter == ' '                 ? "space"
                     : letter == nets::kCrossedOut ? "struck"
                     : letter == nets::kMarred     ? "altered"
                                                   : QString(letter));
    for (int frame = 0; frame < word.frames.count(); ++frame) {
      QColor colour(kPanelAccent);
      colour.setAlphaF(0.04F + 0.96F * std::sqrt(std::min(1.F, probabilities(frame, column))));
      painter.fillRect(QRectF(44 + frame * width, top, width - 1, height - 1), colour);
    }
    top += height;
  }
}

void paintScores(QPainter& painter, QSizeF room,
                 const std::vector<lexicon::ScoreParts>& candidates) {
  const auto percent = [](double share) {
    return share < 1e-3 ? QString("<0.1%") : QString::number(100 * share, 'f', 1) + '%';
  };
  double top = 0;
  const auto writeRow = [&](const QStringList& cells) {
    for (int cell = 0; cell < cells.size(); ++cell)
      painter.drawText(QRectF(room.width() * cell / 5, top, room.width() / 5, 36),
                       Qt::AlignVCenter | (cell == 0 ? Qt::AlignLeft : Qt::AlignRight),
                       cells[cell]);
  };
  writeRow(
      {"Word", "Fits the\nink", "Used once\nin", "Score if\nspelt right", "Score if\nmisspelt"});
  for (const auto& [word, asSpelt, asMisspelt] : candidates) {
    top += 44;
    writeRow({QString::fromStdString(word->entry.spelling), percent(std::exp(word->logLikelihood)),
              QLocale(QLocale::English)
                  .toString(qRound64(std::max(1.F, std::exp(-word->entry.logWeight)))),
              percent(asSpelt), percent(asMisspelt)});
    painter.fillRect(QRectF(0, top + 32, room.width() * asSpelt, 6), QColor(kPanelAccent));
    painter.fillRect(QRectF(room.width() * asSpelt, top + 32, room.width() * asMisspelt, 6),
                     QColor(kPanelWarm));
  }
}

}  // namespace

QImage drawInspection(const reading::Engine& engine, const reading::PageInspection& page) {
  const auto& [grey, level, components] = page.steps;
  const double tall = std::clamp(1.0 * grey.rows / grey.cols, 0.3, 1.5);
  return drawPanels(
      {{qRound(tall * 332) + 52,
        {picturePanel("Grey page, level and evenly lit", 4, grey),
         picturePanel("Ink mask", 4, components.labels == 0),
         picturePanel(QString("%1 components").arg(components.pieces.size()), 4,
                      inColours(components.labels))}},
       {qRound(tall * 512) + 52,
        {boxPanel("The detector's %1 proposals", grey, page.proposals),
         boxPanel("Its %1 words: handwriting in green, print in violet", grey, page.words)}},
       {170,
        {histogramPanel(page.steps, 6),
         kernelPanel("detector", engine.detector().firstKernels(), 6)}}});
}

QImage drawInspection(const reading::Engine& engine, const reading::WordInspection& word) {
  const auto& [grey, level, components] = word.steps;
  const auto quoted = [](const std::string& text) {
    return QString::fromStdString("“" + text + "”");
  };
  return drawPanels(
      {{120,
        {picturePanel("Grey image", 3, grey), histogramPanel(word.steps, 3),
         picturePanel("Ink mask", 3, components.labels == 0),
         picturePanel("Components", 3, inColours(components.labels))}},
       {165,
        {{"Cuts and pieces", 6,
          [&](QPainter& painter, QSizeF room) { paintCuts(painter, room, word.cut); }},
         {"Letter by letter, the winning path reads " + quoted(word.speltOut), 6,
          [&](QPainter& painter, QSizeF room) { paintPath(painter, room, word); }}}},
       {310,
        {{"Swept along the word, the letters read " + quoted(word.swept), 7,
          [&](QPainter& painter, QSizeF room) { paintHeatMap(painter, room, word); }},
         {"Candidates for " + quoted(word.written.text), 5,
          [&](QPainter& painter, QSizeF room) {
            paintScores(painter, room, lexicon::scoreParts(word.evidence, engine.calibration(), 5));
          }}}},
       {130,
        {kernelPanel("swept reader", engine.reader().firstKernels(), 4),
         kernelPanel("LeNet", engine.letters().firstKernels(), 4),
         kernelPanel("detector", engine.detector().firstKernels(), 4)}}});
}

}  // namespace penmark::formats
