// A choice as a compiler's flags, or as a header for C and C++.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "best/print.hpp"

namespace xrun::best {
namespace {

using Kind = expr::Value::Kind;

// A value is code, so it cannot be escaped. One that would reach past its line is refused.
void require_one_line(const Setting& define) {
  const std::string text = replace_all(define.value.to_string(), "\t", " ");
  const std::size_t comment = text.rfind("/*");
  const bool open = comment != std::string::npos && !contains(text.substr(comment + 2), "*/");
  const bool continued = trim(text).ends_with('\\') || trim(text).ends_with("?\?/");
  if (std::ranges::all_of(define.name, is_identifier_character) && printable(text) == text &&
      !open && !continued)
    return;
  throw InputError(fmt::format("the define {} does not fit on one line of C; use --format json",
                               printable(define.name)));
}

std::string c_name(std::string text) {
  std::ranges::replace_if(text, [](char c) { return !is_identifier_character(c); }, '_');
  return text;
}

std::string c_string(std::string_view text) {
  std::string literal = "\"";
  for (const char c : text) {
    if (c == '\n') {
      literal += "\\n";
      continue;
    }
    if (c == '"' || c == '\\' || c == '?') literal += '\\';  // two ? may start a trigraph
    literal += c >= ' ' && c <= '~' ? std::string(1, c)
                                    : fmt::format("\\{:03o}", static_cast<unsigned char>(c));
  }
  return literal + '"';
}

bool is_c_integer(const expr::Value* value) {
  if (value == nullptr) return false;
  return value->is(Kind::boolean) || (value->is(Kind::integer) && value->as_integer() > INT64_MIN &&
                                      value->as_integer() <= INT64_MAX);
}

bool is_c_number(const expr::Value* value) {
  return is_c_integer(value) ||
         (value != nullptr && value->is(Kind::real) && std::isfinite(value->as_real()));
}

// One member of the table's struct, with its value in each entry.
struct Member {
  std::string declaration;
  std::vector<std::string> values;
};

// It is a number only if every entry has one, since no number could stand for a missing value.
Member setting_member(const std::string& member, const std::vector<const expr::Value*>& values) {
  const bool whole = std::ranges::all_of(values, is_c_integer);
  const bool numeric = std::ranges::all_of(values, is_c_number);
  Member made{(whole ? "long long " : numeric ? "double " : "const char *") + c_name(member)};
  for (const expr::Value* value : values) {
    if (whole) {
      made.values.push_back(expr::Value::integer(value->as_integer()).to_string());
    } else if (numeric) {
      made.values.push_back(expr::Value::real(value->as_real()).to_string());
    } else {
      made.values.push_back(value != nullptr ? c_string(value->to_string()) : "NULL");
    }
  }
  return made;
}

void add_setting_members(std::vector<Member>& members, const RowList& rows,
                         const std::string& prefix, Settings Row::* kind) {
  std::set<std::string> seen;
  for (const Row* owner : rows) {
    for (const Setting& setting : owner->*kind) {
      if (!seen.insert(setting.name).second) continue;
      std::vector<const expr::Value*> values;
      for (const Row* row : rows) values.push_back(find_setting(row->*kind, setting.name));
      members.push_back(setting_member(prefix + setting.name, values));
    }
  }
}

std::vector<Member> members_of(const RowList& rows) {
  std::vector<Member> members{{"const char *backend"},
                              {"const char *device"},
                              {"const char *variant"},
                              {"const char *source"}};
  for (const Row* row : rows) {
    std::string source;
    for (const Setting& define : defines_as_compiled(*row))
      source += fmt::format("#define {} {}\n", define.name, define.value.to_string());
    members[0].values.push_back(c_string(row->backend));
    members[1].values.push_back(c_string(row->device.value_or("")));
    members[2].values.push_back(c_string(row->variant));
    members[3].values.push_back(c_string(source));
  }
  add_setting_members(members, rows, "param_", &Row::params);
  add_setting_members(members, rows, "define_", &Row::defines);
  return members;
}

std::string winners_text(const RowList& rows, const std::string& name) {
  const std::vector<Member> members = members_of(rows);
  std::string text = fmt::format(
      "\n/* The best case for each device and problem, for host code. `source` has\n"
      "   its defines as lines to put before the kernel. */\n"
      "#if !defined(__OPENCL_C_VERSION__) && !defined(__OPENCL_VERSION__) && "
      "!defined(__CUDACC_RTC__)\n#include <stddef.h>\nstruct {} {{\n",
      name);
  for (const Member& member : members) text += "  " + member.declaration + ";\n";
  text +=
      fmt::format("}};\nenum {{ {0}_count = {1} }};\nstatic const struct {0} {0}_cases[] = {{\n",
                  name, rows.size());
  for (std::size_t entry = 0; entry < rows.size(); ++entry) {
    std::vector<std::string> values;
    values.reserve(members.size());
    for (const Member& member : members) values.push_back(member.values[entry]);
    text += "  {" + join(values, ", ") + "},\n";
  }
  return text + "};\n#endif\n";
}

std::string overall_text(const Choice& choice, const std::string& name) {
  if (!choice.overall) return "\n/* There is no overall choice; xrun best says why. */\n";
  std::string text = fmt::format(
      "\n/* The one case that is closest to the best everywhere. */\n#define {}_variant {}\n", name,
      c_string(choice.overall->rows[0]->variant));
  for (const Setting& define : choice.overall->defines) {
    require_one_line(define);
    text += fmt::format("#define {} {}\n", define.name, define.value.to_string());
  }
  return text;
}

}  // namespace

std::string compiler_flags(const Settings& defines) {
  std::vector<std::string> flags;
  for (const Setting& define : defines) {
    require_one_line(define);
    flags.push_back(shell_word("-D" + define.name + "=" + define.value.to_string()));
  }
  return join(flags, " ");
}

std::string c_header(const Choice& choice, bool finished) {
  const std::string name = c_name("xrun_best_" + choice.experiment->name);
  RowList rows;
  for (const Winner& winner : choice.winners) {
    if (winner.usable) rows.push_back(winner.row);
  }
  std::string text =
      fmt::format("/* Written by xrun best.{0} */\n#ifndef {1}_h\n#define {1}_h\n",
                  finished ? "" : " A run was unfinished, so this may change.", name);
  // The table comes first, so that no define can rename a word in it.
  if (!rows.empty()) text += winners_text(rows, name);
  return text + overall_text(choice, name) + "\n#endif\n";
}

}  // namespace xrun::best
