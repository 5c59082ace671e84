// The lines of a run's JSON Lines files.
#include "store/records.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <fstream>
#include <span>

#include "common/files.hpp"
#include "common/host.hpp"
#include "store/attempts.hpp"
#include "store/model_fields.hpp"

namespace xrun {

XRUN_FIELDS(OriginRecord, folder);
XRUN_FIELDS(PlannedCase, id, fingerprint, label, place);
XRUN_FIELDS(Budget, cases, seconds);
XRUN_FIELDS(SearchState, budget, strategy, seed, space, space_estimate, seconds, tried, basis,
            finished);
XRUN_FIELDS(PlanRecord, experiment, target, params, group, size, search, cases);
XRUN_FIELDS(BatchRecord, batch, target, cases, wall_us, busy_us);
XRUN_FIELDS(FigureRecord, id, fingerprint, kind, counters, energy, problem);

namespace {

struct LineWriter {
  static std::string tagged(std::string_view kind, const Json& fields) {
    return fmt::format("{{\"record\":\"{}\",{}\n", kind, std::string_view(dump(fields)).substr(1));
  }
  std::string operator()(const Manifest& manifest) const { return tagged("attempt", manifest); }
  std::string operator()(const OriginRecord& origin) const { return tagged("origin", origin); }
  std::string operator()(const PlanRecord& plan) const { return tagged("plan", plan); }
  std::string operator()(const PlanEnd& /*end*/) const { return "{\"record\":\"planned\"}\n"; }
  std::string operator()(const BatchRecord& batch) const { return tagged("batch", batch); }
  std::string operator()(const FigureRecord& figure) const { return tagged("figure", figure); }
  std::string operator()(const RowRecord& record) const {
    return tagged(record.row.retimed_among ? "retimed" : "case", record.row);
  }
};

// No record is nested this deep, and copying such a value would overflow the stack.
std::string_view refusing_depth(std::string_view line) {
  int depth = 0;
  bool in_text = false;
  for (std::size_t i = 0; i < line.size(); ++i) {
    const char c = line[i];
    if (c == '\\') ++i;
    if (c == '"') in_text = !in_text;
    if (in_text) continue;
    depth += static_cast<int>(c == '[' || c == '{') - static_cast<int>(c == ']' || c == '}');
    if (depth > 16) throw std::invalid_argument("nested too deeply");
  }
  return line;
}

struct Line {
  std::string text;
  bool torn = false;  // it has no end, since its writer is still at it or was killed
  bool damaged = false;
  std::optional<Record> record;
};

std::vector<Line> parse_lines(std::istream& stream, std::size_t most) {
  std::vector<Line> lines;
  for (std::string text; lines.size() < most && std::getline(stream, text);) {
    lines.push_back({std::exchange(text, {}), stream.eof()});
  }
  for_each_piece(lines.size(), 64, [&](std::uint64_t begin, std::uint64_t end) {
    for (Line& line : std::span(lines).subspan(begin, end - begin)) {
      try {
        line.record = parse_record(line.text);
      } catch (const std::exception&) {
        line.damaged = !line.torn;
      }
    }
  });
  return lines;
}

void refuse_later_format(const fs::path& file, const Record& record) {
  const auto* manifest = std::get_if<Manifest>(&record);
  if (manifest == nullptr || manifest->format <= results_format) return;
  throw InputError(
      fmt::format("{} is of results format {}, and this xrun reads up to {}; use a newer xrun",
                  file.string(), manifest->format, results_format));
}

}  // namespace

std::string to_line(const Record& record) { return std::visit(LineWriter(), record); }

std::optional<Record> parse_record(std::string_view line) {
  const Json json = Json::parse(refusing_depth(line));
  const auto kind = json.at("record").get<std::string>();
  if (kind == "case" || kind == "retimed") return RowRecord{json.get<Row>()};
  if (kind == "origin") return json.get<OriginRecord>();
  if (kind == "plan") return json.get<PlanRecord>();
  if (kind == "planned") return PlanEnd();
  if (kind == "batch") return json.get<BatchRecord>();
  if (kind == "figure") return json.get<FigureRecord>();
  if (kind != "attempt") return std::nullopt;
  const int format = json.at("format").get<int>();
  if (format > results_format) return Manifest{.format = format};
  auto manifest = json.get<Manifest>();
  if (!json.contains("options")) manifest.options = options_in_command(manifest.command);
  const Shard& shard = manifest.shard;
  if (shard.index < 1 || shard.index > shard.count || shard.count > most_shards) {
    throw std::invalid_argument("no such shard");
  }
  return manifest;
}

std::vector<fs::path> attempt_files(const fs::path& folder) {
  std::vector<fs::path> files;
  std::error_code absent;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder / "rows", absent)) {
    if (entry.path().extension() == ".jsonl") files.push_back(entry.path());
  }
  std::ranges::sort(files);
  return files;
}

std::optional<Manifest> manifest_of_attempt(const fs::path& file) {
  std::optional<Manifest> found;
  read_records(file, [&](Record& record) {
    if (auto* manifest = std::get_if<Manifest>(&record)) found = std::move(*manifest);
    return false;
  });
  return found;
}

std::size_t read_records(const fs::path& file, const std::function<bool(Record&)>& take) {
  std::ifstream stream(file, std::ios::binary);
  if (!stream) throw_file_error("read", file);
  std::error_code unknown;
  // Parsing is most of a large report's time, so there it is spread over the cores.
  const std::size_t most_lines = fs::file_size(file, unknown) > (16U << 20U) ? 2048 : 1;
  std::size_t damaged = 0;
  for (auto lines = parse_lines(stream, 1); !lines.empty();
       lines = parse_lines(stream, most_lines)) {
    for (Line& line : lines) {
      if (line.damaged) ++damaged;
      if (!line.record) continue;
      refuse_later_format(file, *line.record);
      if (auto* end = std::get_if<PlanEnd>(&*line.record)) end->after_damage = damaged > 0;
      if (!take(*line.record)) return damaged;
    }
  }
  return damaged;
}

}  // namespace xrun
