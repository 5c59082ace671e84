// What the coordinator and its workers say to each other.
#include "worker/protocol.hpp"

#include "store/model_fields.hpp"
#include "worker/wire.hpp"

namespace xrun {

XRUN_FIELDS(Setting, name, value);
XRUN_FIELDS(PythonCode, folder, file, files, buffers, timeout_s);
XRUN_FIELDS(Formula, text, constants, place, python);
XRUN_FIELDS(Fill, kind, values, formula, file, whole_structs, key, bits);
XRUN_FIELDS(ElementType, scalar, lanes);
XRUN_FIELDS(Check, enabled, abs, rel, ulp, allow, count, any_order, python);
XRUN_FIELDS(Argument, name, access, type, value, count, shape, fill, expected, check, on_device,
            part, image, normalized, symbol, address, pointers, null_pointer, sampler, tensor_map);
// A measuring worker gets builds, so it needs nothing of how they were made.
XRUN_FIELDS(Step, geometry, arguments, host);
XRUN_FIELDS(Call, step, geometry, arguments);
XRUN_FIELDS(Case, id, arguments, steps, seed, repeated_calls, final_names);
XRUN_FIELDS(Timing, samples, cache, timeout_s, margin);

XRUN_FIELDS(BuildRequest, source, file_name, kernel, options, include_folders, constants, precision,
            max_registers, disassemble, compiler, host, link, warp_order);
XRUN_FIELDS(Parameter, name, kind, type, bytes, image, image_of_floats, surface);
XRUN_FIELDS(Signature, parameters, passes_shared_and_constant, needs_cooperative_launch,
            needs_cluster_size);
XRUN_FIELDS(Build, outcome, message, log, compiler, files_read, host, options, warnings, binary,
            entry, symbols, variables, max_block_threads, signature, resources, assembly, ptx, code,
            code_kind, seconds);
XRUN_FIELDS(Inventory, devices, architectures, stand_in, problems, has_unusable_gpu);

XRUN_FIELDS(BuiltCase, subject, builds, arrays_folder, work);
XRUN_FIELDS(Batch, group, timing, cases, has_baseline, has_rivals, try_unseen, beside_builds, timed,
            pairs, twin_file, beside_host_function, host_clock_reason, only_save, explores,
            cost_to_beat, spares_baseline, reads_power);
XRUN_FIELDS(Measurement, status, message, warnings, check, outputs, occupancy, samples_us, floor_us,
            sensors, core_wait, part, unseen_inputs, sanitized, host_time, host_clock_reason,
            input_digest, energy, limits);
XRUN_FIELDS(BatchResult, measurements, needs_quiet, busy_us);
XRUN_FIELDS(Activity, suspect, limit_s, occasion);

XRUN_FIELDS(Discover, provider);
XRUN_FIELDS(FindArchitecture, provider, arch);
XRUN_FIELDS(Compile, target, request, timeout_s);
XRUN_FIELDS(OpenDevice, target);
XRUN_FIELDS(LoadSupport, build, values);
XRUN_FIELDS(MakeSlowValues, batch);
XRUN_FIELDS(LaunchOnce, target, simulator, subject, builds, timeout_s, values);
XRUN_FIELDS(MeasureLimits, kernels);
XRUN_FIELDS(Done, problem, warning);
XRUN_FIELDS(Refusal, message, fault);

namespace {

template <typename Message>
std::string encode_message(const Message& message) {
  wire::Writer writer;
  writer.put(static_cast<std::uint8_t>(message.index()));
  std::visit([&](const auto& body) { writer.put(body); }, message);
  return writer.take();
}

template <typename Message, std::size_t index = 0>
Message decode_message(std::string_view bytes) {
  if constexpr (index == std::variant_size_v<Message>) {
    throw std::invalid_argument("unknown message");
  } else {
    if (bytes.at(0) != static_cast<char>(index)) return decode_message<Message, index + 1>(bytes);
    wire::Reader reader(bytes.substr(1));
    auto body = reader.get<std::variant_alternative_t<index, Message>>();
    reader.finish();
    return body;
  }
}

}  // namespace

std::string encode(const Request& request) { return encode_message(request); }
std::string encode(const Reply& reply) { return encode_message(reply); }
Request decode_request(std::string_view bytes) { return decode_message<Request>(bytes); }
Reply decode_reply(std::string_view bytes) { return decode_message<Reply>(bytes); }

}  // namespace xrun
