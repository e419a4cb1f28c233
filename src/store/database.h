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
  /// A new file is readable by its owner alone. Messages call it `shownAs`, if that is given.
  explicit Database(const QString& path, const QString& shownAs = {});
  ~Database();
  Database(const Database&) = delete;
  Database& operator=(const Database&) = delete;

  QSqlQuery prepare(const QString& sql) const;
  void run(QSqlQuery& query, const QVariantList& values) const;
  QSqlQuery run(const QString& sql, const QVariantList& values = {}) const;
  /// The first column of the first row; invalid if there is no row.
  QVariant value(const QString& sql, const QVariantList& values = {}) const;

  /// Returns the new row's id.
  qint64 insert(const QString& sql, const QVariantList& values) const;
  /// A value for every column.
  void insertRow(const QString& table, const QVariantList& values) const;

  /// All of `work` is saved, or none of it. Inside another, it is part of that one.
  void transaction(const std::function<void()>& work) const { enclose("BEGIN IMMEDIATE", work); }
  /// `work` reads the store as it stands at one moment.
  void snapshot(const std::function<void()>& work) const { enclose("BEGIN", work); }
  /// A transaction after which no copy of what it deleted is left in any file.
  void erase(const std::function<void()>& work) const;

  StoreError error(const QString& cause) const;

 private:
  StoreError error(const QSqlError& failure) const;
  void enclose(const char* begin, const std::function<void()>& work) const;

  mutable bool inTransaction_ = false;
  QString path_;
  QString name_;
};

}  // namespace penmark::store
