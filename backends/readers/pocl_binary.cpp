// Reads from a PoCL program binary what some PoCL versions do not answer.
#include "readers/pocl_binary.hpp"

#include <cstring>
#include <string>

namespace xrun {
namespace {

std::string as_four_bytes(std::uint32_t number) {
  return {reinterpret_cast<const char*>(&number), sizeof number};
}

template <typename Number>
std::optional<Number> number_at(std::string_view bytes, std::size_t offset) {
  if (offset + sizeof(Number) > bytes.size()) return std::nullopt;
  Number number = 0;
  std::memcpy(&number, &bytes[offset], sizeof number);
  return number;
}

}  // namespace

// A kernel's record has its name with a length before it, the counts of its arguments and of its
// local variables, three 64-bit numbers for its required block, and then each variable's size.
std::optional<std::int64_t> pocl_local_bytes(std::string_view binary, std::string_view kernel,
                                             std::uint32_t arguments) {
  const std::string start = as_four_bytes(static_cast<std::uint32_t>(kernel.size())) +
                            std::string(kernel) + as_four_bytes(arguments);
  const auto at = binary.rfind(start);
  if (at == std::string_view::npos) return std::nullopt;
  const std::string_view record = binary.substr(at + start.size());
  const auto variables = number_at<std::uint32_t>(record, 0);
  if (!variables || *variables > 4096) return std::nullopt;
  std::int64_t total = 0;
  for (std::size_t variable = 0; variable < *variables; ++variable) {
    const auto size = number_at<std::uint64_t>(record, 28 + 8 * variable);
    if (!size || *size > std::uint64_t{1} << 40U) return std::nullopt;
    total += static_cast<std::int64_t>(*size);
  }
  return total;
}

}  // namespace xrun
