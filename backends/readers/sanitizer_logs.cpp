// Finds the first error in the log of compute-sanitizer or of Oclgrind.
#include "readers/sanitizer_logs.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/text.hpp"

namespace xrun {
namespace {

std::string_view up_to(std::string_view text, std::string_view mark) {
  return text.substr(0, text.find(mark));
}

std::string_view following(std::string_view text, std::string_view mark) {
  const auto at = text.rfind(mark);
  return at == std::string_view::npos ? "" : text.substr(at + mark.size());
}

std::string with_places(std::string_view kind, std::vector<std::string> places) {
  places.erase(std::ranges::unique(places).begin(), places.end());
  places.resize(std::min<std::size_t>(places.size(), 2));
  return fmt::format("{}{}{}", kind, places.empty() ? "" : " at ", join(places, " and "));
}

// An error is a heading and the indented or empty lines after it.
std::string_view first_oclgrind_error(std::string_view log) {
  std::size_t end = log.find("\n\n");
  while (end != std::string_view::npos && end + 2 < log.size() &&
         contains("\t\n", log.substr(end + 2, 1)))
    end = log.find("\n\n", end + 1);
  return log.substr(0, end);
}

// OpenCL 1.2 has no atomic add for floats. The usual stand-in reads the old value plainly, which is
// harmless, since atomic_cmpxchg then tests it.
bool is_compare_and_swap_loop(std::string_view error) {
  return error.starts_with("Read-write data race") && contains(error, "_cmpxchg") &&
         contains(error, "= load ");
}

// Compilers work out the address just past an array, as when they copy a struct that ends in one.
// An access outside the memory is an error of its own.
bool is_end_of_array(std::string_view error) {
  return error.starts_with("Index (") &&
         leading_number(following(error, "(")) == leading_number(following(error, "array size ("));
}

bool is_harmless(std::string_view error) {
  return is_compare_and_swap_loop(error) || is_end_of_array(error);
}

}  // namespace

// ========= Invalid __global__ read of size 4 bytes
// =========     at k(float *, int)+0x180 in k.cu:3
SanitizerLog read_compute_sanitizer_log(std::string_view log) {
  std::string_view heading;
  std::vector<std::string> places;
  bool in_a_kernel = false;
  bool clean = false;
  for (std::string_view line : split(log, '\n')) {
    line = trim(line.substr(std::min(line.find_first_not_of('='), line.size())));
    if (line.empty() && in_a_kernel) break;
    clean = clean || contains(line, "SUMMARY: 0 ");
    if (line.empty() || line == "COMPUTE-SANITIZER" || contains(line, "SUMMARY: ")) continue;
    const bool is_access = contains(line, " access at ");
    if (heading.empty() || (is_access && !in_a_kernel)) heading = line;
    if (!is_access && !line.starts_with("at ")) continue;
    in_a_kernel = true;
    const std::string_view place = up_to(following(line, " in "), " [");
    if (contains(place, ":")) places.emplace_back(place);
  }
  if (in_a_kernel) {
    const bool race = contains(heading, "Race reported");
    heading = heading.substr(0, heading.find_last_not_of('.') + 1);
    return {with_places(race ? "a race in shared memory" : heading, places)};
  }
  if (clean && !heading.starts_with("Error")) return {};
  return {.trouble = heading.empty() ? "it wrote no summary" : std::string(heading)};
}

// Invalid read of size 4 at global memory address 0x1000000004004
//     Kernel: k
//     At line 3 (column 10) of k.cl:
SanitizerLog read_oclgrind_log(std::string_view log) {
  for (log = trim(log); is_harmless(first_oclgrind_error(log));)
    log = trim(log.substr(first_oclgrind_error(log).size()));
  log = first_oclgrind_error(log);
  if (log.empty()) return {};
  const std::string_view heading = up_to(up_to(log, "\n"), " address 0x");
  if (contains(heading, "FATAL ERROR") || !contains(log, "Kernel:"))
    return {.trouble = replace_all(std::string(up_to(log, "\n\t")), "\n", ": ")};
  std::vector<std::string> places;
  for (std::string_view line : split(log, '\n')) {
    line = trim(line);
    if (!line.starts_with("At line ")) continue;
    const std::string_view file = following(line, ") of ");
    places.push_back(
        fmt::format("{}:{}", file.substr(0, file.size() - 1), up_to(line.substr(8), " ")));
  }
  return {with_places(replace_all(std::string(heading), " at ", " in "), places)};
}

}  // namespace xrun
