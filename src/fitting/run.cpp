#include "fitting/run.h"

#include <algorithm>
#include <chrono>
#include <deque>
#include <future>
#include <iomanip>

#include <ATen/Parallel.h>
#include <malloc.h>
#include <torch/cuda.h>
#include <torch/utils.h>

#include "fitting/optimiser.h"
#include "nets/conv_block.h"

namespace penmark::fitting {
namespace {

constexpr double kWarmUpSteps = 100;
constexpr double kCoolingShare = 0.6;
constexpr double kMinutesBetweenSaves = 1;

/// Warms up, holds, then falls in a straight line to nearly nothing.
double rateFactor(int64_t step, double progress) {
  return std::min(
      {static_cast<double>(step) / kWarmUpSteps, 1.0, 0.01 + (1 - progress) / kCoolingShare});
}

/// By default glibc returns each large tensor to the system, and page faults then dominate.
void keepFreedMemory() {
  mallopt(M_MMAP_MAX, 0);
  mallopt(M_TRIM_THRESHOLD, -1);
}

/// For a GPU, each core makes one of the coming batches. Otherwise all make each one in its turn.
class StepQueue {
 public:
  StepQueue(const StepMaker& makeStep, const Hardware& hardware, int64_t lastStep)
      : makeStep_(makeStep), hardware_(hardware), lastStep_(lastStep) {
    if (!hardware.device.is_cuda()) return;
    ahead_ = at::get_num_threads();
    at::set_num_threads(1);
  }

  BatchLoss next() {
    while (coming_.size() <= ahead_) {
      coming_.push_back(std::async(ahead_ > 0 ? std::launch::async : std::launch::deferred,
                                   std::cref(makeStep_), ++lastStep_, hardware_));
    }
    BatchLoss loss = coming_.front().get();
    coming_.pop_front();
    return loss;
  }

 private:
  const StepMaker& makeStep_;
  Hardware hardware_;
  int64_t lastStep_;
  size_t ahead_ = 0;
  std::deque<std::future<BatchLoss>> coming_;
};

}  // namespace

Hardware bestHardware() {
  if (torch::cuda::is_available()) return {torch::kCUDA, torch::kBFloat16};
  return {torch::kCPU, nets::fastestPrecision()};
}

double runTraining(torch::nn::Module& net, const StepMaker& makeStep, const FitOptions& options,
                   std::ostream& log) {
  keepFreedMemory();
  if (options.threads > 0) at::set_num_threads(options.threads);
  const Hardware hardware = bestHardware();
  at::globalContext().setBenchmarkCuDNN(true);
  if (!options.start.empty()) {
    // Layers that the file lacks keep their first weights, so that a trained network can grow.
    nets::Tensors start = nets::readWeightFile(options.start).tensors;
    const size_t known = start.size();
    start.merge(nets::stateOf(net));
    if (start.size() > known) log << start.size() - known << " tensors are new\n";
    nets::copyTensors(start, nets::stateOf(net));
  }
  net.to(hardware.device);
  Optimiser optimiser(net, hardware.precision);

  std::filesystem::create_directories(std::filesystem::absolute(options.output).parent_path());
  const std::filesystem::path checkpoint = options.output.string() + ".checkpoint";
  int64_t step = 0;
  double resumedProgress = 0;
  if (std::filesystem::exists(checkpoint)) {
    const auto saved = nets::readWeightFile(checkpoint);
    nets::copyTensors(saved.tensors, optimiser.state());
    step = std::stoll(saved.notes.at("step"));
    resumedProgress = std::stod(saved.notes.at("progress"));
    log << "Resuming after step " << step << '\n';
  }

  const auto started = std::chrono::steady_clock::now();
  const int64_t resumedStep = step;
  double minutes = 0;
  const auto progress = [&] {
    return options.steps > 0 ? static_cast<double>(step) / static_cast<double>(options.steps)
                             : std::lerp(resumedProgress, 1.0, minutes / options.minutes);
  };
  const auto finished = [&] { return progress() >= 1 || minutes >= options.minutes; };
  if (finished()) log << "This run is complete. To train further, start a new one with --from.\n";

  StepQueue queue(makeStep, hardware, step);
  double savedAt = 0;
  double recentLoss = 0;
  while (!finished()) {
    ++step;
    // So that dropout is the same in a resumed run.
    torch::manual_seed(Random{options.seed, static_cast<uint64_t>(step)}.engine()());
    const torch::Tensor loss = queue.next()();
    const auto value = loss.item<double>();
    if (!std::isfinite(value)) throw std::runtime_error("Training diverged. Lower --rate.");
    loss.backward();
    optimiser.update(step, options.rate * rateFactor(step, progress()));
    const auto stepsRun = static_cast<double>(step - resumedStep);
    recentLoss = std::lerp(recentLoss, value, std::max(0.01, 1 / stepsRun));
    minutes =
        std::chrono::duration<double>(std::chrono::steady_clock::now() - started).count() / 60;
    if (minutes < savedAt + kMinutesBetweenSaves && !finished()) continue;

    savedAt = minutes;
    const std::map<std::string, std::string> notes{{"step", std::to_string(step)},
                                                   {"progress", std::to_string(progress())}};
    nets::writeWeightFile(checkpoint, {optimiser.state(), notes}, torch::kFloat);
    nets::writeWeightFile(options.output, {optimiser.average(), notes}, torch::kHalf);
    double left = options.minutes - minutes;
    if (options.steps > 0) {
      left = std::min(left, static_cast<double>(options.steps - step) * minutes / stepsRun);
    }
    log << std::fixed << "step " << step << std::setprecision(3) << "  loss " << recentLoss
        << std::setprecision(1) << "  " << stepsRun / minutes / 60 << " steps/s  "
        << 100 * std::min(progress(), 1.0) << "% done  " << std::max(left, 0.0) << " min left"
        << std::endl;
  }
  return recentLoss;
}

}  // namespace penmark::fitting
