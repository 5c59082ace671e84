// One configuration of a variant's defines, chosen one define at a time. Each condition of `where`
// is tested as soon as the defines that it reads are set, and its answer is remembered by their
// values.
#pragma once

#include "api/device.hpp"
#include "plan/sweep.hpp"

namespace xrun::planning {

using Indices = std::vector<std::uint32_t>;  // for each define, the index of its value

// Whether the variant's configurations depend on this param.
bool shapes_space(const std::string& param, const Spec& spec, const specs::Variant& variant);

// `depth` counts the defines that are set. A call at some depth needs those to be set already.
class Cursor : public Handle {
 public:
  // Thrown when a condition has moved to a later define, which changes key_at(). Start again.
  struct Reordered {};

  // A pin allows only one value for a define.
  Cursor(const Spec& spec, const specs::Variant& variant, const Target& target,
         const Settings& params, const Settings& pins);

  [[nodiscard]] AxisSpan axes() const { return axes_; }
  [[nodiscard]] const Indices& indices() const { return indices_; }
  [[nodiscard]] const Place& place() const { return *place_; }  // for a message about the space
  // A measure of the time spent so far that is the same on every machine: about 25 ns a unit.
  [[nodiscard]] std::uint64_t work() const { return work_; }

  std::uint32_t size(std::size_t depth) { return values(depth).list.size(); }
  void set(std::size_t depth, std::uint32_t index);
  // Whether the conditions hold that are decided once `depth` defines are set. Throws InputError.
  bool holds(std::size_t depth);
  // Equal for two configurations if the same choices of the remaining defines are valid at both.
  [[nodiscard]] std::uint64_t key_at(std::size_t depth) const { return key(read_below_[depth]); }
  [[nodiscard]] Choice choice(std::size_t depth) const;

  std::optional<std::uint32_t> index_of(std::size_t depth, const expr::Value& value);
  // False if its values depend on other defines.
  [[nodiscard]] bool is_fixed(std::size_t depth) const { return levels_[depth].reads.empty(); }
  [[nodiscard]] std::uint32_t largest_size(std::size_t depth) const {
    return levels_[depth].largest;
  }
  std::vector<double> numbers(std::size_t depth);  // empty unless it is fixed and all are numbers

 private:
  using Depths = std::vector<std::size_t>;  // of defines, with all that their values depend on

  struct Values {
    AxisValues list;
    ValueIndices indices;
  };
  struct Level {
    Depths reads;
    std::unordered_map<std::uint64_t, Values> known;
    std::uint32_t largest = 1;
    std::uint32_t size = 1;  // at the present configuration
    double configs = 1;      // the product of the sizes up to here
  };
  struct Condition {
    std::function<bool()> test;
    Depths reads;
    std::size_t depth = 0;
    std::vector<std::optional<bool>> known;  // by key
  };

  [[nodiscard]] Depths depths_of(std::span<const std::string> names, std::size_t before) const;
  void add_condition(std::function<bool()> test, std::span<const std::string> names);
  void add_conditions(const specs::Term& term);
  void arrange();
  bool evaluate(Condition& condition);
  [[nodiscard]] std::uint64_t key(const Depths& depths) const;
  Values& values(std::size_t depth);
  void bind(std::size_t depth);

  AxisSpan axes_;
  Names names_;
  std::size_t outer_names_;
  const Place* place_ = nullptr;
  Indices indices_;
  std::vector<Level> levels_;
  std::vector<Condition> conditions_;  // in the spec's order
  std::vector<std::vector<Condition*>> decided_at_;
  std::vector<Depths> read_below_;
  std::size_t bound_ = 0;  // so many defines have their present values in `names_`
  std::uint64_t work_ = 0;
};

}  // namespace xrun::planning
