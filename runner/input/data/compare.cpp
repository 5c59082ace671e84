// Holds one output to a reference, value by value.
#include "data/compare.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <boost/sort/block_indirect_sort/block_indirect_sort.hpp>
#include <cmath>
#include <cstring>
#include <future>
#include <map>
#include <mutex>

#include "common/hash.hpp"
#include "common/host.hpp"

namespace xrun {
namespace {

double share_of(Scalar scalar) {
  switch (scalar) {
    case Scalar::f16:
      return 5e-3;
    case Scalar::bf16:
      return 4e-2;
    // With so few digits, a share of the rms would pass nearly anything. See Tolerance.
    case Scalar::f8e4m3:
    case Scalar::f8e5m2:
      return 5e-3;
    case Scalar::f32:
      return 1e-5;
    case Scalar::f64:
      return 1e-12;
    default:
      return 0;
  }
}

// Scaled by the largest value, whose square may not fit a double.
class SumOfSquares {
 public:
  // Adds `count` values whose squares add up to `sum` times that of `largest`.
  void add(double largest, double sum = 1, double count = 1) {
    if (largest > largest_) {
      sum_ *= (largest_ / largest) * (largest_ / largest);
      largest_ = largest;
    }
    if (largest > 0) sum_ += sum * (largest / largest_) * (largest / largest_);
    count_ += count;
  }
  void add(const SumOfSquares& other) { add(other.largest_, other.sum_, other.count_); }
  [[nodiscard]] double rms() const { return count_ > 0 ? largest_ * std::sqrt(sum_ / count_) : 0; }

 private:
  double largest_ = 0;
  double sum_ = 0;
  double count_ = 0;
};

double root_mean_square(const Output& output) {
  std::vector<SumOfSquares> parts(output.count / values_per_piece + 1);
  for_each_piece(output.count, values_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    SumOfSquares part;
    for (std::uint64_t i = begin; i < end; ++i) {
      const double size = std::abs(output.values->real(i));
      if (is_written(output, i) && std::isfinite(size)) part.add(size);
    }
    parts[begin / values_per_piece] = part;
  });
  SumOfSquares whole;
  for (const SumOfSquares& part : parts) whole.add(part);
  return whole.rms();
}

class Tolerance {
 public:
  Tolerance(Scalar own, const Output& reference, const Check& check, double slack = 1,
            double rms_cap = HUGE_VAL)
      : check_(&check), own_(own), slack_(slack) {
    if (!has_default_bound(check) || !is_float(own)) return;
    share_ = default_share(own, reference.values->scalar());
    if (size_of(own) == 1) steps_ = reference.values->width() == 1 ? 1 : 0.5;
    if (rms_cap > 0) rms_ = std::min(root_mean_square(reference), rms_cap);
  }

  void forbid_whole_steps() { steps_ = 0; }
  [[nodiscard]] bool allows_whole_steps() const { return steps_ == 1; }
  [[nodiscard]] double rms() const { return rms_; }

  [[nodiscard]] double at(double reference) const {
    const double size = std::abs(reference);
    const double rounding = steps_ > 0 ? steps_ * ulp_at(own_, reference) : 0;
    return rounding + slack_ * std::max({share_ * size + share_ * rms_, check_->abs.value_or(0),
                                         check_->rel.value_or(0) * size,
                                         check_->ulp ? *check_->ulp * ulp_at(own_, reference) : 0});
  }

 private:
  const Check* check_;
  Scalar own_;
  double slack_;
  // An 8-bit float near a tie may round either way, by half a step from the exact value.
  double steps_ = 0;
  double share_ = 0;
  double rms_ = 0;
};

double rounded_to(Scalar scalar, double value) {
  std::array<std::byte, sizeof value> bytes{};
  store_real(scalar, value, bytes.data());
  return load_real(scalar, bytes.data());
}

// Whether the value passes. Its error goes into `difference` either way.
bool weigh(const Output& actual, const Output& reference, std::uint64_t i,
           const Tolerance& tolerance, Difference& difference) {
  if (!is_written(actual, i) || !is_written(reference, i)) {
    const bool alike = is_written(actual, i) == is_written(reference, i);
    difference.measurable = difference.measurable && alike;
    return alike;
  }
  const Scalar own = actual.values->scalar();
  const double value = actual.values->real(i);
  const double wanted = reference.values->real(i);
  const bool whole = !is_float(own) && !is_float(reference.values->scalar());
  const double error =
      std::abs(whole ? static_cast<double>(actual.values->integer(i) - reference.values->integer(i))
                     : value - wanted);
  if (error == 0) return true;
  // No kernel can do better than the nearest value of its type.
  const bool nearest = is_float(own) && value == rounded_to(own, wanted);
  if (!std::isfinite(error)) {
    const bool alike = nearest || (std::isnan(value) && std::isnan(wanted));
    difference.measurable = difference.measurable && alike;
    return alike;
  }
  difference.max_abs = std::max(difference.max_abs, error);
  if (wanted != 0) difference.max_rel = std::max(difference.max_rel, error / std::abs(wanted));
  difference.max_ulp = std::max(difference.max_ulp, error / ulp_at(own, wanted));
  return nearest || error <= tolerance.at(wanted);
}

template <typename Number, typename Load, typename Store>
Array sort_as(const Output& output, const Load& load_at, const Store& store_at) {
  std::vector<Number> numbers;
  for (std::uint64_t i = 0; i < output.count; ++i) {
    if (is_written(output, i)) numbers.push_back(load_at(i));
  }
  const auto not_numbers = std::ranges::partition(
      numbers, [](Number number) { return !std::isnan(static_cast<double>(number)); });
  boost::sort::block_indirect_sort(numbers.begin(), not_numbers.begin(), allowed_cores());
  Array array(output.values->scalar(), numbers.size());
  for (std::uint64_t i = 0; i < numbers.size(); ++i) store_at(numbers[i], array.place(i));
  return array;
}

}  // namespace

