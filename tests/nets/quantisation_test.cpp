#include "nets/quantisation.h"

#include "nets/inference.h"
#include "tests/support/property.h"

namespace penmark::nets {
namespace {

/// How far the sums of bytes are from those of floats, as a share of the latter.
float errorOfBytes(const ConvBlock::Folded& block, const torch::Tensor& ceilings,
                   const torch::Tensor& input) {
  const auto exact =
      torch::conv2d(input, block.weight, block.bias, 1, block.shape.padding, block.shape.dilation)
          .relu();
  const auto rough = prepareConvolution(quantised(block, ceilings))(input);
  return ((rough - exact).norm() / exact.norm()).item<float>();
}

TEST(Quantisation, BytesGiveNearlyWhatFloatsGive) {
  const OneThreadInference inference;
  samples::expectProperty([] {
    torch::manual_seed(samples::anyInt(0, 1000));
    const int64_t reach = samples::anyInt(1, 4);
    const int64_t inputs = 2L * samples::anyInt(1, 20);
    const ConvShape shape{inputs, 16, {3, 3}, {1, reach}, {1, reach}};
    // Channels differ a hundredfold in range, and the first never fires.
    const auto ceilings = torch::pow(100, torch::rand({inputs})).index_fill(0, torch::tensor(0), 0);
    const auto ranges = ceilings.view({1, -1, 1, 1});
    const ConvBlock::Folded block{shape, torch::randn({16, inputs, 3, 3}) / (ranges + 1),
                                  torch::rand({16})};
    RC_ASSERT(errorOfBytes(block, ceilings, torch::rand({1, inputs, 5, 24}) * ranges) < 0.03F);
  });
}

TEST(Quantisation, TheLargestInputsAndWeightsDoNotOverflow) {
  const OneThreadInference inference;
  const ConvBlock::Folded block{{32, 8}, torch::ones({8, 32, 3, 3}), torch::zeros({8})};
  EXPECT_LT(errorOfBytes(block, torch::ones({32}), torch::ones({1, 32, 4, 16})), 0.01F);
}

TEST(Quantisation, InputAboveItsCeilingIsClipped) {
  const OneThreadInference inference;
  const ConvBlock::Folded block{{32, 8}, torch::ones({8, 32, 3, 3}), torch::zeros({8})};
  EXPECT_NEAR(errorOfBytes(block, torch::ones({32}), torch::full({1, 32, 4, 16}, 2.F)), 0.5, 0.01);
}

TEST(Quantisation, CeilingsFollowResidualSums) {
  const OneThreadInference inference;
  const auto net = std::make_shared<torch::nn::Module>();
  const auto block = [&](const char* name, double scale) {
    return net->register_module(name, std::make_shared<ConvBlock>(ConvShape{
                                          .inputs = 2, .outputs = 2, .firstScale = scale}));
  };
  const auto first = block("first", 3);
  const auto residual = block("residual", -4);
  const auto last = block("last", 1);
  const Ceilings ceilings = ceilingsOf(*net, [&] {
    const auto features = first->forward(torch::ones({1, 2, 1, 1}));
    last->forward(features + residual->forward(features));
  });
  const auto ceilingOf = [&](const auto& of) { return ceilings.at(of.get())[0].item().toFloat(); };
  EXPECT_FLOAT_EQ(ceilingOf(first), 1);
  EXPECT_FLOAT_EQ(ceilingOf(last) / ceilingOf(residual), 5.F / 3);
}

}  // namespace
}  // namespace penmark::nets
