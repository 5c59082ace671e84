// The lines of a run's JSON Lines files.
#pragma once

#include <filesystem>
#include <functional>
#include <variant>

#include "model/manifest.hpp"
#include "model/row.hpp"
#include "model/search.hpp"
#include "store/later_figures.hpp"

namespace xrun {

// Follows the manifest. Relative, so that it still holds when a project is moved with its results.
struct OriginRecord {
  std::string folder;  // the working folder, as seen from the run's
};

struct PlannedCase {
  std::string id;
  std::string fingerprint;
  std::string label;        // variant and defines
  std::uint64_t place = 0;  // in the whole group, whichever shard has it
};

// Some of the cases that an attempt is to have rows for, all of one group.
struct PlanRecord {
  std::string experiment;
  std::string target;  // backend and model
  std::string params;
  std::uint64_t group = 0;  // its place in the whole run
  std::vector<PlannedCase> cases;
  std::optional<std::uint64_t> size;  // of the whole group, unless it is searched
  // A search adds a record after each batch's rows, with their cases and its state by then.
  std::optional<SearchState> search;
};

// Follows the plan that was made at the start. An attempt without it was stopped before it did
// anything.
struct PlanEnd {
  bool after_damage = false;  // a line of the plan could not be read; set by read_records
};

struct RowRecord {
  Row row;
};

struct BatchRecord {
  std::string batch;
  std::string target;
  std::uint64_t cases = 0;
  double wall_us = 0;  // from sending it to having its results
  double busy_us = 0;  // the cases' kernels
};

using Record =
    std::variant<Manifest, OriginRecord, PlanRecord, PlanEnd, RowRecord, BatchRecord, FigureRecord>;

std::string to_line(const Record& record);
// None for a kind of record that a later release added. Throws for a damaged line.
std::optional<Record> parse_record(std::string_view line);

// The run's files, oldest first.
std::vector<std::filesystem::path> attempt_files(const std::filesystem::path& folder);
std::optional<Manifest> manifest_of_attempt(const std::filesystem::path& file);
// Stops when `take` returns false. Returns how many lines were damaged; a torn last line is not.
// Throws InputError for a later format.
std::size_t read_records(const std::filesystem::path& file,
                         const std::function<bool(Record&)>& take);

}  // namespace xrun
