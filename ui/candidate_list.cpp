#include "ui/candidate_list.h"

#include <QPainter>
#include <QPainterPath>
#include <QShortcut>
#include <QVBoxLayout>

#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr int kRows = 5;

}  // namespace

QString asPercent(float probability) {
  return probability < 0.005F ? "<1%" : QString("%1%").arg(std::min(99, qRound(100 * probability)));
}

CandidateButton::CandidateButton(int number) : number_(number) {
  setAttribute(Qt::WA_Hover);
  setCursor(Qt::PointingHandCursor);
  setFocusPolicy(Qt::TabFocus);
  QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Fixed);
  policy.setRetainSizeWhenHidden(true);
  setSizePolicy(policy);
}

void CandidateButton::present(const lexicon::Candidate& candidate, bool taken) {
  score_ = candidate.score;
  taken_ = taken;
  // Doubled, or an ampersand would make a shortcut.
  setText(QString::fromStdString(candidate.word).replace("&", "&&"));
  setAccessibleDescription(asPercent(score_));
  update();
}

QSize CandidateButton::sizeHint() const {
  return {220, fontMetrics().height() * 2 + 2};
}

void CandidateButton::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  const QRectF area = QRectF(rect()).adjusted(1, 1, -1, -1);
  QPainterPath shape;
  shape.addRoundedRect(area, 9, 9);
  painter.fillPath(shape, colours().window);
  QPainterPath bar;
  bar.addRect(QRectF(area.topLeft(), QSizeF(area.width() * score_, area.height())));
  painter.fillPath(shape & bar, withAlpha(colours().accent, 70));
  if (taken_ || hasFocus() || underMouse()) painter.strokePath(shape, QPen(colours().accent, 2));

  const double badgeSide = area.height() - 12;
  const QRectF badge(area.left() + 7, area.top() + 6, badgeSide, badgeSide);
  painter.setPen(Qt::NoPen);
  painter.setBrush(taken_ ? colours().accent : colours().card);
  painter.drawEllipse(badge);
  painter.setPen(taken_ ? colours().onAccent : colours().quiet);
  painter.drawText(badge, Qt::AlignCenter, QString::number(number_));
  painter.setPen(colours().text);
  painter.drawText(area.adjusted(0, 0, -10, 0), Qt::AlignRight | Qt::AlignVCenter,
                   asPercent(score_));
  QFont large = font();
  large.setPointSizeF(large.pointSizeF() * 1.3);
  painter.setFont(large);
  const QRectF label = area.adjusted(badgeSide + 16, 0, -52, 0);
  painter.drawText(label, Qt::AlignVCenter | Qt::TextHideMnemonic,
                   painter.fontMetrics().elidedText(text(), Qt::ElideRight, qRound(label.width())));
}

CandidateList::CandidateList(PageEditor& editor) {
  auto* layout = new QVBoxLayout(this);
  layout->setContentsMargins({});
  layout->setSpacing(3);
  for (int row = 0; row < kRows; ++row) {
    auto* button = new CandidateButton(row + 1);
    layout->addWidget(button);
    button->hide();
    const auto take = [&editor, row] { editor.takeCandidate(row); };
    connect(button, &QAbstractButton::clicked, this, take);
    for (const char* prefix : {"", "Alt+"})
      new QShortcut(QKeySequence(prefix + QString::number(row + 1)), this, this, take);
    connect(&editor, &PageEditor::changed, button, [&editor, button, row] {
      const reading::Word* word = editor.word();
      const bool offered = word != nullptr && row < std::ssize(word->candidates);
      button->setVisible(offered);
      if (!offered) return;
      const lexicon::Candidate& candidate = word->candidates[row];
      button->present(candidate, word->corrected && lexicon::keyOf(word->text()) ==
                                                        lexicon::keyOf(candidate.word));
    });
  }
}

}  // namespace penmark::ui
