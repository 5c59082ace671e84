// The configurations of one variant that `where` leaves. docs/search.md describes the method.
#include "plan/variant_space.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace xrun::planning {
namespace {

// In the units of Cursor::work().
constexpr std::uint64_t work_to_count = 30'000'000;
constexpr std::uint64_t work_to_estimate = 15'000'000;
constexpr std::uint64_t work_to_find = 4'000'000;
constexpr std::uint64_t work_to_draw = 40'000;
constexpr std::uint64_t any_work = UINT64_MAX / 2;

}  // namespace

template <typename Job>
auto VariantSpace::within(std::uint64_t work, const Job& job) -> std::optional<decltype(job())> {
  work_limit_ = cursor_->work() + work;
  for (;;) {
    try {
      return job();
    } catch (const Cursor::Reordered&) {
      counts_.assign(depths_, {});
    } catch (const OutOfWork&) {
      return std::nullopt;
    }
  }
}

VariantSpace::VariantSpace(std::unique_ptr<Cursor> cursor, bool must_count, bool will_list)
    : cursor_(std::move(cursor)), depths_(cursor_->axes().size()), counts_(depths_) {
  const auto count_all = [&] { return cursor_->holds(0) ? count_below(0) : 0; };
  count_ = within(must_count ? any_work : work_to_count, count_all);
  if (!count_) estimate_by_probes();
  constexpr double most_tested_one_by_one = 2e7;
  const bool needs_count = will_list ? estimate_ < 2 * specs::most_configs : found_.empty();
  if (!count_ && needs_count)
    count_ = within(configs_before_where() <= most_tested_one_by_one ? any_work : 2 * work_to_count,
                    count_all);
  if (count_) estimate_ = static_cast<double>(*count_);
  if (count_ || !found_.empty()) return;
  fail_at(cursor_->place(),
          fmt::format(
              "no configuration that passes `where` was found among about {:.2g}; loosen it, split "
              "it into conditions on a few defines each, or work one define out from "
              "others, as in `B: $(2 * A)`",
              configs_before_where()));
}

double VariantSpace::configs_before_where() const {
  double configs = 1;
  for (std::size_t depth = 0; depth < depths_; ++depth) configs *= cursor_->largest_size(depth);
  return configs;
}

bool VariantSpace::step(std::size_t depth, std::uint32_t index) {
  if (cursor_->work() > work_limit_) throw OutOfWork();
  cursor_->set(depth, index);
  return cursor_->holds(depth + 1);
}

// Whether the chosen configuration is valid.
bool VariantSpace::go_to(const std::function<std::optional<std::uint32_t>(std::size_t)>& choose) {
  const auto go = [&] {
    for (std::size_t depth = 0; depth < depths_; ++depth) {
      const auto index = choose(depth);
      if (!index || *index >= cursor_->size(depth) || !step(depth, *index)) return false;
    }
    return true;
  };
  return within(any_work, go) == true;
}

std::uint64_t VariantSpace::count_below(std::size_t depth) {
  if (depth == depths_) return 1;
  const std::uint64_t key = cursor_->key_at(depth);
  if (const auto known = counts_[depth].find(key); known != counts_[depth].end())
    return known->second;
  const std::uint64_t work_before = cursor_->work();
  std::uint64_t total = 0;
  for (std::uint32_t index = 0, size = cursor_->size(depth); index < size; ++index) {
    if (step(depth, index)) total += count_below(depth + 1);
  }
  constexpr std::uint64_t least_work_remembered = 64;
  if (cursor_->work() - work_before >= least_work_remembered) counts_[depth].emplace(key, total);
  return total;
}

bool VariantSpace::visit_below(std::size_t depth, const std::function<bool()>& is_done) {
  if (depth == depths_) return is_done();
  const auto known = counts_[depth].find(cursor_->key_at(depth));
  if (known != counts_[depth].end() && known->second == 0) return false;
  for (std::uint32_t index = 0, size = cursor_->size(depth); index < size; ++index) {
    if (step(depth, index) && visit_below(depth + 1, is_done)) return true;
  }
  return false;
}

// Goes to a configuration by taking any valid value of each define in turn. Returns the product of
// the numbers of those values, or 0 at a dead end. Its mean is the number of valid configurations
// (Knuth).
double VariantSpace::probe(search::Random& random) {
  constexpr std::uint32_t most_tried = 64;
  double weight = 1;
  for (std::size_t depth = 0; depth < depths_; ++depth) {
    const std::uint32_t size = cursor_->size(depth);
    const std::uint32_t tried = std::min(size, most_tried);
    Indices valid;
    for (std::uint32_t turn = 0; turn < tried; ++turn) {
      const std::uint32_t index = tried == size ? turn : search::below(size, random);
      if (step(depth, index)) valid.push_back(index);
    }
    if (valid.empty()) return 0;
    weight *= static_cast<double>(valid.size()) * size / tried;
    cursor_->set(depth, valid[search::below(valid.size(), random)]);
  }
  return weight;
}

