#include "store/database.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QScopedValueRollback>
#include <QSqlError>
#include <QUuid>

namespace penmark::store {

Database::Database(const QString& path, const QString& shownAs)
    : path_(shownAs.isEmpty() ? path : shownAs), name_(QUuid::createUuid().toString()) {
  QDir().mkpath(QFileInfo(path).absolutePath());
  // Only a new file is touched: closing one would drop the locks of this process's connections.
  if (!QFile::exists(path))
    QFile(path).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
  QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
  database.setDatabaseName(path);
  if (!database.open()) throw error(database.lastError());
}

Database::~Database() {
  QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::prepare(const QString& sql) const {
  QSqlQuery query(QSqlDatabase::database(name_));
  query.setForwardOnly(true);
  if (!query.prepare(sql)) throw error(query.lastError());
  return query;
}

void Database::run(QSqlQuery& query, const QVariantList& values) const {
  for (const QVariant& value : values) query.addBindValue(value);
  if (!query.exec()) throw error(query.lastError());
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) const {
  QSqlQuery query = prepare(sql);
  run(query, values);
  return query;
}

QVariant Database::value(const QString& sql, const QVariantList& values) const {
  QSqlQuery query = run(sql, values);
  return query.next() ? query.value(0) : QVariant();
}

qint64 Database::insert(const QString& sql, const QVariantList& values) const {
  return run(sql, values).lastInsertId().toLongLong();
}

void Database::insertRow(const QString& table, const QVariantList& values) const {
  run("INSERT INTO " + table + " VALUES (" + QStringList(values.size(), "?").join(',') + ')',
      values);
}

void Database::erase(const std::function<void()>& work) const {
  transaction(work);
  // Freed pages are zeroed by secure_delete, but the log keeps their earlier copies.
  if (value("PRAGMA wal_checkpoint(TRUNCATE)").toBool())
    throw error("it is busy, so what was deleted will be wiped only when Penmark is closed");
}

void Database::enclose(const char* begin, const std::function<void()>& work) const {
  if (inTransaction_) return work();
  run(begin);
  const QScopedValueRollback inside(inTransaction_, true);
  try {
    work();
    run("COMMIT");
  } catch (...) {
    QSqlDatabase::database(name_).rollback();
    throw;
  }
}

StoreError Database::error(const QString& cause) const {
  return StoreError(
      QString("The saved work in %1 cannot be used: %2.").arg(path_, cause).toStdString());
}

StoreError Database::error(const QSqlError& failure) const {
  constexpr int kSqliteFull = 13;
  if (failure.nativeErrorCode().toInt() != kSqliteFull) return error(failure.databaseText());
  return StoreError(
      QString("The disk is full, so the last change to %1 is not saved. Free some space.")
          .arg(path_)
          .toStdString());
}

}  // namespace penmark::store
