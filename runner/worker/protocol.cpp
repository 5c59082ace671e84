// What the coordinator and its workers say to each other, as MessagePack.
#include "worker/protocol.hpp"

#include "expr/expression.hpp"
#include "store/fields.hpp"

namespace xrun {
namespace {

struct NoNames : expr::Scope {
  [[nodiscard]] std::optional<expr::Value> lookup(const std::string& /*name*/) const override {
    return {};
  }
};

// Results write an infinity or 2**64 as text, but a worker must get them as numbers.
Json exact(const expr::Value& value) {
  const Json plain = value;
  return plain.is_string() && value.is_number() ? Json::array({plain}) : plain;
}

expr::Value from_exact(const Json& json) {
  if (!json.is_array()) return json.get<expr::Value>();
  return expr::Expression::parse(json.at(0).get<std::string>()).evaluate(NoNames());
}

}  // namespace

void to_json(Json& json, const Formula& formula) {
  json = Json::array({formula.text, formula.place, Json::object()});
  for (const Setting& constant : formula.constants) json[2][constant.name] = exact(constant.value);
}

void from_json(const Json& json, Formula& formula) {
  formula = {.text = json.at(0), .place = json.at(1)};
  for (const auto& [name, value] : json.at(2).items())
    formula.constants.push_back({name, from_exact(value)});
}

void to_json(Json& json, const Fill& fill) {
  json = Json::array({fill.kind, fill.formula, fill.file, Json::array()});
  for (const expr::Value& value : fill.values) json[3].push_back(exact(value));
}

void from_json(const Json& json, Fill& fill) {
  fill = {.kind = json.at(0), .formula = json.at(1), .file = json.at(2)};
  for (const Json& value : json.at(3)) fill.values.push_back(from_exact(value));
}

XRUN_FIELDS(ElementType, scalar, lanes);
XRUN_FIELDS(Check, enabled, abs, rel, ulp, allow, count, any_order);
XRUN_FIELDS(Argument, name, access, type, value, count, fill, expected, check);
// A measuring worker gets builds, so it needs nothing of how they were made.
XRUN_FIELDS(Step, grid, block, arguments);
XRUN_FIELDS(Case, arguments, steps, seed);
XRUN_FIELDS(Timing, samples, cache, timeout_s, margin);

XRUN_FIELDS(BuildRequest, source, file_name, kernel, options, include_folders, constants, precision,
            max_registers, disassemble);
XRUN_FIELDS(Parameter, name, kind, type, bytes);
XRUN_FIELDS(Signature, parameters, passes_shared_and_constant);
XRUN_FIELDS(Build, outcome, message, log, options, warnings, binary, entry, symbols, signature,
            resources, assembly, ptx, code, code_kind);
XRUN_FIELDS(Inventory, devices, architectures, stand_in, problems);

XRUN_FIELDS(BuiltCase, subject, builds);
XRUN_FIELDS(Batch, group, timing, cases, has_baseline, timed, pairs, twin_file);
XRUN_FIELDS(BatchResult, rows, busy_us);
XRUN_FIELDS(Activity, suspect, limit_s);

XRUN_FIELDS(Discover, provider);
XRUN_FIELDS(FindArchitecture, provider, arch);
XRUN_FIELDS(Compile, target, request, timeout_s);
XRUN_FIELDS(OpenDevice, target);
XRUN_FIELDS(LoadSupport, build);
XRUN_FIELDS(Done, done);
XRUN_FIELDS(Refusal, message, fault);

namespace {

template <typename Message>
std::string encode_message(const Message& message) {
  std::string bytes(1, static_cast<char>(message.index()));
  Json::to_msgpack(std::visit([](const auto& body) { return Json(body); }, message), bytes);
  return bytes;
}

template <typename Message, std::size_t index = 0>
Message decode_message(std::string_view bytes) {
  if constexpr (index == std::variant_size_v<Message>) {
    throw std::invalid_argument("unknown message");
  } else {
    if (bytes.at(0) != static_cast<char>(index)) return decode_message<Message, index + 1>(bytes);
    return Json::from_msgpack(bytes.substr(1)).get<std::variant_alternative_t<index, Message>>();
  }
}

}  // namespace

std::string encode(const Request& request) { return encode_message(request); }
std::string encode(const Reply& reply) { return encode_message(reply); }
Request decode_request(std::string_view bytes) { return decode_message<Request>(bytes); }
Reply decode_reply(std::string_view bytes) { return decode_message<Reply>(bytes); }

}  // namespace xrun
