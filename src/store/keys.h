#pragma once

#include "classroom/key.h"
#include "store/database.h"

namespace penmark::store {

/// Tests, practice lists and rounds keep their words in tables of one shape.
classroom::Key loadKey(const Database& database, const QString& table, classroom::Id owner);
/// In place of what the owner had.
void saveKey(const Database& database, const QString& table, classroom::Id owner,
             const classroom::Key& key);

}  // namespace penmark::store
