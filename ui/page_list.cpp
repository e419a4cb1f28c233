#include "ui/page_list.h"

#include <QFileInfo>
#include <QPainter>
#include <QStyledItemDelegate>

#include "ui/theme.h"

namespace penmark::ui {
namespace {

constexpr QSize kThumbnail(104, 128);

class Thumbnails : public QStyledItemDelegate {
 public:
  using QStyledItemDelegate::QStyledItemDelegate;

  QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
    return kThumbnail + QSize(20, 2 * option.fontMetrics.height() + 20);
  }

  void paint(QPainter* painter, const QStyleOptionViewItem& option,
             const QModelIndex& index) const override {
    painter->save();
    painter->setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    const QRect area = option.rect.adjusted(2, 2, -2, -2);
    if (option.state.testFlag(QStyle::State_Selected)) {
      painter->setPen(option.state.testFlag(QStyle::State_HasFocus) ? QPen(colours().accent, 2)
                                                                    : Qt::NoPen);
      painter->setBrush(colours().tint);
      painter->drawRoundedRect(area, 9, 9);
    }
    const auto picture = index.data(Qt::DecorationRole).value<QPixmap>();
    QRect frame({}, picture.size().scaled(kThumbnail, Qt::KeepAspectRatio));
    frame.moveCenter({area.center().x(), area.top() + 7 + kThumbnail.height() / 2});
    painter->drawPixmap(frame, picture);
    painter->setBrush(Qt::NoBrush);
    painter->setPen(colours().border);
    painter->drawRect(frame);

    const int lineHeight = option.fontMetrics.height();
    const QRect name(area.left() + 4, area.top() + kThumbnail.height() + 11, area.width() - 8,
                     lineHeight);
    painter->setPen(colours().text);
    painter->drawText(
        name, Qt::AlignCenter,
        option.fontMetrics.elidedText(index.data().toString(), Qt::ElideMiddle, name.width()));
    const int doubtful = index.data(PageListModel::kDoubtfulRole).toInt();
    painter->setPen(doubtful > 0 ? colours().unsure : colours().sure);
    painter->drawText(name.translated(0, lineHeight), Qt::AlignCenter,
                      doubtful > 0 ? QString("%1 to check").arg(doubtful) : "None to check");
    painter->restore();
  }
};

}  // namespace

int PageListModel::rowOf(store::PageId id) const {
  const auto found = std::ranges::find(pages_, id, &store::PageSummary::id);
  return found == pages_.end() ? -1 : static_cast<int>(found - pages_.begin());
}

void PageListModel::append(const store::PageSummary& page) {
  beginInsertRows({}, rowCount({}), rowCount({}));
  pages_.push_back(page);
  endInsertRows();
}

void PageListModel::remove(const std::vector<store::PageId>& ids) {
  beginResetModel();
  std::erase_if(pages_, [&](const store::PageSummary& page) {
    return std::ranges::find(ids, page.id) != ids.end();
  });
  endResetModel();
}

void PageListModel::setDoubtful(store::PageId id, int words) {
  const int row = rowOf(id);
  if (row < 0) return;
  pages_[row].doubtfulWords = words;
  Q_EMIT dataChanged(index(row), index(row), {kDoubtfulRole});
}

QVariant PageListModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid()) return {};
  const store::PageSummary& page = pages_.at(index.row());
  const QString number = page.number > 1 ? ", p. " + QString::number(page.number) : "";
  switch (role) {
    case Qt::DisplayRole: return QFileInfo(page.file).fileName() + number;
    case Qt::ToolTipRole: return "<p>" + page.file.toHtmlEscaped() + number + "</p>";
    case kDoubtfulRole: return page.doubtfulWords;
    case Qt::DecorationRole:
      if (!thumbnails_.contains(page.id)) {
        QPixmap picture;
        workspace_.attempt([&] { picture.loadFromData(workspace_.store().thumbnail(page.id)); });
        thumbnails_.insert(page.id, new QPixmap(picture));
      }
      return *thumbnails_[page.id];
    default: return {};
  }
}

QListView* newPageList(PageListModel& model) {
  auto* list = new QListView;
  list->setAccessibleName("Pages");
  list->setProperty("role", "pages");
  list->setModel(&model);
  list->setItemDelegate(new Thumbnails(list));
  list->setUniformItemSizes(true);
  list->setSelectionMode(QAbstractItemView::ExtendedSelection);
  list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
  list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  list->setFixedWidth(kThumbnail.width() + 36);
  return list;
}

}  // namespace penmark::ui
