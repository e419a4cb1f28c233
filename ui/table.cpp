#include "ui/table.h"

#include <QHeaderView>

#include "ui/theme.h"

namespace penmark::ui {

void TableModel::fill(QStringList headers, TableRows rows, QStringList rowHeaders) {
  const bool sameShape = !rows.empty() && rows.size() == rows_.size() && headers == headers_ &&
                         rowHeaders == rowHeaders_;
  if (!sameShape) beginResetModel();
  headers_ = std::move(headers);
  rowHeaders_ = std::move(rowHeaders);
  rows_ = std::move(rows);
  if (!sameShape) return endResetModel();
  Q_EMIT dataChanged(index(0, 0), index(rowCount({}) - 1, columnCount({}) - 1));
}

QVariant TableModel::data(const QModelIndex& index, int role) const {
  if (!index.isValid() || index.column() >= std::ssize(rows_[index.row()])) return {};
  const Cell& cell = rows_[index.row()][index.column()];
  if (role == Qt::DisplayRole) return cell.text;
  if (role == Qt::ForegroundRole && cell.colour.isValid()) return cell.colour;
  if (role == Qt::BackgroundRole && cell.tinted) return withAlpha(cell.colour, 28);
  if (role == Qt::DecorationRole && cell.picture) return cell.picture();
  return {};
}

QVariant TableModel::headerData(int section, Qt::Orientation orientation, int role) const {
  return role == Qt::DisplayRole
             ? (orientation == Qt::Horizontal ? headers_ : rowHeaders_).value(section)
             : QVariant();
}

Table::Table(const QString& name) : model_(new TableModel(this)) {
  setModel(model_);
  setObjectName(name);
  setAccessibleName(name);
  setSelectionBehavior(SelectRows);
  setSelectionMode(SingleSelection);
  setTabKeyNavigation(false);
  setShowGrid(false);
  setHorizontalScrollMode(ScrollPerPixel);
  verticalHeader()->hide();
  verticalHeader()->setDefaultSectionSize(32);
  horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
  horizontalHeader()->setHighlightSections(false);
  horizontalHeader()->setStretchLastSection(true);
  horizontalHeader()->setResizeContentsPrecision(40);
}

void Table::fill(QStringList headers, TableRows rows, QStringList rowHeaders) {
  const QModelIndex before = currentIndex();
  const int last = static_cast<int>(rows.size()) - 1;
  model_->fill(std::move(headers), std::move(rows), std::move(rowHeaders));
  if (!currentIndex().isValid() && last >= 0)
    setCurrentIndex(model_->index(std::clamp(before.row(), 0, last),
                                  std::clamp(before.column(), 0, model_->columnCount({}) - 1)));
}

void Table::onRowChanged(QObject* receiver, const std::function<void()>& work) {
  connect(selectionModel(), &QItemSelectionModel::currentRowChanged, receiver, work);
}

}  // namespace penmark::ui
