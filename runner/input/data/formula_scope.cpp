// Lets a formula read buffers, and the fields of buffers of structs.
#include "data/formula_scope.hpp"

#include "common/c_words.hpp"
#include "expr/node.hpp"

namespace xrun {
namespace {

// A run of an array's values.
class ArraySequence : public expr::Sequence {
 public:
  ArraySequence(std::shared_ptr<const Array> array, std::uint64_t first, std::uint64_t size)
      : array_(std::move(array)), first_(first), size_(size) {}
  [[nodiscard]] std::uint64_t size() const override { return size_; }
  [[nodiscard]] expr::Value at(std::uint64_t index) const override {
    return array_->value(first_ + index);
  }
  bool number_at(std::uint64_t index, expr::Number& number) const override {
    return load_number(array_->scalar(), array_->place(first_ + index), number);
  }

 private:
  std::shared_ptr<const Array> array_;
  std::uint64_t first_;
  std::uint64_t size_;
};

bool has_fields(const Arrays& arrays, const std::string& name) {
  const auto next = arrays.lower_bound(name + ".");
  return next != arrays.end() && next->first.starts_with(name + ".");
}

// All the structs of a buffer, or one. So `x[i].scale` and `x.scale[i]` both work.
class StructSequence : public expr::Sequence {
 public:
  StructSequence(std::shared_ptr<const Arrays> arrays, std::string name, std::uint64_t structs,
                 std::optional<std::uint64_t> chosen)
      : arrays_(std::move(arrays)), name_(std::move(name)), structs_(structs), chosen_(chosen) {}

  [[nodiscard]] std::uint64_t size() const override { return structs_; }
  [[nodiscard]] expr::Value at(std::uint64_t index) const override {
    if (chosen_) throw expr::Error("'" + name_ + "' is a struct here; name one of its fields");
    return inner(name_, index);
  }
  [[nodiscard]] expr::Value field(const std::string& name) const override {
    const std::string path = name_ + "." + name;
    const auto found = arrays_->find(path);
    if (found == arrays_->end())
      return has_fields(*arrays_, path) ? inner(path, chosen_) : expr::Value();
    const auto& array = found->second;
    const std::uint64_t size = chosen_ ? array->size() / structs_ : array->size();
    if (chosen_ && size == 1) return array->value(*chosen_);
    return expr::Value::sequence(
        std::make_shared<ArraySequence>(array, chosen_.value_or(0) * size, size));
  }

 private:
  [[nodiscard]] expr::Value inner(const std::string& name,
                                  std::optional<std::uint64_t> chosen) const {
    return expr::Value::sequence(std::make_shared<StructSequence>(arrays_, name, structs_, chosen));
  }

  std::shared_ptr<const Arrays> arrays_;
  std::string name_;
  std::uint64_t structs_;
  std::optional<std::uint64_t> chosen_;
};

class BufferScope : public expr::Scope {
 public:
  BufferScope(const Settings& constants, const Arrays& arrays)
      : constants_(&constants), arrays_(&arrays) {}

  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& name) const override {
    if (const auto found = arrays_->find(name); found != arrays_->end()) {
      const auto& array = found->second;
      return expr::Value::sequence(std::make_shared<ArraySequence>(array, 0, array->size()));
    }
    const expr::Value* constant = find_setting(*constants_, name);
    if (constant == nullptr) return std::nullopt;
    if (!has_fields(*arrays_, name)) return *constant;
    return expr::Value::sequence(std::make_shared<StructSequence>(
        std::make_shared<const Arrays>(*arrays_), name,
        static_cast<std::uint64_t>(constant->as_integer()), std::nullopt));
  }

 private:
  const Settings* constants_;
  const Arrays* arrays_;
};

}  // namespace

expr::Expression bind_formula(const Formula& formula, const Arrays& arrays) {
  return expr::Expression::parse(formula.text).bind(BufferScope(formula.constants, arrays));
}

bool joins_buffers(const Formula& formula, const Arrays& arrays) {
  using Kind = expr::Node::Kind;
  const auto is_buffer = [&](const expr::Node& node) {
    return node.kind == Kind::name && arrays.contains(node.name);
  };
  bool joins = false;
  expr::for_each_node(expr::Expression::parse(formula.text).root(), [&](const expr::Node& node) {
    const bool may_join = node.kind == Kind::binary &&
                          (node.op == expr::Operator::add || node.op == expr::Operator::multiply);
    joins = joins || (may_join && std::ranges::any_of(node.children, is_buffer));
  });
  return joins;
}

bool has_loops(const Formula& formula) {
  using Kind = expr::Node::Kind;
  bool loops = false;
  expr::for_each_node(expr::Expression::parse(formula.text).root(), [&](const expr::Node& node) {
    const bool takes_a_list =
        node.kind == Kind::call &&
        (node.name == "bincount" ||
         (node.children.size() == 1 && is_one_of(node.name, "sum min max any all sorted")));
    loops = loops || takes_a_list || node.kind == Kind::comprehension;
  });
  return loops;
}

}  // namespace xrun
