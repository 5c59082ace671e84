// Sorts as many numbers as a buffer holds.
#include "expr/sorting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <boost/sort/block_indirect_sort/block_indirect_sort.hpp>
#include <cmath>

#include "expr/limits.hpp"

namespace xrun::expr {
namespace {

// Numbers are sorted as unsigned keys that have the same order, so that the library's sort, which
// is slow to compile, is needed for two types only.
template <typename Item>
struct SortKeys {
  using Key = std::conditional_t<sizeof(Item) == 4, std::uint32_t, std::uint64_t>;
  static constexpr bool is_real = std::is_floating_point_v<Item>;
  static constexpr Key sign = std::is_signed_v<Item> ? Key{1} << (8 * sizeof(Key) - 1) : 0;

  static Key key_of(Item item) {
    const auto bits = std::bit_cast<Key>(item);
    return is_real && (bits & sign) != 0 ? ~bits : bits ^ sign;
  }
  static Value value_of(Key key) {
    const auto item = std::bit_cast<Item>(is_real && (key & sign) == 0 ? ~key : key ^ sign);
    return is_real ? Value::real(static_cast<double>(item))
                   : Value::integer(static_cast<Int>(item));
  }
  // False unless `item` then holds `value` exactly.
  static bool narrow(const Value& value, Item& item) {
    if (!value.is(is_real ? Value::Kind::real : Value::Kind::integer)) return false;
    if constexpr (is_real) {
      item = static_cast<Item>(value.as_real());
      return std::bit_cast<std::uint64_t>(static_cast<double>(item)) ==
             std::bit_cast<std::uint64_t>(value.as_real());
    } else {
      item = static_cast<Item>(value.as_integer());
      return item == value.as_integer();
    }
  }
};

template <typename Item>
class SortedNumbers final : public Sequence {
 public:
  using Keys = SortKeys<Item>;
  explicit SortedNumbers(std::vector<typename Keys::Key> keys) : keys_(std::move(keys)) {}
  [[nodiscard]] std::uint64_t size() const override { return keys_.size(); }
  [[nodiscard]] Value at(std::uint64_t index) const override {
    return Keys::value_of(keys_[index]);
  }
  bool number_at(std::uint64_t index, Number& number) const override {
    return to_number(Keys::value_of(keys_[index]), number);
  }

 private:
  std::vector<typename Keys::Key> keys_;
};

template <typename Iterator>
void sort_keys(Iterator begin, Iterator end) {
  constexpr std::ptrdiff_t worth_threads = 1 << 18;
  boost::sort::block_indirect_sort(
      begin, end, end - begin < worth_threads ? 1U : std::thread::hardware_concurrency());
}

// The sort works in place, where a stable one needs half as much memory again. The only items that
// tie and yet differ are NaNs and the two zeros, so those are put in their first order by hand.
template <typename Item>
std::optional<Value> sorted_as(const Sequence& items) {
  using Keys = SortKeys<Item>;
  const std::uint64_t size = items.size();
  std::vector<typename Keys::Key> keys;
  std::vector<typename Keys::Key> nans;
  std::vector<bool> zero_is_negative;
  for (std::uint64_t index = 0; index < size; ++index) {
    Item item{};
    if (!Keys::narrow(items.at(index), item)) return std::nullopt;
    if (index == 0) keys.reserve(size);
    if (Keys::is_real && item == 0) zero_is_negative.push_back(std::signbit(item));
    (std::isnan(item) ? nans : keys).push_back(Keys::key_of(item));
  }
  sort_keys(keys.begin(), keys.end());
  auto zero = std::ranges::lower_bound(keys, Keys::key_of(-Item{0}));
  for (const bool negative : zero_is_negative) *zero++ = Keys::key_of(negative ? -Item{0} : 0);
  keys.insert(keys.end(), nans.begin(), nans.end());
  return Value::sequence(std::make_shared<const SortedNumbers<Item>>(std::move(keys)));
}

}  // namespace

std::optional<Value> sorted_numbers(const Sequence& items) {
  if (items.size() > longest_sort) {
    throw Error(fmt::format("sorted() takes up to {} items, not {}; sort a slice", longest_sort,
                            items.size()));
  }
  for (const auto sort : {sorted_as<float>, sorted_as<std::int32_t>, sorted_as<std::uint32_t>,
                          sorted_as<double>, sorted_as<std::int64_t>, sorted_as<std::uint64_t>}) {
    if (auto sorted = sort(items)) return sorted;
  }
  return std::nullopt;
}

}  // namespace xrun::expr
