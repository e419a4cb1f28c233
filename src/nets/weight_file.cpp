#include "nets/weight_file.h"

#include <fstream>
#include <stdexcept>
#include <vector>

#include <nlohmann/json.hpp>

namespace penmark::nets {
namespace {

constexpr const char* kNotesKey = "__metadata__";

torch::Tensor readTensor(const nlohmann::json& entry, std::istream& in, uint64_t dataStart,
                         uint64_t dataSize) {
  const auto type = entry.at("dtype").get<std::string>();
  if (type != "F16" && type != "F32") throw std::runtime_error("it holds the type " + type);
  const auto precision = type == "F16" ? torch::kHalf : torch::kFloat;
  const auto [begin, end] = entry.at("data_offsets").get<std::array<uint64_t, 2>>();
  if (begin > end || end > dataSize) throw std::runtime_error("it is cut short");
  auto values = torch::empty({static_cast<int64_t>((end - begin) / torch::elementSize(precision))},
                             precision);
  in.seekg(static_cast<std::streamoff>(dataStart + begin));
  in.read(static_cast<char*>(values.data_ptr()), static_cast<std::streamsize>(values.nbytes()));
  return values.view(entry.at("shape").get<std::vector<int64_t>>()).to(torch::kFloat);
}

WeightFile parse(const std::filesystem::path& path) {
  const uint64_t size = std::filesystem::file_size(path);
  std::ifstream in(path, std::ios::binary);
  uint64_t headerSize = 0;
  in.read(reinterpret_cast<char*>(&headerSize), sizeof headerSize);
  if (!in || headerSize > size - sizeof headerSize) throw std::runtime_error("it is cut short");
  std::string headerText(headerSize, ' ');
  in.read(headerText.data(), static_cast<std::streamsize>(headerSize));
  const uint64_t dataStart = sizeof headerSize + headerSize;

  WeightFile file;
  const auto header = nlohmann::json::parse(headerText);
  for (const auto& [name, entry] : header.items()) {
    if (name == kNotesKey) {
      entry.get_to(file.notes);
    } else {
      file.tensors[name] = readTensor(entry, in, dataStart, size - dataStart);
    }
  }
  return file;
}

}  // namespace

WeightFile readWeightFile(const std::filesystem::path& path) {
  try {
    return parse(path);
  } catch (const std::exception& error) {
    const std::string cause = error.what();
    throw std::runtime_error("The weights in " + path.string() + " cannot be loaded (" +
                             cause.substr(0, cause.find('\n')) + "). Install Penmark again.");
  }
}

void writeWeightFile(const std::filesystem::path& path, const WeightFile& file,
                     torch::ScalarType precision) {
  nlohmann::json header{{kNotesKey, file.notes}};
  std::string data;
  for (const auto& [name, tensor] : file.tensors) {
    const auto values = tensor.detach().to(torch::kCPU, precision).contiguous();
    header[name] = {{"dtype", precision == torch::kHalf ? "F16" : "F32"},
                    {"shape", values.sizes().vec()},
                    {"data_offsets", {data.size(), data.size() + values.nbytes()}}};
    data.append(static_cast<const char*>(values.data_ptr()), values.nbytes());
  }
  std::string headerText = header.dump();
  headerText.resize((headerText.size() + 7) / 8 * 8, ' ');
  const uint64_t headerSize = headerText.size();

  const std::filesystem::path partial = path.string() + ".partial";
  std::ofstream out(partial, std::ios::binary);
  out.write(reinterpret_cast<const char*>(&headerSize), sizeof headerSize);
  out << headerText << data;
  out.close();
  if (!out) throw std::runtime_error("Cannot write " + path.string());
  std::filesystem::rename(partial, path);
}

Tensors stateOf(const torch::nn::Module& net) {
  Tensors state;
  for (const auto& item : net.named_parameters()) state[item.key()] = item.value();
  for (const auto& item : net.named_buffers()) state[item.key()] = item.value();
  return state;
}

void copyTensors(const Tensors& source, const Tensors& targets) {
  const torch::NoGradGuard noGradients;
  for (const auto& [name, target] : targets) {
    const auto found = source.find(name);
    if (found == source.end() || found->second.sizes() != target.sizes()) {
      throw std::runtime_error("The weights are for another network: " + name + " does not fit.");
    }
    target.copy_(found->second);
  }
}

}  // namespace penmark::nets
