// A kernel's arguments, and the twins' arguments lined up as one list.
#include "draft/slots.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

// The __constant__ symbols that the kernel reaches, and its dynamic shared memory.
std::vector<Variable> unpassed_variables(const Twin& twin) {
  std::vector<Variable> found;
  const auto add = [&](const Variable& variable) {
    // Every extern __shared__ array is the same memory.
    if (!variable.shared || std::ranges::none_of(found, &Variable::shared))
      found.push_back(variable);
  };
  for (const auto& [variable, scope] : twin.declarations.symbols) {
    const bool hidden =
        std::ranges::count(twin.kernel.parameters, variable.name, &Variable::name) > 0 ||
        std::ranges::count(found, variable.name, &Variable::name) > 0;
    if (!hidden && twin.kernel.scope.starts_with(scope) && has_word(twin.reach, variable.name))
      add(variable);
  }
  for (std::size_t at = 0; at < twin.reach.size(); ++at) {
    if (twin.reach[at] != "extern" || word_at(twin.reach, at + 1).starts_with('"')) continue;
    const WordSpan rest = WordSpan(twin.reach).subspan(at);
    Variable memory = read_variable(rest.first(place_of(rest, ";")), twin.declarations.typedefs);
    memory.shared = memory.shared || word_at(twin.reach, at - 1) == "__shared__";
    if (memory.shared) add(memory);
  }
  return found;
}

// A type that is not known here may well be the other's.
bool can_be_one(const Slot& a, const Slot& b) {
  if (is_pointer(a) != is_pointer(b) || a.variable.shared != b.variable.shared) return false;
  const auto first = number_type(a);
  const auto second = number_type(b);
  return is_pointer(a) || !first || !second ||
         (size_of(*first) == size_of(*second) &&
          is_float(first->scalar) == is_float(second->scalar));
}

void unite(Slot& slot, const Slot& other) {
  slot.only.clear();
  if (slot.use != other.use) slot.use = std::max({slot.use, other.use, Use::both});
  // The wider elements give the larger buffer, which serves both.
  const auto own = number_type(slot);
  const auto others = number_type(other);
  if (own && others && size_of(*others) > size_of(*own)) slot.layout = other.layout;
}

// A __constant__ symbol or dynamic shared memory answers to a parameter of the other twin.
void add_unpassed(Slots& slots, const Slot& unpassed) {
  auto found = std::ranges::find_if(slots, [&](const Slot& slot) {
    return is_pointer(slot) && slot.variable.name == unpassed.variable.name;
  });
  if (found == slots.end()) {
    found = std::ranges::find_if(slots, [&](const Slot& slot) {
      return is_pointer(slot) && slot.variable.shared == unpassed.variable.shared &&
             slot.variable.constant == unpassed.variable.constant;
    });
  }
  if (found == slots.end()) {
    slots.push_back(unpassed);
  } else {
    *found = unpassed;
    found->only.clear();
  }
}

bool agree_by_place(const std::vector<Slot*>& open, const Slots& others) {
  return std::ranges::equal(open, others, [&](const Slot* slot, const Slot& other) {
    const auto same_name = [&](const Slot* any) {
      return any->variable.name == other.variable.name;
    };
    return can_be_one(*slot, other) && (same_name(slot) || std::ranges::none_of(open, same_name));
  });
}

void add_by_name(Slots& slots, const Slots& others) {
  std::ptrdiff_t next = 0;
  for (const Slot& other : others) {
    const auto found = std::ranges::find(slots, other.variable.name,
                                         [](const Slot& slot) { return slot.variable.name; });
    const std::ptrdiff_t place = found - slots.begin();
    if (found != slots.end() && place >= next && can_be_one(*found, other)) {
      unite(*found, other);
      next = place + 1;
    } else if (found != slots.end() && is_pointer(other)) {
      throw InputError(fmt::format(
          "the twins take '{}' in another order or of another kind; make their parameters agree",
          other.variable.name));
    } else {
      slots.insert(slots.begin() + next++, other);
    }
  }
}

}  // namespace

std::optional<ElementType> number_type(const Slot& slot) {
  if (!slot.layout || slot.layout->kind != Layout::Kind::number) return std::nullopt;
  return slot.layout->type;
}

Slots slots_of(const Twin& twin, const Defines& defines, Questions& questions) {
  Slots slots;
  for (const Variable& parameter : twin.kernel.parameters) {
    Slot slot{.variable = parameter, .twin = &twin};
    Variable& variable = slot.variable;
    if (!is_handle(variable.type)) {
      slot.layout = LayoutReader(twin, defines, questions)
                        .layout_of(variable, questions.parameter(slots.size()), true);
    }
    if (variable.name.empty()) variable.name = fmt::format("arg{}", slots.size() + 1);
    if (is_pointer(slot) && !variable.read_only && !variable.constant)
      slot.use = use_of(twin.body, variable.name);
    // `rows[i][j] = 0` reads the pointer `rows[i]`.
    if (slot.use != Use::read && slot.layout && holds_a_pointer(*slot.layout)) slot.use = Use::both;
    // Bytes that the kernel reads as another type get room for its widest usual one.
    if (is_pointer(slot) && slot.layout && bytes_of(*slot.layout) == 1 &&
        is_cast(twin.body, variable.name))
      slot.layout->count = widest_element_bytes;
    slots.push_back(std::move(slot));
  }
  for (Variable& variable : unpassed_variables(twin)) {
    auto layout = LayoutReader(twin, defines, questions).layout_of(variable, variable.name, false);
    // The type of an array inside a function cannot be asked for, and any bytes will do.
    if (!layout && variable.shared) layout = Layout{Layout::Kind::bytes, "", {Scalar::u64}};
    slots.push_back({.variable = variable, .layout = layout, .passed = false, .twin = &twin});
  }
  return slots;
}

Slots line_up(const Slots& first, const Slots& second) {
  // The twin that passes everything as a parameter sets the order.
  const bool first_leads = std::ranges::all_of(first, &Slot::passed);
  Slots slots = first_leads ? first : second;
  for (Slot& slot : slots) slot.only = slot.twin->files.backend;
  Slots others;
  for (Slot other : first_leads ? second : first) {
    other.only = other.twin->files.backend;
    if (other.passed) {
      others.push_back(std::move(other));
    } else {
      add_unpassed(slots, other);
    }
  }
  std::vector<Slot*> open;
  for (Slot& slot : slots) {
    if (slot.passed) open.push_back(&slot);
  }
  if (agree_by_place(open, others)) {
    for (std::size_t index = 0; index < open.size(); ++index) unite(*open[index], others[index]);
  } else {
    add_by_name(slots, others);
  }
  return slots;
}

}  // namespace xrun::scaffold
