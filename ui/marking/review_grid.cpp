#include "ui/marking/review_grid.h"

#include <QKeyEvent>
#include <QPainter>

#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr int kLeastCellWidth = 185;
constexpr int kCellHeight = 104;
constexpr int kCardHeading = 48;
constexpr int kCardGap = 10;
constexpr int kNameHeight = 20;

}  // namespace

ReviewGrid::ReviewGrid(const OpenTest& open) : open_(open) {
  setFocusPolicy(Qt::StrongFocus);
  setAccessibleName("Answers");
}

void ReviewGrid::showGroups(std::vector<classroom::ReviewGroup> groups, int question) {
  groups_ = std::move(groups);
  question_ = question;
  arrange();
  select(group() != nullptr ? sheet_ : crops_.empty() ? 0 : crops_[0].sheet);
}

const classroom::ReviewGroup* ReviewGrid::group() const {
  const auto found = std::ranges::find_if(
      groups_, [this](const auto& group) { return std::ranges::count(group.sheets, sheet_) > 0; });
  return found != groups_.end() ? &*found : nullptr;
}

void ReviewGrid::select(classroom::Id sheet) {
  sheet_ = sheet;
  update();
  Q_EMIT selected();
}

QRect ReviewGrid::placeOf(classroom::Id sheet) const {
  const auto found = std::ranges::find(crops_, sheet, &Crop::sheet);
  return found != crops_.end() ? found->place : QRect();
}

void ReviewGrid::arrange() {
  const int columns = std::max(1, width() / kLeastCellWidth);
  const int cellWidth = std::max(kLeastCellWidth, width() / columns);
  cards_.clear();
  crops_.clear();
  int column = 0;
  int top = 0;
  int bottom = 0;
  for (const classroom::ReviewGroup& shown : groups_) {
    const int count = static_cast<int>(shown.sheets.size());
    const int span = std::min(count, columns);
    if (column + span > columns) std::tie(column, top) = std::pair{0, bottom + kCardGap};
    const QRect& card =
        cards_.emplace_back(column * cellWidth, top, span * cellWidth - kCardGap,
                            kCardHeading + (count + span - 1) / span * kCellHeight + 4);
    for (int index = 0; index < count; ++index) {
      crops_.push_back({shown.sheets[index],
                        {card.x() + index % span * cellWidth + 7,
                         top + kCardHeading + index / span * kCellHeight, cellWidth - kCardGap - 14,
                         kCellHeight - 4}});
    }
    column += span;
    bottom = std::max(bottom, card.bottom());
  }
  setMinimumHeight(bottom + 2);
}

void ReviewGrid::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void ReviewGrid::paintCard(QPainter& painter, const QRect& card,
                           const classroom::ReviewGroup& shown) const {
  const bool current = &shown == group();
  const QColor colour = colourOf(shown.verdict);
  painter.setPen(current ? QPen(colours().accent, 3) : QPen(colours().border, 1));
  painter.setBrush(colours().card);
  painter.drawRoundedRect(QRectF(card).adjusted(1.5, 1.5, -1.5, -1.5), 11, 11);
  const QRect heading(card.x() + 12, card.y() + 5, card.width() - 24, 23);
  QFont bold = font();
  bold.setBold(true);
  bold.setPointSizeF(bold.pointSizeF() * 1.25);
  painter.setFont(bold);
  painter.setPen(colour);
  const QString sign =
      shown.verdict == classroom::Verdict::kExcused ? "" : signOf(shown.verdict) + "  ";
  painter.drawText(heading, Qt::AlignVCenter,
                   painter.fontMetrics().elidedText(sign + QString::fromStdString(shown.written),
                                                    Qt::ElideRight, heading.width()));
  painter.setFont(font());
  painter.setPen(colours().quiet);
  const QString state = shown.doubt != classroom::Doubt::kNone ? classroom::reasonFor(shown.doubt)
                                                               : classroom::nameOf(shown.verdict);
  painter.drawText(
      heading.translated(0, 19), Qt::AlignVCenter,
      state + (shown.sheets.size() > 1 ? QString(" · %1 pupils").arg(shown.sheets.size()) : ""));
}

