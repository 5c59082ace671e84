// Reads each backend's source, and picks one kernel from it.
#include "draft/twins.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "common/errors.hpp"
#include "common/text.hpp"

namespace xrun::scaffold {
namespace {

constexpr std::size_t most_branches_tried = 40;

// Returns why the preprocessor failed, if it did.
std::string read_source(Twin& twin, const Defines& defines) {
  std::string failure;
  const auto output = twin.compiler ? twin.compiler->preprocess(defines, failure) : std::nullopt;
  twin.source = output ? read_preprocessed(*output, twin.files, defines)
                       : read_unprocessed(twin.files, defines);
  twin.declarations = read_declarations(twin.source.words, is_cuda(twin));
  return failure;
}

bool is_named(const Function& kernel, const Words& names) {
  return has_word(names, kernel.name + " " + full_name(kernel));
}

const Function* first_named(const Twin& twin, const Words& names) {
  for (const Function* kernel : kernels_of(twin)) {
    if (is_named(*kernel, names)) return kernel;
  }
  return nullptr;
}

Words kernel_names(std::span<const Twin> twins) {
  Words names;
  for (const Twin& twin : twins) {
    for (const Function* kernel : kernels_of(twin)) {
      if (!has_word(names, kernel->name)) names.push_back(kernel->name);
    }
  }
  return names;
}

// Files such as OpenCV's hold each kernel inside an #ifdef, and the host program picks one.
void find_active_branch(Twin& twin, const Words& wanted, Defines& defines) {
  const auto has_kernel = [&](const Declarations& declarations) {
    return std::ranges::any_of(declarations.functions, [&](const Function& function) {
      return function.kernel && (wanted.empty() || is_named(function, wanted));
    });
  };
  if (has_kernel(twin.declarations) ||
      !has_kernel(read_declarations(read_unprocessed(twin.files, defines).words, is_cuda(twin)))) {
    return;
  }
  Words names = tested_names(twin.files);
  std::erase_if(names, [&](const std::string& name) {
    return name.starts_with('_') || find_define(defines, name) || twin.source.macros.contains(name);
  });
  names.resize(std::min(names.size(), most_branches_tried));
  for (const std::string& name : names) {
    defines.push_back({name, tested_value(twin.files, name).value_or("1"),
                       "a guess: it makes the kernel's #if branch active"});
    read_source(twin, defines);
    if (has_kernel(twin.declarations)) return;
    defines.pop_back();
  }
  throw InputError(fmt::format(
      "{} has {} only in an #if branch that is not active; choose the branch with -D NAME=VALUE",
      printable(twin.files.given.back().string()), wanted.empty() ? "kernels" : "that kernel"));
}

void set_kernel(Twin& twin, const Function& kernel) {
  const auto words = twin.source.words.begin();
  const auto between = [&](std::size_t first, std::size_t last) {
    return Words(words + static_cast<std::ptrdiff_t>(first),
                 words + static_cast<std::ptrdiff_t>(last));
  };
  twin.kernel = kernel;
  twin.heading = between(kernel.begin, kernel.open);
  twin.body = between(kernel.open + 1, kernel.end);
  twin.reach.clear();
  for (const Function* function : reached_from(kernel, twin.declarations, twin.source.words))
    std::ranges::move(between(function->begin, function->end), std::back_inserter(twin.reach));
}

void choose_kernels(std::vector<Twin>& twins, Words wanted) {
  for (const std::string& name : wanted) {
    if (first_named(twins.front(), {name}) == nullptr &&
        first_named(twins.back(), {name}) == nullptr) {
      throw InputError(fmt::format("--kernel: there is no kernel '{}'; {}", printable(name),
                                   suggest(name, kernel_names(twins))));
    }
  }
  const bool asked = !wanted.empty();
  const Function* common = first_named(twins.front(), kernel_names({&twins.back(), 1}));
  if (!asked && common != nullptr) wanted = {common->name};
  for (Twin& twin : twins) {
    const Function* kernel = first_named(twin, wanted);
    const Words names = kernel_names({&twin, 1});
    if (kernel == nullptr && asked && names.size() > 1) {
      throw InputError(fmt::format("{} has several kernels; add a --kernel for one of: {}",
                                   printable(twin.files.given.back().string()), join(names, ", ")));
    }
    set_kernel(twin, kernel != nullptr ? *kernel : *kernels_of(twin)[0]);
  }
}

}  // namespace

// Without the preprocessor, two definitions are more likely in two #if branches.
bool is_overloaded(const Twin& twin, const Function& kernel) {
  return twin.source.preprocessed &&
         std::ranges::count(twin.declarations.functions, full_name(kernel), full_name) > 1;
}

std::vector<const Function*> kernels_of(const Twin& twin) {
  std::vector<const Function*> kernels;
  std::set<std::string> names;
  for (const Function& function : twin.declarations.functions) {
    if (function.kernel && names.insert(full_name(function)).second) kernels.push_back(&function);
  }
  std::ranges::stable_sort(kernels, {}, [&](const Function* kernel) {
    return std::pair<bool, bool>(twin.source.in_header[kernel->open], is_overloaded(twin, *kernel));
  });
  return kernels;
}

std::vector<Twin> read_twins(std::vector<SourceFiles> sources, const Words& wanted,
                             Defines& defines, Words& warnings) {
  std::vector<Twin> twins;
  for (SourceFiles& files : sources) {
    Twin& twin = twins.emplace_back(Twin{.files = std::move(files)});
    const std::string shown = printable(twin.files.given.back().string());
    twin.compiler = SourceCompiler::find(twin.files);
    if (const std::string failure = read_source(twin, defines); !failure.empty()) {
      warnings.push_back(fmt::format("{} cannot preprocess {}, so only its text was read: {}",
                                     twin.compiler->name(), shown, failure));
      twin.compiler.reset();
    }
    if (twin.compiler) find_active_branch(twin, wanted, defines);
    if (kernels_of(twin).empty()) {
      throw InputError(fmt::format(
          "{} defines no __global__ or __kernel function; if a macro makes it, {}", shown,
          twin.compiler ? "give that macro with -D, or its header's folder with -I"
                        : "install a compiler or cpp, so that xrun can expand it"));
    }
  }
  choose_kernels(twins, wanted);
  return twins;
}

bool read_again(Twin& twin, const Defines& defines) {
  auto before = std::pair(twin.source, twin.declarations);
  read_source(twin, defines);
  const Function* kernel = first_named(twin, {full_name(twin.kernel)});
  if (kernel != nullptr) {
    set_kernel(twin, *kernel);
  } else {
    std::tie(twin.source, twin.declarations) = std::move(before);
  }
  return kernel != nullptr;
}

}  // namespace xrun::scaffold
