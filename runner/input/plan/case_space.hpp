// All the cases of a searched group, as one space: the variant is its first dimension, and the
// defines of all variants are the others.
#pragma once

#include "plan/plan.hpp"
#include "plan/variant_space.hpp"

namespace xrun {
namespace planning {

struct VariantPart {
  std::uint32_t variant = 0;            // index into Spec::variants
  std::shared_ptr<VariantSpace> space;  // not empty
};

CaseConfig case_of(const VariantPart& part, const Indices& valid);

}  // namespace planning

class CaseSpace : public search::Space {
 public:
  CaseSpace(const Spec& spec, std::vector<planning::VariantPart> parts);

  [[nodiscard]] std::optional<std::uint64_t> count() const;
  [[nodiscard]] double estimate() const;
  [[nodiscard]] CaseConfig case_at(const search::Configuration& valid) const;
  // None if the space has no such case. Where it has one variant, that may have any name.
  [[nodiscard]] std::optional<search::Configuration> config_of(const std::string& variant,
                                                               const Settings& defines) const;

  [[nodiscard]] std::vector<search::Dimension> dimensions() const override;
  search::Configuration draw(search::Random& random) override;
  bool accept(search::Configuration& config) override;
  std::optional<search::Configuration> find(
      const std::function<bool(const search::Configuration&)>& is_wanted) override;

 private:
  [[nodiscard]] search::Configuration config_from(std::size_t part,
                                                  const planning::Indices& indices) const;
  [[nodiscard]] planning::Indices indices_at(const search::Configuration& config) const;

  const Spec* spec_;
  std::vector<planning::VariantPart> parts_;
  std::size_t width_ = 1;                         // the number of dimensions
  std::vector<std::vector<std::size_t>> places_;  // for each part, the dimension of each define
};

}  // namespace xrun
