// Resolves a case's arguments: which ones stay, which reach the device, and their order.
#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "plan/buffers.hpp"
#include "plan/fills.hpp"

namespace xrun::planning {
namespace {

void add_targets(const specs::ArgumentSpec& written, std::vector<std::string>& names) {
  if (written.view) names.push_back(written.view->name);
  if (written.points_to) names.push_back(written.points_to->name);
  if (written.tensor_map) names.push_back(written.tensor_map->of.name);
  for (const specs::ArgumentPtr& field : written.fields) add_targets(*field, names);
}

void add_counters(const std::vector<specs::StepSpec>& steps, std::vector<std::string_view>& names) {
  for (const specs::StepSpec& step : steps) {
    if (step.repeat) names.push_back(step.counter);
    add_counters(step.body, names);
  }
}

class ArgumentResolver {
 public:
  ArgumentResolver(const Context& context, Case& item)
      : context_(&context), written_(&context.variant.arguments), item_(&item) {}

  void resolve(std::vector<Argument> counted_values) {
    // A host function sweeps the defines that are read, but not for arguments that it never gets.
    auto unmarked = is_host_function(*item_) ? std::optional(context_->names) : std::nullopt;
    outline(unmarked ? *unmarked : context_->names);
    for (Argument& value : counted_values) entries_.push_back({std::move(value)});
    for_each_use([&](std::size_t index) { put_on_device(index); });
    for (std::size_t index = 0; index < written_->size(); ++index) {
      const specs::ArgumentSpec& written = *(*written_)[index];
      if (!written.pass && (written.only.empty() || written.only == context_->backend))
        put_on_device(index);
    }
    for (const auto& [name, final_name] : item_->final_names)
      put_on_device(index_named(*context_, name));
    if (context_->backend == "cuda") give_sampler_to_images();
    resolve_all_contents();
    for (std::size_t index = 0; unmarked && index < written_->size(); ++index) {
      if (entries_[index].kept) std::ignore = outline_of(*(*written_)[index], context_->names);
    }
    write_out();
  }

 private:
  struct Entry {
    Argument argument;
    std::vector<Argument> fields;
    bool on_device = false;
    bool kept = false;
  };

  template <typename Use>
  void for_each_use(const Use& use) {
    for (Step& step : item_->steps) std::ranges::for_each(step.arguments, use);
    for (Call& call : item_->repeated_calls) std::ranges::for_each(call.arguments, use);
  }

  Argument& named(const std::string& name) {
    return entries_[index_named(*context_, name)].argument;
  }

  [[nodiscard]] Argument outline_of(const specs::ArgumentSpec& written, Names& names) const {
    if (written.access != Access::value)
      return resolve_buffer({context_->spec, context_->variant, context_->backend, names}, written);
    std::vector<std::string_view> counters;
    add_counters(context_->variant.steps, counters);
    const std::size_t outer = names.size();
    // Outside its repeat, a counter is 0.
    for (const std::string_view counter : counters) {
      if (names.find(counter) == nullptr) names.push({counter, expr::Value::integer(0)});
    }
    Argument value = resolve_value(written, names);
    names.cut_to(outer);
    return value;
  }

  void outline(Names& names) {
    entries_.reserve(written_->size());
    for (const specs::ArgumentPtr& written : *written_)
      entries_.push_back({outline_of(*written, names)});
    for (std::size_t index = 0; index < written_->size(); ++index) {
      const specs::ArgumentSpec& written = *(*written_)[index];
      Argument& argument = entries_[index].argument;
      if (const auto& view = written.view)
        argument.part = resolve_view(*view, argument, named(view->name), context_->names);
      if (const auto& map = written.tensor_map)
        argument.tensor_map = resolve_tensor_map(*map, named(map->of.name), context_->names);
    }
  }

