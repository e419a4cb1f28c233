#pragma once

#include <vector>

#include <opencv2/core/utility.hpp>

namespace penmark::imaging {

/// Calls `work` with each index under `count`, on every core that is free.
inline void forEachInParallel(size_t count, const std::function<void(size_t)>& work) {
  // OpenCV would keep the other cores from any loop inside this one.
  if (count == 1) return work(0);
  cv::parallel_for_(cv::Range(0, static_cast<int>(count)), [&](const cv::Range& range) {
    for (int index = range.start; index < range.end; ++index) work(index);
  });
}

/// `make` of each item, in order.
template <typename Item, typename Make>
auto mapInParallel(const std::vector<Item>& items, const Make& make) {
  std::vector<std::invoke_result_t<Make, const Item&>> results(items.size());
  forEachInParallel(items.size(), [&](size_t index) { results[index] = make(items[index]); });
  return results;
}

}  // namespace penmark::imaging