// A reference of a narrower type has that type's error.
double default_share(Scalar own, Scalar reference) {
  return std::max(share_of(own), share_of(reference));
}

std::string shown(const Output& output, std::uint64_t i) {
  if (i >= output.count) return fmt::format("past its count of {}", output.count);
  if (!is_written(output, i)) return "unwritten";
  const Scalar scalar = output.values->scalar();
  if (!is_float(scalar) || scalar == Scalar::f64) return output.values->value(i).to_string();
  return fmt::format("{}", static_cast<float>(output.values->real(i)));
}

std::string describe_value(const Output& actual, const Output& reference, std::uint64_t i,
                           const Check& check) {
  return fmt::format("{}{}[{}] is {}, and the reference is {}", check.any_order ? "sorted, " : "",
                     actual.name, i, shown(actual, i), shown(reference, i));
}

Output sorted(const Output& output) {
  const Array& values = *output.values;
  auto ordered = std::make_shared<const Array>(
      is_float(values.scalar()) ? sort_as<double>(
                                      output, [&](auto i) { return values.real(i); },
                                      [&](double number, std::byte* place) {
                                        store_real(values.scalar(), number, place);
                                      })
                                : sort_as<expr::Int>(
                                      output, [&](auto i) { return values.integer(i); },
                                      [&](expr::Int number, std::byte* place) {
                                        std::memcpy(place, &number, values.width());
                                      }));
  return {output.name, ordered, ordered->size(), {}};
}

Difference compare(const Output& actual, const Output& reference, const Check& check, double slack,
                   double rms_cap) {
  if (actual.values->scalar() == reference.values->scalar() && actual.count == reference.count &&
      actual.unwritten == reference.unwritten &&
      same_bytes(judged_bytes(actual), judged_bytes(reference))) {
    return {};
  }
  Tolerance tolerance(actual.values->scalar(), reference, check, slack, rms_cap);
  if (tolerance.allows_whole_steps()) {
    // Few values lie near a tie.
    std::uint64_t unequal = 0;
    for (std::uint64_t i = 0; i < std::min(actual.count, reference.count); ++i)
      unequal += *actual.values->place(i) != *reference.values->place(i) ? 1 : 0;
    if (unequal > 1 + actual.count / 20) tolerance.forbid_whole_steps();
  }
  const std::uint64_t count = std::max(actual.count, reference.count);
  std::vector<Difference> parts(count / values_per_piece + 1);
  for_each_piece(count, values_per_piece, [&](std::uint64_t begin, std::uint64_t end) {
    Difference part;
    for (std::uint64_t i = begin; i < end; ++i) {
      if (weigh(actual, reference, i, tolerance, part)) continue;
      if (++part.mismatches == 1) part.first = describe_value(actual, reference, i, check);
      if (part.mismatches <= 1024 || part.mismatches % 64 == 0) part.failed.push_back(i);
    }
    parts[begin / values_per_piece] = std::move(part);
  });
  Difference whole{.rms = tolerance.rms()};
  for (const Difference& part : parts) {
    merge(whole, part);
    whole.failed.insert(whole.failed.end(), part.failed.begin(), part.failed.end());
  }
  return whole;
}

bool zeros_would_pass(Scalar own, const Output& reference, const Check& check) {
  // The default bound is a small share of the values, so only true zeros can pass it.
  const Tolerance tolerance(own, reference, check, 1, 0);
  std::uint64_t failures = 0;
  bool any = false;
  for (std::uint64_t i = 0; i < reference.count && failures <= check.allow; ++i) {
    if (!is_written(reference, i)) continue;
    any = true;
    const double wanted = reference.values->real(i);
    if (!std::isfinite(wanted) || std::abs(wanted) > tolerance.at(wanted)) ++failures;
  }
  return any && failures <= check.allow;
}

