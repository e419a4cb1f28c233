#include "ui/practice/letter_feedback.h"

#include <algorithm>

#include <QPainter>

#include "formats/images.h"
#include "ui/theme.h"

namespace penmark::ui {
namespace {

using classroom::Clarity;
using classroom::Fate;

struct LetterLook {
  QColor colour;
  QString sign;
  QString caption;
};

LetterLook lookOf(const classroom::Letter& letter, classroom::Input input) {
  const Clarity clarity = classroom::clarityOf(letter, input);
  if (clarity == Clarity::kClear) return {colours().sure, "✓", ""};
  if (clarity == Clarity::kUnclear) return {colours().unsure, "?", "unclear"};
  if (letter.fate == Fate::kMissing) return {colours().guess, "▲", "missing"};
  if (letter.fate == Fate::kSwapped) return {colours().guess, "⇄", "swap"};
  return {colours().guess, "✗",
          letter.fate == Fate::kExtra ? "extra" : QString("not ") + letter.written};
}

void usePixels(QPainter& painter, double pixels, bool bold) {
  QFont font = painter.font();
  font.setPixelSize(std::max(1, qRound(pixels)));
  font.setBold(bold);
  painter.setFont(font);
}

}  // namespace

void paintLetterMarks(QPainter& painter, const classroom::Attempt& attempt) {
  painter.setRenderHint(QPainter::Antialiasing);
  usePixels(painter, 24, true);
  for (const classroom::Letter& letter : attempt.letters) {
    if (letter.box.empty()) continue;
    const LetterLook look = lookOf(letter, attempt.input);
    const bool missing = letter.fate == Fate::kMissing;
    QRectF box = formats::toQt(letter.box).adjusted(1, -10, -1, 10);
    if (missing) box = {letter.box.x - 2, box.y(), 4, box.height() + 26};
    painter.setPen(Qt::NoPen);
    painter.setBrush(withAlpha(look.colour, missing ? 255 : look.caption.isEmpty() ? 26 : 60));
    painter.drawRoundedRect(box, missing ? 2 : 8, missing ? 2 : 8);
    painter.setPen(look.colour);
    painter.drawText(QRectF(box.center().x(), box.bottom(), 0, 0),
                     Qt::AlignHCenter | Qt::TextDontClip,
                     missing ? QString(letter.expected) : look.sign);
  }
}

SpellingTiles::SpellingTiles() {
  setObjectName("spelling");
  setAccessibleName("The right spelling");
  setFixedHeight(104);
}

void SpellingTiles::present(const classroom::Attempt& attempt) {
  letters_ = attempt.letters;
  attempted_ = !attempt.written.empty();
  input_ = attempt.input;
  QStringList described;
  for (const classroom::Letter& letter : letters_)
    described +=
        (QString(std::max(letter.expected, letter.fate == Fate::kExtra ? letter.written : '\0')) +
         ' ' + lookOf(letter, input_).caption)
            .trimmed();
  setAccessibleDescription(described.join(", "));
  update();
}

void SpellingTiles::paintEvent(QPaintEvent* /*event*/) {
  constexpr double kPitch = 72;
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const double whole = kPitch * static_cast<double>(letters_.size());
  const double scale = std::min(1.0, width() / std::max(whole, 1.0));
  painter.translate((width() - scale * whole) / 2, 2);
  painter.scale(scale, scale);
  for (const classroom::Letter& letter : letters_) {
    // After giving up, a row of "missing" would only scold.
    const LetterLook look =
        attempted_ ? lookOf(letter, input_) : LetterLook{colours().accent, {}, {}};
    const bool extra = letter.fate == Fate::kExtra;
    const QRectF tile(4, 0, kPitch - 8, 72);
    painter.setPen(
        QPen(look.colour, look.caption.isEmpty() ? 1.5 : 3, extra ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(withAlpha(look.colour, extra ? 0 : 26));
    painter.drawRoundedRect(tile, 12, 12);
    painter.setPen(extra ? colours().quiet : colours().text);
    usePixels(painter, 44, !extra);
    painter.drawText(tile, Qt::AlignCenter, QString(extra ? letter.written : letter.expected));
    painter.setPen(QPen(look.colour, 3));
    if (extra)
      painter.drawLine(tile.bottomLeft() + QPointF(14, -14), tile.topRight() + QPointF(-14, 14));
    usePixels(painter, 17, true);
    painter.drawText(QRectF(0, 75, kPitch, 36), Qt::AlignHCenter,
                     look.caption.isEmpty() ? look.sign : look.caption);
    painter.translate(kPitch, 0);
  }
}

}  // namespace penmark::ui
