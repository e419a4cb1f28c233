#pragma once

#include <functional>

#include <QAbstractTableModel>
#include <QColor>
#include <QPixmap>
#include <QTableView>

namespace penmark::ui {

struct Cell {
  QString text = {};
  /// Invalid for the usual colours.
  QColor colour = {};
  bool tinted = false;
  /// Called only once the cell shows.
  std::function<QPixmap()> picture = {};
};

using TableRows = std::vector<std::vector<Cell>>;

/// Plain text in a grid that cannot be edited.
class TableModel : public QAbstractTableModel {
 public:
  using QAbstractTableModel::QAbstractTableModel;

  /// The selection stays if the shape does.
  void fill(QStringList headers, TableRows rows, QStringList rowHeaders = {});

  int rowCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(rows_.size());
  }
  int columnCount(const QModelIndex& parent) const override {
    return parent.isValid() ? 0 : static_cast<int>(headers_.size());
  }
  QVariant data(const QModelIndex& index, int role) const override;
  QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

 private:
  QStringList headers_, rowHeaders_;
  TableRows rows_;
};

/// A view with a model of its own, in which whole rows are chosen.
class Table : public QTableView {
 public:
  explicit Table(const QString& name);

  /// Keeps the current row, as near as it can.
  void fill(QStringList headers, TableRows rows, QStringList rowHeaders = {});
  /// -1 if there is none.
  int row() const { return currentIndex().row(); }
  void onRowChanged(QObject* receiver, const std::function<void()>& work);

 private:
  TableModel* model_;
};

}  // namespace penmark::ui