void ReviewGrid::paintCrop(QPainter& painter, const Crop& crop) const {
  const QRect frame = crop.place.adjusted(0, 0, 0, -kNameHeight);
  const bool pickedOut = crop.sheet == sheet_ && group()->sheets.size() > 1;
  painter.setPen(pickedOut ? QPen(colours().accent, 2) : QPen(colours().border, 1));
  painter.setBrush(Qt::white);
  painter.drawRoundedRect(frame, 6, 6);
  const QPixmap picture =
      open_.crop(crop.sheet, question_, {kLeastCellWidth - kCardGap - 20, frame.height() - 6});
  painter.drawPixmap(QRectF(frame).center() - QRectF({}, picture.deviceIndependentSize()).center(),
                     picture);
  const classroom::Sheet* sheet = open_.test().sheet(crop.sheet);
  if (sheet == nullptr) return;
  painter.setPen(lightColours().quiet);
  if (picture.isNull())
    painter.drawText(frame, Qt::AlignCenter, sheet->file.empty() ? "typed in" : "not on the page");
  const classroom::Pupil* pupil = classroom::findPupil(open_.roster(), sheet->pupil);
  const QString name =
      QString::fromStdString(pupil != nullptr ? pupil->name : classroom::labelOf(*sheet));
  painter.setPen(colours().quiet);
  painter.drawText(crop.place.adjusted(0, frame.height(), 0, 0), Qt::AlignCenter,
                   painter.fontMetrics().elidedText(name, Qt::ElideRight, frame.width()));
}

void ReviewGrid::paintEvent(QPaintEvent* event) {
  QPainter painter(this);
  painter.setRenderHint(QPainter::Antialiasing);
  for (size_t index = 0; index < groups_.size(); ++index)
    paintCard(painter, cards_[index], groups_[index]);
  for (const Crop& crop : crops_) {
    if (crop.place.intersects(event->rect())) paintCrop(painter, crop);
  }
}

void ReviewGrid::mousePressEvent(QMouseEvent* event) {
  for (const Crop& crop : crops_) {
    if (crop.place.contains(event->pos())) return select(crop.sheet);
  }
  for (size_t index = 0; index < groups_.size(); ++index) {
    if (cards_[index].contains(event->pos())) return select(groups_[index].sheets[0]);
  }
}

void ReviewGrid::mouseDoubleClickEvent(QMouseEvent* event) {
  if (placeOf(sheet_).contains(event->pos())) Q_EMIT doubleClicked();
}

void ReviewGrid::keyPressEvent(QKeyEvent* event) {
  const auto current = std::ranges::find(crops_, sheet_, &Crop::sheet);
  if (current == crops_.end()) return QWidget::keyPressEvent(event);
  const int key = event->key();
  if (key == Qt::Key_Left && current != crops_.begin()) return select((current - 1)->sheet);
  if (key == Qt::Key_Right && current + 1 != crops_.end()) return select((current + 1)->sheet);
  if (key == Qt::Key_Up || key == Qt::Key_Down) {
    return select(std::ranges::min(crops_, {}, [&](const Crop& crop) {
                    const QPoint step = crop.place.topLeft() - current->place.topLeft();
                    const bool thatWay = key == Qt::Key_Up ? step.y() < 0 : step.y() > 0;
                    return std::pair{!thatWay, 10 * std::abs(step.y()) + std::abs(step.x())};
                  }).sheet);
  }
  const bool letter = !event->text().isEmpty() && event->text()[0].isLetter() &&
                      !event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier);
  if (letter || key == Qt::Key_F2) return Q_EMIT typed(letter ? event->text() : "");
  QWidget::keyPressEvent(event);
}

}  // namespace penmark::ui
