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
  return {sizes.vec(), type == torch::kBFloat16 ? memory::data_type::bf16 : memory::data_type::f32,
          layout};
}

memory memoryOf(const torch::Tensor& tensor, Layout layout) {
  return {described(tensor.sizes(), tensor.scalar_type(), layout), processor(), tensor.data_ptr()};
}

class PreparedConvolution {
 public:
  PreparedConvolution(const ConvBlock::Folded& folded, torch::ScalarType precision)
      : shape_(folded.shape),
        weight_(folded.weight.to(precision).contiguous()),
        bias_(folded.bias) {}

  torch::Tensor run(const torch::Tensor& features) {
    const auto input = features.contiguous(torch::MemoryFormat::ChannelsLast);
    const auto output =
        torch::empty(outputSizes(input), input.options(), torch::MemoryFormat::ChannelsLast);
    const Plan plan = planFor(input, output);
    // Of its own, or two threads could not share the plan.
    const auto scratch =
        torch::empty({static_cast<int64_t>(plan.scratch.get_size())}, torch::kByte);
    dnnl::stream stream(processor());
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
    dnnl::convolution_forward convolution;
    memory weight;
    memory::desc scratch;
  };

  std::array<int64_t, 4> outputSizes(const torch::Tensor& input) const {
    const auto side = [&](int axis) {
      return input.size(2 + axis) + 2 * shape_.padding.at(axis) -
             shape_.dilation.at(axis) * (shape_.kernel.at(axis) - 1);
    };
    return {input.size(0), shape_.outputs, side(0), side(1)};
  }

  Plan planFor(const torch::Tensor& input, const torch::Tensor& output) {
    constexpr size_t kMostPlans = 32;
    const std::scoped_lock lock(mutex_);
    if (const auto known = plans_.find(input.sizes().vec()); known != plans_.end())
      return known->second;
    if (plans_.size() == kMostPlans) plans_.clear();

    dnnl::post_ops relu;
    relu.append_eltwise(1, dnnl::algorithm::eltwise_relu, 0, 0);
    dnnl::primitive_attr settings;
    settings.set_post_ops(relu);
    settings.set_scratchpad_mode(dnnl::scratchpad_mode::user);
    const torch::ScalarType type = weight_.scalar_type();
    const memory::dims padding{shape_.padding[0], shape_.padding[1]};
    // oneDNN counts the gaps of a dilation, so its 0 is libtorch's 1.
    const dnnl::convolution_forward::primitive_desc chosen(
        {dnnl::prop_kind::forward_inference,
         dnnl::algorithm::convolution_direct,
         described(input.sizes(), type, Layout::nhwc),
         described(weight_.sizes(), type, Layout::any),
         described(bias_.sizes(), torch::kFloat, Layout::x),
         described(output.sizes(), type, Layout::nhwc),
         {1, 1},
         {shape_.dilation[0] - 1, shape_.dilation[1] - 1},
         padding,
         padding},
        settings, processor());
    return plans_[input.sizes().vec()] = {chosen, weightAs(chosen.weights_desc()),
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

}  // namespace penmark::nets
