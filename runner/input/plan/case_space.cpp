// All the cases of a searched group, as one space.
#include "plan/case_space.hpp"

#include <algorithm>

namespace xrun {

CaseConfig planning::case_of(const VariantPart& part, const Indices& valid) {
  return {.variant = part.variant, .choice = part.space->number_of(valid).value_or(0)};
}

CaseSpace::CaseSpace(const Spec& spec, std::vector<planning::VariantPart> parts)
    : spec_(&spec), parts_(std::move(parts)) {
  std::map<const specs::Axis*, std::size_t> known;  // variants share the spec's own defines
  for (const planning::VariantPart& part : parts_) {
    std::vector<std::size_t>& places = places_.emplace_back();
    for (const specs::AxisPtr& axis : spec.variants[part.variant].defines)
      places.push_back(known.try_emplace(axis.get(), known.size() + 1).first->second);
  }
  width_ += known.size();
}

std::optional<std::uint64_t> CaseSpace::count() const {
  std::uint64_t total = 0;
  for (const planning::VariantPart& part : parts_) {
    const auto own = part.space->count();
    if (!own || __builtin_add_overflow(total, *own, &total)) return std::nullopt;
  }
  return total;
}

double CaseSpace::estimate() const {
  double total = 0;
  for (const planning::VariantPart& part : parts_) total += part.space->estimate();
  return total;
}

search::Configuration CaseSpace::config_from(std::size_t part,
                                             const planning::Indices& indices) const {
  search::Configuration config(width_);
  config[0] = static_cast<std::uint32_t>(part);
  for (std::size_t depth = 0; depth < indices.size(); ++depth)
    config[places_[part][depth]] = indices[depth];
  return config;
}

planning::Indices CaseSpace::indices_at(const search::Configuration& config) const {
  planning::Indices indices;
  for (const std::size_t place : places_[config[0]]) indices.push_back(config[place]);
  return indices;
}

CaseConfig CaseSpace::case_at(const search::Configuration& valid) const {
  return planning::case_of(parts_[valid[0]], indices_at(valid));
}

std::optional<search::Configuration> CaseSpace::config_of(const std::string& variant,
                                                          const Settings& defines) const {
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    if (spec_->variants.size() > 1 && spec_->variants[parts_[part].variant].name != variant)
      continue;
    if (const auto indices = parts_[part].space->indices_of(defines))
      return config_from(part, *indices);
  }
  return std::nullopt;
}

std::vector<search::Dimension> CaseSpace::dimensions() const {
  std::vector<search::Dimension> all(width_);
  all[0].size = static_cast<std::uint32_t>(parts_.size());
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    for (std::size_t depth = 0; depth < places_[part].size(); ++depth) {
      search::Dimension own = parts_[part].space->dimension(depth);
      search::Dimension& shared = all[places_[part][depth]];
      if (own.size > shared.size) shared = std::move(own);
    }
  }
  return all;
}

search::Configuration CaseSpace::draw(search::Random& random) {
  double place = std::uniform_real_distribution<double>(0, estimate())(random);
  std::size_t part = 0;
  for (; part + 1 < parts_.size() && place >= parts_[part].space->estimate(); ++part)
    place -= parts_[part].space->estimate();
  return config_from(part, parts_[part].space->draw(random));
}

bool CaseSpace::accept(search::Configuration& config) {
  const planning::Indices indices = indices_at(config);
  config = config_from(config[0], indices);
  return parts_[config[0]].space->number_of(indices).has_value();
}

std::optional<search::Configuration> CaseSpace::find(
    const std::function<bool(const search::Configuration&)>& is_wanted) {
  for (std::size_t part = 0; part < parts_.size(); ++part) {
    const auto found = parts_[part].space->find(
        [&](const planning::Indices& indices) { return is_wanted(config_from(part, indices)); });
    if (found) return config_from(part, *found);
  }
  return std::nullopt;
}

}  // namespace xrun