void VariantSpace::estimate_by_probes() {
  constexpr std::size_t enough = 4000;
  search::Random random;  // every shard must find the same
  double probes = 0;
  double sum = 0;
  within(work_to_estimate, [&] {
    for (; found_.size() < enough; ++probes) {
      const double weight = probe(random);
      sum += weight;
      if (weight > 0) found_.push_back(cursor_->indices());
    }
    return true;
  });
  estimate_ = sum / std::max(probes, 1.0);
}

std::vector<std::pair<std::uint64_t, std::uint64_t>> VariantSpace::list(std::size_t leading) {
  const std::scoped_lock lock(mutex_);
  std::vector<std::pair<std::uint64_t, std::uint64_t>> configs;
  within(any_work, [&] {
    configs.clear();
    return visit_below(0, [&] {
      configs.emplace_back(cursor_->choice(depths_).number, cursor_->choice(leading).order);
      return false;
    });
  });
  return configs;
}

std::optional<Indices> VariantSpace::find(const std::function<bool(const Indices&)>& is_wanted) {
  const std::scoped_lock lock(mutex_);
  const auto reached = within(count_ ? any_work : work_to_find, [&] {
    return visit_below(0, [&] { return is_wanted(cursor_->indices()); });
  });
  if (reached == true) return cursor_->indices();
  const auto other = std::ranges::find_if(found_, is_wanted);
  return other == found_.end() ? std::nullopt : std::optional(*other);
}

Indices VariantSpace::first() {
  return find([](const Indices& /*any*/) { return true; }).value_or(Indices());
}

Indices VariantSpace::config_at(std::uint64_t place) {
  go_to([&](std::size_t depth) {
    for (std::uint32_t index = 0;; ++index) {
      const std::uint64_t below = step(depth, index) ? count_below(depth + 1) : 0;
      if (place < below) return index;
      place -= below;
    }
  });
  return cursor_->indices();
}

// A probe's weight is the inverse of its chance, so one picked by weight is close to uniform.
Indices VariantSpace::draw_by_probes(search::Random& random) {
  Indices picked = found_[search::below(found_.size(), random)];
  double sum = 0;
  within(work_to_draw, [&] {
    for (int hits = 0; hits < 16;) {
      const double weight = probe(random);
      if (weight == 0) continue;
      sum += weight;
      ++hits;
      if (std::bernoulli_distribution(weight / sum)(random)) picked = cursor_->indices();
    }
    return true;
  });
  return picked;
}

Indices VariantSpace::draw(search::Random& random) {
  const std::scoped_lock lock(mutex_);
  bool is_dense = estimate_ * 100 > configs_before_where();
  // Where a define's values depend on others, a value beyond its list is drawn and turned down.
  for (std::size_t depth = 0; depth < depths_; ++depth)
    is_dense = is_dense && (count_ || cursor_->is_fixed(depth));
  const auto any_value = [&](std::size_t depth) {
    return static_cast<std::uint32_t>(search::below(cursor_->largest_size(depth), random));
  };
  for (int tries = 0; is_dense && tries < 2000; ++tries) {
    if (go_to(any_value)) return cursor_->indices();
  }
  return count_ ? config_at(search::below(*count_, random)) : draw_by_probes(random);
}

std::optional<std::uint64_t> VariantSpace::number_of(const Indices& indices) {
  const std::scoped_lock lock(mutex_);
  if (!go_to([&](std::size_t depth) { return indices[depth]; })) return std::nullopt;
  return cursor_->choice(depths_).number;
}

std::optional<Indices> VariantSpace::indices_of(const Settings& defines) {
  const std::scoped_lock lock(mutex_);
  const bool valid = go_to([&](std::size_t depth) -> std::optional<std::uint32_t> {
    if (cursor_->size(depth) == 1) return 0;
    if (const expr::Value* value = find_setting(defines, cursor_->axes()[depth]->name))
      return cursor_->index_of(depth, *value);
    for (std::uint32_t index = 0; index < cursor_->size(depth); ++index) {
      if (step(depth, index)) return index;
    }
    return std::nullopt;
  });
  return valid ? std::optional(cursor_->indices()) : std::nullopt;
}

search::Dimension VariantSpace::dimension(std::size_t depth) {
  const std::scoped_lock lock(mutex_);
  return {cursor_->largest_size(depth), cursor_->numbers(depth)};
}

}  // namespace xrun::planning
