// Turns a bound syntax tree into steps, each placed outside the loops that it does not depend on.
#include "expr/compiler.hpp"

#include <algorithm>

#include "expr/batches.hpp"
#include "expr/limits.hpp"

namespace xrun::expr {
namespace {

const Sequence* constant_sequence(const Node& node) {
  const bool found = node.kind == Node::Kind::constant && node.value.is(Value::Kind::sequence);
  return found ? &node.value.as_sequence() : nullptr;
}

Step step_over(StepFunction run, const Sequence& items) {
  return {.run = run, .items = &items, .stride = {.count = items.size()}};
}

Step operator_step(Operator op, const decltype(Step::in)& operands) {
  return {.run = binary_step(op), .run_batch = binary_batch(op), .in = operands};
}

// Notes the registers that `block` reads and that are set outside of `total`.
void find_inputs(const Block& block, Total& total) {
  for (const Step& step : block) {
    for (const Register* in : {step.in[0], step.in[1], step.in[2], step.element}) {
      if (in != nullptr && in->depth <= total.value.depth) total.inputs.push_back({in, {}});
    }
    find_inputs(step.body, total);
    find_inputs(step.otherwise, total);
  }
}

class Compiler {
 public:
  explicit Compiler(Code& code) : code_(&code), variables_{&code.index} {}

  void add_root(const Node& root) {
    const Sequence* items = constant_sequence(root);
    code_->result = items != nullptr ? add_index(items, &code_->index) : add(root);
    code_->steps = close_block();
    allow_batches(code_->steps, code_->index, code_->batches);
  }

 private:
  struct OpenBlock {
    Block steps;
    bool repeats = false;
  };

  [[nodiscard]] std::uint32_t depth() const {
    return static_cast<std::uint32_t>(blocks_.size() - 1);
  }
  Register* new_register(std::uint32_t at_depth = 0) {
    return &code_->registers.emplace_back(Register{.depth = at_depth});
  }
  Register* unsupported() { return new_register(); }
  void open_block(bool repeats = false) { blocks_.push_back({.repeats = repeats}); }
  Block close_block() {
    Block steps = std::move(blocks_.back().steps);
    blocks_.pop_back();
    return steps;
  }
  void place_here(Step step) { blocks_.back().steps.push_back(std::move(step)); }

  // Puts `step` just before the outermost loop that leaves its operands alone. One that holds
  // further steps stays, as those may read anything.
  Register* place(Step step) {
    std::uint32_t at = step.body.empty() && step.otherwise.empty() ? 0 : depth();
    for (const Register* in : step.in) at = std::max(at, in != nullptr ? in->depth : 0);
    at = std::min(at, depth());
    while (at < depth() && !blocks_[at + 1].repeats) ++at;
    step.out = new_register(at);
    return blocks_[at].steps.emplace_back(std::move(step)).out;
  }

  Register* add(const Node& node) {
    using enum Node::Kind;
    const auto child = [&](std::size_t index) { return add(node.children[index]); };
    switch (node.kind) {
      case constant: {
        Register* out = new_register();
        set_value(*out, node.value);
        return out;
      }
      case variable:
        return variables_[node.level];
      case unary:
        return place({.run = unary_step(node.op), .in = {child(0)}});
      case binary:
        return place(operator_step(node.op, {child(0), child(1)}));
      case negation:
        return place({.run = not_step, .in = {child(0)}});
      case comparison:
        return add_links(child(0), std::span(node.children).subspan(1));
      case conjunction:
      case disjunction:
        return add_logic(child(0), node.kind == conjunction, [&] { return child(1); });
      case conditional:
        return add_choice(child(0), [&] { return child(1); }, [&] { return child(2); });
      case index:
        return add_index(constant_sequence(node.children[0]), child(1));
      case call:
        return node.builtin != nullptr ? add_call(node) : unsupported();
      default:
        return unsupported();
    }
  }

  template <typename AddTrue, typename AddFalse>
  Register* add_choice(Register* condition, AddTrue add_true, AddFalse add_false) {
    Step step{.run = choose_step, .in = {condition}};
    open_block();
    step.in[1] = add_true();
    step.body = close_block();
    open_block();
    step.in[2] = add_false();
    step.otherwise = close_block();
    return place(std::move(step));
  }

  template <typename AddRight>
  Register* add_logic(Register* left, bool is_and, AddRight add_right) {
    const auto keep = [&] { return left; };
    return is_and ? add_choice(left, add_right, keep) : add_choice(left, keep, add_right);
  }

