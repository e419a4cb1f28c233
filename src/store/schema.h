#pragma once

#include "store/database.h"

namespace penmark::store {

/// Brings an empty or older store up to date. Throws, changing nothing, if it is newer.
void migrate(const Database& database);

}  // namespace penmark::store
