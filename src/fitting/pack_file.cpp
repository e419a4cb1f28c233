#include "fitting/pack_file.h"

#include <fstream>
#include <set>
#include <stdexcept>

namespace penmark::fitting {
namespace {

constexpr std::string_view kSignature = "penmark-pack-1";

std::string readBytes(std::istream& in, size_t count) {
  std::string bytes(count, '\0');
  in.read(bytes.data(), static_cast<std::streamsize>(count));
  return bytes;
}

}  // namespace

void writePack(const std::filesystem::path& path, const Pack& pack) {
  std::ofstream out(path, std::ios::binary);
  out << kSignature << ' ' << pack.share << ' ' << pack.clean << ' ' << pack.samples.size() << '\n';
  for (const auto& [label, image] : pack.samples) {
    out << image.rows << ' ' << image.columns << ' ' << label.size() << ' ' << image.runs.size()
        << '\n'
        << label << image.runs;
  }
  out.close();
  if (!out) throw std::runtime_error("Cannot write " + path.string());
}

Pack readPack(const std::filesystem::path& path) {
  std::ifstream in(path, std::ios::binary);
  Pack pack;
  pack.name = path.stem().string();
  std::string signature;
  size_t count = 0;
  in >> signature >> pack.share >> pack.clean >> count;
  const auto fileSize = std::filesystem::file_size(path);
  while (signature == kSignature && in && pack.samples.size() < count) {
    Sample sample;
    size_t labelSize = 0;
    size_t runsSize = 0;
    in >> sample.image.rows >> sample.image.columns >> labelSize >> runsSize;
    if (in.get() != '\n' || labelSize > fileSize || runsSize > fileSize) break;
    sample.label = readBytes(in, labelSize);
    sample.image.runs = readBytes(in, runsSize);
    pack.samples.push_back(std::move(sample));
  }
  if (!in || count == 0 || pack.samples.size() != count) {
    throw std::runtime_error(path.string() + " is not a whole pack. Pack the samples again.");
  }
  return pack;
}

std::vector<Pack> readPacks(const std::filesystem::path& folder, const std::string& extension) {
  std::set<std::filesystem::path> paths;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    if (entry.path().extension() == extension) paths.insert(entry.path());
  }
  if (paths.empty()) throw std::runtime_error(folder.string() + " has no " + extension + " files.");
  std::vector<Pack> packs;
  packs.reserve(paths.size());
  for (const auto& path : paths) packs.push_back(readPack(path));
  return packs;
}

}  // namespace penmark::fitting