  Register* add_links(Register* left, std::span<const Node> links) {
    // The parser limits the height of the tree, but not the length of a chain.
    if (links[0].op >= Operator::in || blocks_.size() > tallest_tree) return unsupported();
    Register* right = add(links[0].children[0]);
    Register* holds = place(operator_step(links[0].op, {left, right}));
    if (links.size() == 1) return holds;
    return add_logic(holds, true, [&] { return add_links(right, links.subspan(1)); });
  }

  Register* add_index(const Sequence* items, Register* index) {
    if (items == nullptr) return unsupported();
    Step step = step_over(index_step, *items);
    step.run_batch = index_batch;
    step.in = {index};
    return place(std::move(step));
  }

  Register* add_call(const Node& call) {
    const Reduction reduction = call.builtin->reduction;
    if (reduction == Reduction::none) {
      Step step{.run = call_step, .builtin = call.builtin};
      std::ranges::transform(call.children, step.in.begin(), [&](auto& in) { return add(in); });
      return place(std::move(step));
    }
    if (call.children.size() == 1) return add_reduction(reduction, call.children[0]);
    Register* kept = add(call.children[0]);
    for (const Node& item : std::span(call.children).subspan(1)) {
      kept = place({.run = extreme_step(reduction), .in = {kept, add(item)}});
    }
    return kept;
  }

  // It stays where it is written: it may take too long to run before it is known to be needed.
  Register* add_reduction(Reduction reduction, const Node& items) {
    Total& total = code_->totals.emplace_back(Total{{.depth = depth()}, reduction});
    Step loop = items.kind == Node::Kind::comprehension ? clause_step(items.children[0], total)
                                                        : loop_step(items, nullptr, total);
    Step step{.run = reduce_step, .total = &total};
    step.body.push_back(std::move(loop));
    find_inputs(step.body, total);
    place_here(std::move(step));
    return &total.value;
  }

  Step clause_step(const Node& node, Total& total) {
    if (node.kind == Node::Kind::loop) return loop_step(node.children[0], &node, total);
    Step step{.run = filter_step, .in = {add(node.children[0])}, .total = &total};
    open_block();
    add_body(node.children[1], step);
    step.body = close_block();
    return step;
  }

  void add_body(const Node& body, Step& clause) {
    if (body.kind == Node::Kind::loop || body.kind == Node::Kind::filter) {
      place_here(clause_step(body, *clause.total));
    } else {
      clause.element = add(body);
    }
  }

  // Without a `loop`, the items go straight to the total.
  Step loop_step(const Node& items, const Node* loop, Total& total) {
    Step step = loop_head(items);
    step.total = &total;
    open_block(true);
    step.out = new_register(depth());
    if (loop != nullptr) {
      variables_.resize(std::max(variables_.size(), loop->level + 1));
      variables_[loop->level] = step.out;
      add_body(loop->children[1], step);
    } else {
      step.element = step.out;
    }
    step.body = close_block();
    allow_batches(step.body, *step.out, code_->batches);
    return step;
  }

  Step loop_head(const Node& node) {
    if (const Sequence* items = constant_sequence(node)) {
      const Stride* range = stride_of_range(*items);
      return range != nullptr ? Step{.run = fixed_loop_step, .stride = *range}
                              : step_over(fixed_loop_step, *items);
    }
    Step step{.run = range_loop_step};
    std::span<const Node> bounds = node.children;
    if (node.kind == Node::Kind::slice && constant_sequence(bounds[0]) != nullptr) {
      step = step_over(slice_loop_step, *constant_sequence(bounds[0]));
      bounds = bounds.subspan(1);
    } else if (node.builtin == nullptr || node.builtin->name != "range") {
      return {.run = range_loop_step, .in = {nullptr, unsupported()}};
    }
    std::size_t next = bounds.size() == 1 ? 1 : 0;  // range(stop)
    for (const Node& bound : bounds) {
      step.in.at(next++) = bound.kind == Node::Kind::omitted ? nullptr : add(bound);
    }
    return step;
  }

  Code* code_;
  std::vector<Register*> variables_;  // by level
  std::vector<OpenBlock> blocks_{1};  // outermost first
};

}  // namespace

std::unique_ptr<Code> compile(const Node& root) {
  auto code = std::make_unique<Code>();
  Compiler(*code).add_root(root);
  return code;
}

}  // namespace xrun::expr