std::optional<std::string> bias_of(const Output& actual, const Output& reference,
                                   const Check& check, double rms) {
  const Scalar own = actual.values->scalar();
  const Tolerance tolerance(own, reference, check, 1, 0);  // the caller has the rms
  const double from_rms = default_share(own, reference.values->scalar()) * rms;
  double count = 0;
  double sizeable = 0;
  std::map<std::string_view, double> ways;
  for (std::uint64_t i = 0; i < reference.count; i += (reference.count / 4096) | 1U) {
    if (!is_written(actual, i) || !is_written(reference, i)) continue;
    const double wanted = reference.values->real(i);
    const double error = actual.values->real(i) - wanted;
    if (wanted == 0 || !std::isfinite(error)) continue;
    ++count;
    if (error == 0) continue;
    ++ways[(error > 0) == (wanted > 0) ? "too far from zero" : "too close to zero"];
    ++ways[error > 0 ? "too high" : "too low"];
    if (std::abs(error) > std::max(ulp_at(own, wanted), (tolerance.at(wanted) + from_rms) / 8))
      ++sizeable;
  }
  if (count < 64 || sizeable < count / 4) return std::nullopt;
  for (const auto& [way, cases] : ways) {
    if (cases >= 0.99 * count) return std::string(way);
  }
  return std::nullopt;
}

void merge(Difference& total, const Difference& part) {
  total.mismatches += part.mismatches;
  total.measurable = total.measurable && part.measurable;
  total.max_abs = std::max(total.max_abs, part.max_abs);
  total.max_rel = std::max(total.max_rel, part.max_rel);
  total.max_ulp = std::max(total.max_ulp, part.max_ulp);
  if (total.first.empty()) total.first = part.first;
}

namespace {

std::size_t kind_of_not_finite(double value) {
  if (std::isnan(value)) return 0;
  return value > 0 ? 1 : 2;
}

OutputSample sample_without_digest(const Output& output, const Check& check, double rms_cap) {
  const Array& values = *output.values;
  OutputSample sample{.name = output.name, .count = output.count, .allow = check.allow};
  const Tolerance tolerance(values.scalar(), output, check, 1, rms_cap);
  constexpr std::uint64_t most = 32;
  const std::uint64_t size = std::min(most, output.count);
  for (std::uint64_t k = 0; k < size; ++k) {
    // One from each stretch, and not at its start, which is often the edge of a tile.
    const std::uint64_t stretch = output.count / size;
    const std::uint64_t i = k * stretch + k * 2654435761U % stretch;
    const bool known = is_written(output, i) && std::isfinite(values.real(i));
    sample.values.push_back(known ? std::optional(values.real(i)) : std::nullopt);
    sample.tolerances.push_back(known ? tolerance.at(values.real(i)) : 0);
  }
  // The digest alone shows any change of an output that must be exact.
  if (!is_float(values.scalar()) && has_default_bound(check)) return sample;
  sample.sums.resize(size);
  sample.sum_tolerances.resize(size);
  sample.not_finite.resize(4);
  std::mutex counting;
  for_each_piece(
      size, output.count > 100'000 ? 1 : most + 1, [&](std::uint64_t begin, std::uint64_t end) {
        for (std::uint64_t k = begin; k < end; ++k) {
          long double sum = 0;
          double allowed = 0;
          std::array<std::uint64_t, 4> not_finite{};
          for (std::uint64_t i = k * output.count / size; i < (k + 1) * output.count / size; ++i) {
            const double value = values.real(i);
            if (is_written(output, i) && std::isfinite(value)) {
              sum += value;
              allowed += tolerance.at(value);
            } else {
              ++not_finite.at(is_written(output, i) ? kind_of_not_finite(value) : 3);
            }
          }
          // JSON cannot hold an infinity.
          sample.sums[k] = static_cast<double>(std::clamp(sum, -1e300L, 1e300L));
          sample.sum_tolerances[k] = std::min(allowed, 1e300);
          const std::scoped_lock lock(counting);
          std::ranges::transform(sample.not_finite, not_finite, sample.not_finite.begin(),
                                 std::plus());
        }
      });
  return sample;
}

}  // namespace

OutputSample sample_of(const Output& output, const Check& check, double rms_cap) {
  // Stored runs hold this hash, which cannot be split among cores. So the rest goes on beside it.
  auto digest = std::async(std::launch::async, [&] {
    return output.digest.empty() ? sha256(as_text(judged_bytes(output)), 32) : output.digest;
  });
  OutputSample sample = sample_without_digest(output, check, rms_cap);
  sample.digest = digest.get();
  return sample;
}

}  // namespace xrun
