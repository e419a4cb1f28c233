#include "fitting/reading_loss.h"
#include "fitting/run.h"
#include "fitting/strips.h"
#include "nets/reader_net.h"

namespace penmark::fitting {
namespace {

constexpr int kStripFrames = 320;

struct StripBatch {
  torch::Tensor pixels, mask, foreign;
  std::vector<LabelledFrames> pieces;
};

StripBatch batchOf(const std::vector<Strip>& strips, const Hardware& hardware) {
  const int64_t count = std::ssize(strips);
  StripBatch batch{pixelsOf(strips, hardware),
                   torch::zeros({count, kStripFrames}),
                   torch::zeros({count, kStripFrames}),
                   {}};
  for (int64_t index = 0; index < count; ++index) {
    for (const Strip::Piece& piece : strips[index].pieces) {
      const int64_t first = index * kStripFrames + piece.firstFrame;
      std::fill_n(batch.mask.data_ptr<float>() + first, piece.frames, 1.F);
      if (piece.foreign) std::fill_n(batch.foreign.data_ptr<float>() + first, piece.frames, 1.F);
      batch.pieces.push_back({first, piece.frames, classesOf(piece.label)});
    }
  }
  return batch;
}

std::shared_ptr<const nets::ReaderNet> teacherIn(const std::filesystem::path& path) {
  if (path.empty()) return nullptr;
  const nets::Tensors weights = nets::readWeightFile(path).tensors;
  const auto teacher = std::make_shared<nets::ReaderNet>(nets::ReaderNet::settingsOf(weights));
  nets::copyTensors(weights, nets::stateOf(*teacher));
  teacher->to(bestHardware().device);
  teacher->eval();
  return teacher;
}

}  // namespace

double fitReader(const FitOptions& options, std::ostream& log) {
  const auto teacher = teacherIn(options.teacher);
  const StripMaker maker(readPacks(options.packs, ".lines"), options);
  torch::manual_seed(options.seed);
  nets::ReaderNet net({options.readerWidth, !options.foreign.empty(), options.dropout});
  const auto makeStep = [&](int64_t step, const Hardware& hardware) {
    const auto strips = makeBatch<Strip>(
        options, step, [&](Random& random) { return maker.make(kStripFrames, random); });
    return [&, step, hardware, batch = batchOf(strips, hardware)] {
      const auto pixels = onDevice(batch.pixels, hardware);
      const auto mask = onDevice(batch.mask, hardware);
      const auto foreign = onDevice(batch.foreign, hardware);
      const auto framesOf = [&](const nets::ReaderNet& reader) {
        return reader.classify(reader.looks(pixels, mask), mask, foreign);
      };
      torch::Tensor taught;
      if (teacher) {
        const c10::InferenceMode inference;
        taught = framesOf(*teacher);
      }
      const auto frames = framesOf(net);
      const auto loss = readingLoss(frames, batch.pieces, options.errorWeight,
                                    {options.seed, static_cast<uint64_t>(step)});
      return teacher ? loss + imitationLoss(frames, taught, mask, batch.pieces) : loss;
    };
  };
  return runTraining(net, makeStep, options, log);
}

}  // namespace penmark::fitting
