// Counts, visits and finds again the configurations of a list of params or defines.
#include "plan/sweep.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <unordered_set>

#include "spec/limits.hpp"
#include "spec/literal.hpp"

namespace xrun::planning {
namespace {

using expr::Value;
using specs::most_configs;

Binding define_binding(const specs::Axis& axis, const std::string& text, const Place& place) {
  if (text.find_first_of(std::string_view("\n\r\0", 3)) != std::string::npos ||
      trim(text).ends_with('\\')) {
    fail_at(place, specs::in_quotes(axis.name) + " runs over several lines; keep a define to one");
  }
  auto define = specs::define_value(text);
  return {axis.name, std::move(define.value), &axis, std::move(define.text)};
}

Binding binding_of(const specs::Axis& axis, const specs::Item& item, Value value) {
  const Place& place = *item.term->place;
  if (value.is(Value::Kind::sequence)) {
    fail_at(place, "a sweep holds single values, and this is a list; flatten it");
  }
  if (!axis.is_param) return define_binding(axis, source_text(value), place);
  if (value.is(Value::Kind::real) && !item.stays_real) {
    const double real = value.as_real();
    if (std::abs(real) <= 0x1p64 && real == std::trunc(real)) {
      value = Value::integer(static_cast<expr::Int>(real));
    }
  }
  return {axis.name, std::move(value), &axis};
}

// How many leading axes must have values before the lengths of the rest are known.
std::size_t deciding_axes(AxisSpan axes) {
  std::size_t count = 0;
  std::unordered_set<std::string_view> read;
  for (std::size_t index = axes.size(); index-- > 0 && count == 0;) {
    const specs::Axis& axis = *axes[index];
    if (read.contains(axis.name)) count = index + 1;
    for (const std::size_t item : axis.ranges) {
      read.insert(axis.items[item].term->names.begin(), axis.items[item].term->names.end());
    }
  }
  return count;
}

std::uint64_t count_from(AxisSpan axes, std::size_t deciding, Names& names) {
  if (axes.empty()) return 1;
  const AxisValues values(*axes.front(), names);
  if (values.size() == 0) return 0;
  if (deciding == 0) {
    return std::min(values.size() * count_from(axes.subspan(1), 0, names), most_configs + 1);
  }
  std::uint64_t total = 0;
  for (std::uint64_t index = 0; index < values.size() && total <= most_configs; ++index) {
    names.push(values.at(index));
    // A dead end counts too: it takes as long to visit as a configuration does.
    total += std::max<std::uint64_t>(count_from(axes.subspan(1), deciding - 1, names), 1);
    names.cut_to(names.size() - 1);
  }
  return total;
}

}  // namespace

AxisValues::AxisValues(const specs::Axis& axis, const Names& names)
    : axis_(&axis), names_(&names), size_(axis.items.size()) {
  for (const std::size_t index : axis.ranges) {
    const specs::Term& term = *axis.items[index].term;
    Value value = names.value(term);
    if (!value.is(Value::Kind::sequence)) continue;
    const std::uint64_t length = value.as_sequence().size();
    if (length > most_configs) refuse_large_sweep(*term.place, "give it fewer values");
    if (length == 0 && term.names.empty()) fail_at(*term.place, "this sweep is empty; widen it");
    size_ = size_ + length - 1;
    runs_.push_back({index, std::move(value)});
  }
}

Binding AxisValues::at(std::uint64_t index) const {
  for (const auto& [item, values] : runs_) {
    if (index < item) break;
    const expr::Sequence& run = values.as_sequence();
    if (index - item < run.size())
      return binding_of(*axis_, axis_->items[item], run.at(index - item));
    index = index + 1 - run.size();
  }
  const specs::Item& item = axis_->items[index];
  if (item.term) return binding_of(*axis_, item, names_->value(*item.term));
  std::string text = names_->render(*item.text);
  if (axis_->is_param) return {axis_->name, Value::text(std::move(text)), axis_};
  return define_binding(*axis_, text, *item.text->place);
}

ValueIndices AxisValues::indices() const {
  ValueIndices found;
  for (std::uint32_t index = 0; index < size_; ++index) {
    const auto [place, is_new] = found.try_emplace(at(index).value.to_string(), index);
    if (is_new) continue;
    fail_at(*axis_->place,
            fmt::format("'{}' takes the value {} twice; remove one, or make each a variant",
                        axis_->name, specs::in_quotes(place->first)));
  }
  return found;
}

Choice after(const Choice& start, std::uint64_t index, std::uint64_t size) {
  const std::uint64_t width = start.width / size;
  return {start.number + index * start.stride, start.stride * size, start.order + index * width,
          width};
}

void refuse_large_sweep(const Place& place, const std::string& remedy) {
  fail_at(place,
          fmt::format("the sweep has more than {} configurations; {}", most_configs, remedy));
}

std::uint64_t count_configs(AxisSpan axes, Names& names) {
  return count_from(axes, deciding_axes(axes), names);
}

void walk(AxisSpan axes, Names& names, Choice start, const std::function<void(Choice)>& visit) {
  if (axes.empty()) {
    visit(start);
    return;
  }
  const AxisValues values(*axes.front(), names);
  if (values.size() > 1) std::ignore = values.indices();
  for (std::uint64_t index = 0; index < values.size(); ++index) {
    names.push(values.at(index));
    walk(axes.subspan(1), names, after(start, index, values.size()), visit);
    names.cut_to(names.size() - 1);
  }
}

void bind_config(AxisSpan axes, Names& names, std::uint64_t choice) {
  for (const specs::AxisPtr& axis : axes) {
    const AxisValues values(*axis, names);
    const std::uint64_t size = std::max<std::uint64_t>(values.size(), 1);
    names.push(values.at(choice % size));
    choice /= size;
  }
}

void bind_single(AxisSpan axes, Names& names) {
  for (const specs::AxisPtr& axis : axes) {
    const AxisValues values(*axis, names);
    if (values.size() != 1) {
      fail_at(*axis->place, specs::in_quotes(axis->name) +
                                " takes one value here; sweep it in the spec's or a variant's "
                                "'defines'");
    }
    names.push(values.at(0));
  }
}

}  // namespace xrun::planning
