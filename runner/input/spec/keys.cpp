// The keys that each map of a spec takes, and the names that every expression knows.
#include "spec/keys.hpp"

namespace xrun::specs {

const std::map<std::string, std::vector<std::string>>& allowed_keys() {
  static const std::map<std::string, std::vector<std::string>> keys{
      {"spec", {"format",  "name",   "question",  "kernel",        "host",   "params",
                "defines", "where",  "variants",  "baseline",      "launch", "args",
                "steps",   "check",  "precision", "max_registers", "timing", "metrics",
                "seed",    "claims", "require",   "python",        "search", "objective"}},
      {"kernel", {"name", "include"}},
      {"twin", {"file", "name", "options", "include", "defines", "compiler", "link", "binary"}},
      {"variant",
       {"defines", "kernel", "host", "launch", "args", "steps", "check", "precision",
        "max_registers", "metrics", "where", "expect"}},
      {"baseline", {"variant", "defines"}},
      {"launch", {"block", "threads", "grid", "cluster", "cooperative", "offset"}},
      {"step", {"kernel", "defines", "launch", "args"}},
      {"repeat", {"repeat", "steps", "swap", "counter"}},
      {"argument",
       {"name", "type", "value", "fields", "count", "access", "fill", "expected", "check", "only",
        "view", "pass", "symbol", "address", "image", "normalized", "sampler", "tensor_map",
        "shape"}},
      {"field",
       {"name", "type", "value", "fields", "count", "fill", "expected", "check", "points_to",
        "offset"}},
      {"view", {"of", "offset"}},
      {"sampler", {"filter", "address", "normalized"}},
      {"tensor_map", {"of", "shape", "box", "strides", "swizzle"}},
      {"fill", {"uniform", "normal", "file", "python", "key", "bits"}},
      {"expected", {"file", "python", "key", "bits"}},
      {"check", {"abs", "rel", "ulp", "allow", "count", "order", "python"}},
      {"timing", {"samples", "cache", "timeout", "margin"}},
      {"search", {"budget", "strategy", "seed", "start_from"}},
      {"metrics", {"bytes", "flops", "items"}},
      {"claim", {"says", "test", "when"}},
      {"requirement", {"test", "when"}},
  };
  return keys;
}

const std::vector<std::string>& built_in_names() {
  static const std::vector<std::string> names{"backend", "vendor", "target", "on_device",
                                              "compute_units"};
  return names;
}

}  // namespace xrun::specs
