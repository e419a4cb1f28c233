#pragma once

#include <functional>
#include <stdexcept>

#include <QSqlDatabase>
#include <QSqlQuery>
#include <QVariant>

namespace penmark::store {

class StoreError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// One connection to an SQLite file, for the thread that made it. Every failure throws StoreError.
class Database {
 public:
  /// A new file is readable by its owner alone.
  explicit Database(QString path);
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  QSqlQuery prepare(const QString& sql) const;
  void run(QSqlQuery& query, const QVariantList& values) const;
  QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
  /// The first column of the first row; invalid if there is no row.
  QVariant value(const QString& sql, const QVariantList& values = {}) const;

  /// All of `work` is saved, or none of it.
  void transaction(const std::function<void()>& work) const;

  StoreError error(const QString& cause) const;

 private:
  QString path_;
  QString name_;
};

}  // namespace penmark::store
