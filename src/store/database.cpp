#include "store/database.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace penmark::store {

Database::Database(QString path) : path_(std::move(path)), name_(QUuid::createUuid().toString()) {
  QDir().mkpath(QFileInfo(path_).absolutePath());
  // Only a new file is touched: closing one would drop the locks of this process's connections.
  if (!QFile::exists(path_))
    QFile(path_).open(QIODevice::NewOnly, QFile::ReadOwner | QFile::WriteOwner);
  QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", name_);
  database.setDatabaseName(path_);
  if (!database.open()) throw error(database.lastError().databaseText());
}

Database::~Database() {
  QSqlDatabase::removeDatabase(name_);
}

QSqlQuery Database::prepare(const QString& sql) const {
  QSqlQuery query(QSqlDatabase::database(name_));
  query.setForwardOnly(true);
  if (!query.prepare(sql)) throw error(query.lastError().databaseText());
  return query;
}

void Database::run(QSqlQuery& query, const QVariantList& values) const {
  for (const QVariant& value : values) query.addBindValue(value);
  if (!query.exec()) throw error(query.lastError().databaseText());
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

void Database::transaction(const std::function<void()>& work) const {
  run("BEGIN IMMEDIATE");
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

}  // namespace penmark::store
