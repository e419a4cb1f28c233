#pragma once

#include "store/store.h"

/// The teacher's PIN, kept as a salted hash. It guards the window against pupils, not the file
/// against someone who can open it.
namespace penmark::store {

bool hasPin(const Store& store);
/// Throws StoreError unless it is 4 digits or more.
void setPin(Store& store, const QString& pin);
/// Any PIN is right while none is set.
bool isPin(const Store& store, const QString& pin);
void forgetPin(Store& store);

}  // namespace penmark::store
