#include "nets/prepared_convolution.h"

#include <map>
#include <mutex>

#include <dnnl.hpp>

namespace penmark::nets {
namespace {

using dnnl::memory;
using Layout = memory::format_tag;

const dnnl::engine& processor() {
  static const dnnl::engine kEngine(dnnl::engine::kind::cpu, 0);
  return kEngine;
}

memory::desc described(c10::IntArrayRef sizes, torch::ScalarType type, Layout layout) {
  using Type = memory::data_type;
  static const std::map<torch::ScalarType, Type> kTypes{{torch::kFloat, Type::f32},
                                                        {torch::kBFloat16, Type::bf16},
                                                        {torch::kInt8, Type::s8},
                                                        {torch::kByte, Type::u8}};
  return {sizes.vec(), kTypes.at(type), layout};
}

memory memoryOf(const torch::Tensor& tensor, Layout layout) {
  return {described(tensor.sizes(), tensor.scalar_type(), layout), processor(), tensor.data_ptr()};
}

dnnl::primitive_attr scalingChannels(const std::vector<float>& scales) {
  constexpr int kChannelAxisBit = 2;
  dnnl::primitive_attr settings;
  if (!scales.empty()) settings.set_output_scales(kChannelAxisBit, scales);
  return settings;
}

class PreparedConvolution {
 public:
  PreparedConvolution(const ConvBlock::Folded& folded, torch::ScalarType precision)
      : shape_(folded.shape),
        weight_(folded.weight.to(precision).contiguous()),
        bias_(folded.bias) {}

  explicit PreparedConvolution(const Quantised& block)
      : PreparedConvolution(block.sums, torch::kInt8) {
    inputScales_ = block.inputScales;
    outputScales_ = block.outputScales;
  }

  torch::Tensor run(const torch::Tensor& features) {
    constexpr auto kOrder = torch::MemoryFormat::ChannelsLast;
    const auto given = features.contiguous(kOrder);
    const auto input =
        inputScales_.empty() ? given : torch::empty(given.sizes(), torch::kByte, kOrder);
    const auto output = torch::empty(outputSizes(shape_, given.sizes()), given.options(), kOrder);
    const Plan plan = planFor(given, input, output);
    // Of its own, or two threads could not share the plan.
    const auto scratch =
        torch::empty({static_cast<int64_t>(plan.scratch.get_size())}, torch::kByte);
    dnnl::stream stream(processor());
    if (plan.toBytes) {
      plan.toBytes.execute(stream, {{DNNL_ARG_FROM, memoryOf(given, Layout::nhwc)},
                                    {DNNL_ARG_TO, memoryOf(input, Layout::nhwc)}});
    }
    plan.convolution.execute(
        stream, {{DNNL_ARG_SRC, memoryOf(input, Layout::nhwc)},
                 {DNNL_ARG_WEIGHTS, plan.weight},
                 {DNNL_ARG_BIAS, memoryOf(bias_, Layout::x)},
                 {DNNL_ARG_DST, memoryOf(output, Layout::nhwc)},
                 {DNNL_ARG_SCRATCHPAD, {plan.scratch, processor(), scratch.data_ptr()}}});
    stream.wait();
    return output;
  }

 private:
  /// The kernels compiled for one size of input.
  struct Plan {
    dnnl::reorder toBytes;
    dnnl::convolution_forward convolution;
    memory weight;
    memory::desc scratch;
  };

  Plan planFor(const torch::Tensor& given, const torch::Tensor& input,
               const torch::Tensor& output) {
    constexpr size_t kMostPlans = 32;
    const std::scoped_lock lock(mutex_);
    if (const auto known = plans_.find(input.sizes().vec()); known != plans_.end())
      return known->second;
    if (plans_.size() == kMostPlans) plans_.clear();

    dnnl::post_ops relu;
    relu.append_eltwise(1, dnnl::algorithm::eltwise_relu, 0, 0);
    dnnl::primitive_attr settings = scalingChannels(outputScales_);
    settings.set_post_ops(relu);
    settings.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    const memory::dims padding{shape_.padding[0], shape_.padding[1]};
    // oneDNN counts the gaps of a dilation, so its 0 is libtorch's 1.
    const dnnl::convolution_forward::primitive_desc chosen(
        {dnnl::prop_kind::forward_inference,
         dnnl::algorithm::convolution_direct,
         described(input.sizes(), input.scalar_type(), Layout::nhwc),
         described(weight_.sizes(), weight_.scalar_type(), Layout::any),
         described(bias_.sizes(), torch::kFloat, Layout::x),
         described(output.sizes(), output.scalar_type(), Layout::nhwc),
         {1, 1},
         {shape_.dilation[0] - 1, shape_.dilation[1] - 1},
         padding,
         padding},
        settings, processor());
    dnnl::reorder toBytes;
    if (!inputScales_.empty()) {
      toBytes = {memoryOf(given, Layout::nhwc), memoryOf(input, Layout::nhwc),
                 scalingChannels(inputScales_)};
    }
    return plans_[input.sizes().vec()] = {toBytes, chosen, weightAs(chosen.weights_desc()),
                                          chosen.scratchpad_desc()};
  }

  memory weightAs(const memory::desc& layout) {
    const auto known = std::ranges::find(laidOut_, layout, &memory::get_desc);
    if (known != laidOut_.end()) return *known;
    memory plain = memoryOf(weight_, Layout::oihw);
    memory weight(layout, processor());
    dnnl::stream stream(processor());
    dnnl::reorder(plain, weight).execute(stream, plain, weight);
    stream.wait();
    return laidOut_.emplace_back(weight);
  }

  ConvShape shape_;
  torch::Tensor weight_, bias_;
  /// Empty unless the sums are of bytes.
  std::vector<float> inputScales_, outputScales_;
  std::mutex mutex_;
  std::map<std::vector<int64_t>, Plan> plans_;
  std::vector<memory> laidOut_;
};

}  // namespace

ConvBlock::Shortcut prepareConvolution(const ConvBlock::Folded& folded,
                                       torch::ScalarType precision) {
  return std::bind_front(&PreparedConvolution::run,
                         std::make_shared<PreparedConvolution>(folded, precision));
}

ConvBlock::Shortcut prepareConvolution(const Quantised& block) {
  return std::bind_front(&PreparedConvolution::run, std::make_shared<PreparedConvolution>(block));
}

}  // namespace penmark::nets
