#include "nets/letter_net.h"

#include "nets/reader_shape.h"

namespace penmark::nets {

LetterNet::LetterNet() {
  const auto block = [this](const std::string& name, int64_t inputs, int64_t outputs,
                            int64_t side) {
    return register_module(
        name, std::make_shared<ConvBlock>(ConvShape{inputs, outputs, {side, side}, {0, 0}}));
  };
  edges_ = block("edges", 1, 32, 5);
  parts_ = block("parts", 32, 64, 5);
  whole_ = block("whole", 64, 256, 4);
  hidden_ = block("hidden", 256, 192, 1);
  classes_ = register_module("classes", std::make_shared<Projection>(192, kLetterClassCount));
}

torch::Tensor LetterNet::forward(const torch::Tensor& letters) const {
  auto features = letters.view({-1, kLetterSide, kLetterSide, 1}).permute({0, 3, 1, 2});
  for (const auto& block : {edges_, parts_})
    features = torch::max_pool2d(
        block->forward(features).contiguous(torch::MemoryFormat::ChannelsLast), {2, 2});
  return classes_->forward(hidden_->forward(whole_->forward(features))).flatten(1).log_softmax(1);
}

}  // namespace penmark::nets
