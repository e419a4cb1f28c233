#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>

namespace penmark::samples {

/// Fails the test if RapidCheck finds a case against the property.
void expectProperty(const auto& property) {
  EXPECT_TRUE(rc::check(property));
}

/// From `low` up to but not including `high`, whatever RapidCheck's size is.
inline int anyInt(int low, int high) {
  return *rc::gen::resize(100, rc::gen::inRange(low, high));
}

inline std::string anyText(const std::string& letters, int shortest, int longest) {
  return *rc::gen::container<std::string>(anyInt(shortest, longest + 1),
                                          rc::gen::elementOf(letters));
}

}  // namespace penmark::samples
