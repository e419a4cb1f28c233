#pragma once

#include <QString>

/// A backup is a whole store in one file. Each function throws StoreError, and changes nothing
/// then.
namespace penmark::store {

/// The file is readable by its owner alone, and replaces `backup` only once it is whole.
void backUp(const QString& store, const QString& backup);

/// Checks the backup, and lays a copy that is up to date beside the store.
void prepareRestore(const QString& backup, const QString& store);

/// Removes that copy, if there is one.
void abandonRestore(const QString& store);

/// Puts that copy in the store's place. Nothing may have the store open.
void finishRestore(const QString& store);

}  // namespace penmark::store