  void put_on_device(std::size_t index) {
    Entry& entry = entries_[index];
    if (std::exchange(entry.on_device, true)) return;
    entry.kept = true;
    std::vector<std::string> targets;
    add_targets(*(*written_)[index_named(*context_, entry.argument.name)], targets);
    for (const std::string& target : targets) put_on_device(index_named(*context_, target));
  }

  // In CUDA a sampler is no parameter, but a part of each texture.
  void give_sampler_to_images() {
    const auto is_sampler = [&](std::size_t index) {
      return entries_[index].argument.sampler && entries_[index].argument.image.empty();
    };
    std::vector<std::size_t> samplers;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      if (entries_[index].on_device && is_sampler(index)) samplers.push_back(index);
    }
    if (samplers.empty()) return;
    for (Entry& entry : entries_) {
      if (entry.argument.image.empty() || entry.argument.sampler) continue;
      if (samplers.size() > 1) {
        fail_at(*(*written_)[samplers[1]]->place,
                "with several samplers, CUDA needs one for each texture; give '" +
                    entry.argument.name + "' its own 'sampler'");
      }
      entry.argument.sampler = entries_[samplers[0]].argument.sampler;
    }
    for (Step& step : item_->steps) std::erase_if(step.arguments, is_sampler);
    for (Call& call : item_->repeated_calls) std::erase_if(call.arguments, is_sampler);
  }

  // Also keeps the buffers that formulas read, and fills those too.
  void resolve_all_contents() {
    const std::size_t outer = context_->names.size();
    std::vector<std::size_t> waiting;
    for (std::size_t index = 0; index < written_->size(); ++index) {
      const Argument& argument = entries_[index].argument;
      if (argument.access == Access::value) {
        context_->names.push({(*written_)[index]->name, scalar_value(argument)});
      } else if (entries_[index].kept) {
        waiting.push_back(index);
      }
    }
    for (std::size_t next = 0; next < waiting.size(); ++next) {
      const std::size_t index = waiting[next];
      Entry& entry = entries_[index];
      for (const std::size_t read :
           resolve_contents(*context_, index, entry.argument, entry.fields)) {
        if (std::exchange(entries_[read].kept, true)) continue;
        Argument& other = entries_[read].argument;
        if (other.access == Access::out && !other.part) {
          fail_at(
              *(*written_)[index]->place,
              fmt::format("the check of '{}' reads '{}', which no kernel gets here; pass it, or "
                          "change the check",
                          entry.argument.name, other.name));
        }
        other.access = Access::in;  // no kernel gets it, so there is nothing to judge
        waiting.push_back(read);
      }
    }
    context_->names.cut_to(outer);
  }

  // A view comes after the buffer that it takes its values from.
  void write_out() {
    std::vector<std::pair<std::size_t, std::size_t>> order;
    for (std::size_t index = 0; index < entries_.size(); ++index) {
      const auto& part = entries_[index].argument.part;
      const std::size_t owner = part ? index_named(*context_, part->owner) : 0;
      if (entries_[index].kept)
        order.emplace_back(part ? std::max(2 * index, 2 * owner + 1) : 2 * index, index);
    }
    std::ranges::sort(order);
    std::vector<Argument>& all = item_->arguments;
    all.reserve(order.size());
    std::vector<std::size_t> renumbered(entries_.size());
    for (const auto& [place, index] : order) {
      Entry& entry = entries_[index];
      for (Argument& field : entry.fields)
        all.emplace_back(std::move(field)).on_device = entry.on_device;
      renumbered[index] = all.size();
      all.emplace_back(std::move(entry.argument)).on_device = entry.on_device;
    }
    for_each_use([&](std::size_t& index) { index = renumbered[index]; });
  }

  const Context* context_;
  const std::vector<specs::ArgumentPtr>* written_;
  Case* item_;
  std::vector<Entry> entries_;
};

}  // namespace

void resolve_arguments(const Context& context, std::vector<Argument> counted_values, Case& item) {
  ArgumentResolver(context, item).resolve(std::move(counted_values));
}

}  // namespace xrun::planning
