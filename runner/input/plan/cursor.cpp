// One configuration of a variant's defines, chosen one define at a time.
#include "plan/cursor.hpp"

#include <algorithm>
#include <ranges>
#include <set>

#include "expr/node.hpp"

namespace xrun::planning {
namespace {

constexpr std::uint64_t work_of_evaluating = 30;

std::vector<specs::TermPtr> conditions_of(const Spec& spec, const specs::Variant& variant) {
  std::vector<specs::TermPtr> terms = spec.where;
  terms.insert(terms.end(), variant.where.begin(), variant.where.end());
  return terms;
}

}  // namespace

bool shapes_space(const std::string& param, const Spec& spec, const specs::Variant& variant) {
  const auto in_term = [&](const specs::TermPtr& term) {
    return std::ranges::count(term->names, param) > 0;
  };
  const auto in_axis = [&](const specs::AxisPtr& axis) {
    return std::ranges::binary_search(axis->reads, param);
  };
  return std::ranges::any_of(spec.where, in_term) || std::ranges::any_of(variant.where, in_term) ||
         std::ranges::any_of(variant.defines, in_axis);
}

Cursor::Cursor(const Spec& spec, const specs::Variant& variant, const Target& target,
               const Settings& params, const Settings& pins)
    : axes_(variant.defines),
      names_(spec, target, params),
      outer_names_(names_.size()),
      place_(axes_.empty() ? nullptr : axes_[0]->place.get()),
      indices_(axes_.size()) {
  for (const specs::AxisPtr& axis : axes_)
    levels_.push_back({depths_of(axis->reads, levels_.size())});
  for (const specs::TermPtr& term : conditions_of(spec, variant)) {
    if (conditions_.empty()) place_ = term->place.get();
    add_conditions(*term);
  }
  for (const Setting& pin : pins)
    add_condition([this, pin] { return names_.find(pin.name)->value == pin.value; },
                  {&pin.name, 1});
  arrange();
}

Cursor::Depths Cursor::depths_of(std::span<const std::string> names, std::size_t before) const {
  std::set<std::size_t> depths;
  for (std::size_t depth = 0; depth < before; ++depth) {
    if (std::ranges::count(names, axes_[depth]->name) == 0) continue;
    depths.insert(depth);
    depths.insert(levels_[depth].reads.begin(), levels_[depth].reads.end());
  }
  return {depths.begin(), depths.end()};
}

void Cursor::add_condition(std::function<bool()> test, std::span<const std::string> names) {
  const Depths reads = depths_of(names, axes_.size());
  conditions_.push_back({std::move(test), reads, reads.empty() ? 0 : reads.back() + 1});
}

void Cursor::add_conditions(const specs::Term& term) {
  const auto is_known = [&](const std::string& name) {
    return names_.find(name) != nullptr || expr::constant_named(name) ||
           !depths_of({&name, 1}, axes_.size()).empty();
  };
  // Left whole and tested last, it gets the error for its name, with every define to suggest.
  if (!std::ranges::all_of(term.names, is_known)) {
    add_condition([this, &term] { return names_.truth(term); }, term.names);
    conditions_.back().depth = axes_.size();
    return;
  }
  for (const expr::Expression& operand : term.expression.operands_of_and()) {
    const specs::Term part{operand, operand.names(), term.place};
    add_condition([this, part] { return names_.truth(part); }, part.names);
  }
}

void Cursor::arrange() {
  decided_at_.assign(axes_.size() + 1, {});
  for (Condition& condition : conditions_) decided_at_[condition.depth].push_back(&condition);
  read_below_.resize(axes_.size());
  std::set<std::size_t> read;
  for (std::size_t depth = axes_.size(); depth-- > 0;) {
    for (const Condition* condition : decided_at_[depth + 1])
      read.insert(condition->reads.begin(), condition->reads.end());
    read.insert(levels_[depth].reads.begin(), levels_[depth].reads.end());
    read_below_[depth].assign(read.begin(), read.lower_bound(depth));
  }
}

void Cursor::set(std::size_t depth, std::uint32_t index) {
  Level& level = levels_[depth];
  level.size = size(depth);
  level.configs = level.size * (depth > 0 ? levels_[depth - 1].configs : 1);
  if (level.configs > static_cast<double>(specs::most_searched_configs)) {
    fail_at(
        *axes_[depth]->place,
        "with this define the space has more than 2**63 configurations before `where`; give some "
        "defines fewer values");
  }
  if (std::exchange(indices_[depth], index) != index) bound_ = std::min(bound_, depth);
  ++work_;
}

bool Cursor::holds(std::size_t depth) {
  constexpr std::size_t most_remembered = 1U << 21U;
  return std::ranges::all_of(decided_at_[depth], [&](Condition* condition) {
    ++work_;
    auto& known = condition->known;
    const std::uint64_t values = key(condition->reads);
    if (values >= most_remembered) return evaluate(*condition);
    if (values >= known.size()) known.resize(values + 1);
    std::optional<bool>& answer = known[values];
    if (!answer) answer = evaluate(*condition);
    return *answer;
  });
}

// `B % A == 0` may count on an earlier condition to keep A from 0, even one that reads later
// defines. So an error stands only once every earlier condition has been tested.
bool Cursor::evaluate(Condition& condition) {
  bind(condition.depth);
  work_ += work_of_evaluating;
  try {
    return condition.test();
  } catch (const InputError&) {
    const std::size_t last = std::ranges::max(std::span(conditions_.data(), &condition + 1) |
                                              std::views::transform(&Condition::depth));
    if (std::exchange(condition.depth, last) == last) throw;
    arrange();
    throw Reordered();
  }
}

std::uint64_t Cursor::key(const Depths& depths) const {
  std::uint64_t number = 0;
  for (std::size_t at = depths.size(); at-- > 0;)
    number = number * levels_[depths[at]].size + indices_[depths[at]];
  return number;
}

Choice Cursor::choice(std::size_t depth) const {
  Choice choice;
  for (std::size_t at = 0; at < depth; ++at) choice = after(choice, indices_[at], levels_[at].size);
  return choice;
}

Cursor::Values& Cursor::values(std::size_t depth) {
  constexpr std::size_t most_remembered = 1024;
  Level& level = levels_[depth];
  if (level.reads.empty() && !level.known.empty()) return level.known.begin()->second;
  const std::uint64_t read = key(level.reads);
  if (const auto found = level.known.find(read); found != level.known.end()) return found->second;
  if (level.known.size() == most_remembered) level.known.clear();
  bind(level.reads.empty() ? 0 : depth);
  const AxisValues list(*axes_[depth], names_);
  level.largest = std::max<std::uint32_t>(level.largest, list.size());
  if (!level.reads.empty()) work_ += work_of_evaluating * list.size();
  return level.known.emplace(read, Values{list, list.indices()}).first->second;
}

void Cursor::bind(std::size_t depth) {
  bound_ = std::min(bound_, depth);
  names_.cut_to(outer_names_ + bound_);
  for (; bound_ < depth; ++bound_) {
    // Its values were listed when it was set, so this does not bind again.
    names_.push(values(bound_).list.at(indices_[bound_]));
    work_ += work_of_evaluating / 4;
  }
}

std::optional<std::uint32_t> Cursor::index_of(std::size_t depth, const expr::Value& value) {
  const ValueIndices& known = values(depth).indices;
  const auto found = known.find(value.to_string());
  return found == known.end() ? std::nullopt : std::optional(found->second);
}

std::vector<double> Cursor::numbers(std::size_t depth) {
  std::vector<double> found;
  for (std::uint32_t index = 0; is_fixed(depth) && index < size(depth); ++index) {
    bind(0);
    const expr::Value value = values(depth).list.at(index).value;
    if (!value.is_number()) return {};
    found.push_back(value.as_real());
  }
  return found;
}

}  // namespace xrun::planning
