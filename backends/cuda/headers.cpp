// Stand-ins for the ordinary headers that nvcc has and NVRTC lacks.
#include "cuda/headers.hpp"

#include <fmt/format.h>

#include <climits>
#include <limits>
#include <map>

#include "common/files.hpp"
#include "common/text.hpp"

namespace xrun::cuda {
namespace {

// A missing macro is no error in an #if, which would then silently take its other side. So the
// headers also have those that device code only tests.
std::string macros(std::initializer_list<std::string_view> definitions) {
  std::string text;
  for (const std::string_view definition : definitions) {
    text += fmt::format("#ifndef {}\n#define {}\n#endif\n",
                        definition.substr(0, definition.find(' ')), definition);
  }
  return text;
}

std::string integer_header() {
  // 64 bits are `long long`, as libcu++ declares them under NVRTC, so that both can be included.
  std::string text = "typedef long long intptr_t; typedef unsigned long long uintptr_t;\n";
  text += "namespace std { using ::intptr_t; using ::uintptr_t; }\n";
  for (const auto& [bits, type] :
       {std::pair{8U, "char"}, {16U, "short"}, {32U, "int"}, {64U, "long long"}}) {
    const std::uint64_t all_ones = ~std::uint64_t{0} >> (64 - bits);
    const std::string suffix = bits == 64 ? "LL" : "";
    text +=
        fmt::format(R"(typedef signed {1} int{0}_t;
typedef unsigned {1} uint{0}_t;
namespace std {{ using ::int{0}_t; using ::uint{0}_t; }}
#ifndef INT{0}_MAX
#define INT{0}_MAX {2}{4}
#define INT{0}_MIN (-INT{0}_MAX - 1)
#define UINT{0}_MAX {3}{5}
#endif
#ifndef INT{0}_C
#define INT{0}_C(value) value{6}{4}
#define UINT{0}_C(value) value{7}{5}
#endif
)",
                    bits, type, all_ones >> 1U, all_ones, suffix, bits >= 32 ? "U" + suffix : "",
                    bits == 64 ? "##" : "", bits >= 32 ? "##" : "");
  }
  return text +
         macros({"SIZE_MAX (~0UL)", "INTPTR_MIN INT64_MIN", "INTPTR_MAX INT64_MAX",
                 "UINTPTR_MAX UINT64_MAX", "INTMAX_MIN INT64_MIN", "INTMAX_MAX INT64_MAX",
                 "UINTMAX_MAX UINT64_MAX", "PTRDIFF_MIN INT64_MIN", "PTRDIFF_MAX INT64_MAX"});
}

template <typename Float>
std::string float_macros(std::string_view prefix, std::string_view suffix) {
  using Limits = std::numeric_limits<Float>;
  std::string text;
  for (const auto& [name, value] : {std::pair{"MAX", Limits::max()},
                                    {"MIN", Limits::min()},
                                    {"TRUE_MIN", Limits::denorm_min()},
                                    {"EPSILON", Limits::epsilon()}})
    text += macros({fmt::format("{}_{} {:a}{}", prefix, name, double{value}, suffix)});
  for (const auto& [name, value] : {std::pair{"MANT_DIG", Limits::digits},
                                    {"DIG", Limits::digits10},
                                    {"DECIMAL_DIG", Limits::max_digits10},
                                    {"MIN_EXP", Limits::min_exponent},
                                    {"MAX_EXP", Limits::max_exponent},
                                    {"MIN_10_EXP", Limits::min_exponent10},
                                    {"MAX_10_EXP", Limits::max_exponent10},
                                    {"HAS_SUBNORM", 1}})
    text += macros({fmt::format("{}_{} ({})", prefix, name, value)});
  return text;
}

std::string in_std(std::string_view names) {
  std::string text = "namespace std {";
  for (const std::string_view name : split(names, ' ')) text += fmt::format(" using ::{};", name);
  return text + " }\n";
}

// libcu++ has the standard library's device-safe parts under another namespace.
std::string from_libcudacxx(std::string_view header) {
  return fmt::format("#include <cuda/std/{}>\nnamespace std {{ using namespace ::cuda::std; }}\n",
                     header);
}

std::string block_and_warp_cub() {
  // Before 12.9 this one takes in Thrust's host code if one of the others was read before it.
  std::string text = "#include <cub/block/block_load.cuh>\n";
  for (const std::string_view part :
       split("block/block_adjacent_difference block/block_discontinuity block/block_exchange "
             "block/block_histogram block/block_merge_sort block/block_radix_sort "
             "block/block_reduce block/block_scan block/block_store warp/warp_exchange "
             "warp/warp_load warp/warp_reduce warp/warp_scan warp/warp_store",
             ' ')) {
    text += fmt::format("#include <cub/{}.cuh>\n", part);
  }
  return text;
}

std::map<std::string, std::string> make_headers() {
  std::map<std::string, std::string> headers;
  const auto add = [&](std::string_view names, const std::string& text) {
    const auto all = split(names, ' ');
    headers.emplace(all[0], "#pragma once\n" + text);
    for (std::size_t i = 1; i < all.size(); ++i) {
      headers.emplace(all[i], fmt::format("#include <{}>\n", all[0]));
    }
  };
  add("stdint.h cstdint inttypes.h cinttypes", integer_header());
  add("float.h cfloat", macros({"FLT_RADIX 2", "FLT_EVAL_METHOD 0"}) +
                            float_macros<float>("FLT", "f") + float_macros<double>("DBL", ""));
  add("limits.h climits",
      macros({"CHAR_BIT 8", "SCHAR_MAX 127", "SCHAR_MIN (-128)", "UCHAR_MAX 255", "SHRT_MAX 32767",
              "SHRT_MIN (-32768)", "USHRT_MAX 65535", "INT_MAX 0x7fffffff",
              "INT_MIN (-INT_MAX - 1)", "UINT_MAX 0xffffffffU", "LONG_MAX 0x7fffffffffffffffL",
              "LONG_MIN (-LONG_MAX - 1)", "ULONG_MAX (~0UL)", "LLONG_MAX 0x7fffffffffffffffLL",
              "LLONG_MIN (-LLONG_MAX - 1)", "ULLONG_MAX (~0ULL)"}) +
          macros({fmt::format("CHAR_MIN ({})", CHAR_MIN), fmt::format("CHAR_MAX {}", CHAR_MAX),
                  "__WORDSIZE 64"}));
  add("math.h cmath",
      in_std("abs fabs sqrt cbrt exp exp2 expm1 log log2 log10 log1p pow sin cos tan asin acos "
             "atan atan2 sinh cosh tanh erf floor ceil round trunc rint fmod fmin fmax fma hypot "
             "copysign isnan isinf isfinite"));
  add("stddef.h cstddef", in_std("size_t ptrdiff_t"));
  add("stdlib.h cstdlib", "#include <stddef.h>\n" + macros({"RAND_MAX 0x7fffffff"}));
  add("cuda.h", macros({"CUDA_VERSION CUDART_VERSION"}));
  add("stdio.h cstdio", in_std("printf"));
  add("string.h cstring", in_std("memcpy memset"));
  // NVRTC declares the device side of these by itself.
  add("cuda_runtime.h cuda_runtime_api.h device_launch_parameters.h stdbool.h "
      "device_functions.h math_functions.h",
      "");
  // NVRTC's own assert is defined before the spec's NDEBUG is.
  add("assert.h cassert", "#ifdef NDEBUG\n#undef assert\n#define assert(test) ((void)0)\n#endif\n");
  for (const char* name : {"type_traits", "limits", "utility", "array", "tuple"}) {
    add(name, from_libcudacxx(name));
  }
  // Only host functions can use these, and those are left out.
  add("iostream algorithm chrono ctime fstream functional iomanip map memory numeric random "
      "sstream "
      "stdexcept string vector time.h unistd.h sys/time.h cuda_profiler_api.h",
      "namespace std {}\n");
  // The whole of CUB has host code, which NVRTC refuses.
  add("cub/cub.cuh", block_and_warp_cub());
  return headers;
}

}  // namespace

fs::path stand_in_folder(const fs::path& scratch) {
  fs::path folder = scratch / "include";
  if (fs::exists(folder)) return folder;
  for (const auto& [name, text] : make_headers()) {
    make_folders((folder / name).parent_path());
    write_file(folder / name, fmt::format("#line 1 \"<{}>\"\n{}", name, text));
  }
  return folder;
}

std::string includes_missed_in(std::string_view log) {
  std::string tensor_map = contains(log, "identifier \"CUtensorMap\" is undefined")
                               ? "typedef struct alignas(64) CUtensorMap_st { unsigned long "
                                 "long opaque[16]; } CUtensorMap;\n"
                               : "";
  for (const std::string_view start :
       split("int8_t int16_t int32_t int64_t intptr_t uint8_t uint16_t uint32_t uint64_t uintptr_t "
             "INT8_ INT16_ INT32_ INT64_ UINT8_ UINT16_ UINT32_ UINT64_ SIZE_MAX FLT_ DBL_",
             ' ')) {
    if (contains(log, fmt::format("error: identifier \"{}", start))) {
      return tensor_map + "#include <stdint.h>\n#include <float.h>\n";
    }
  }
  return tensor_map;
}

// NVRTC has no built-in for these constants before 12.3. A division gives them there, but only in a
// constant: inside a kernel it would be done at run time. Its 0 / 0 has the sign bit set.
const char* const implicit_declarations = R"(
#if __CUDACC_VER_MAJOR__ * 100 + __CUDACC_VER_MINOR__ >= 1203
#define INFINITY __builtin_bit_cast(float, 0x7f800000)
#define NAN __builtin_bit_cast(float, 0x7fc00000)
#define HUGE_VAL __builtin_bit_cast(double, 0x7ff0000000000000LL)
#else
struct xrun_numbers { static constexpr float infinity = 1.0f / 0.0f, not_a_number = -(0.0f / 0.0f); };
#define INFINITY (+xrun_numbers::infinity)
#define NAN (+xrun_numbers::not_a_number)
#define HUGE_VAL ((double)xrun_numbers::infinity)
#endif
#define HUGE_VALF INFINITY
#define M_E 2.718281828459045
#define M_LN2 0.6931471805599453
#define M_LN10 2.302585092994046
#define M_LOG10E 0.4342944819032518
#define M_LOG2E 1.4426950408889634
#define M_PI 3.141592653589793
#define M_PI_2 1.5707963267948966
#define M_PI_4 0.7853981633974483
#define M_1_PI 0.3183098861837907
#define M_2_PI 0.6366197723675814
#define M_2_SQRTPI 1.1283791670955126
#define M_SQRT2 1.4142135623730951
#define M_SQRT1_2 0.7071067811865476
#define RAND_MAX 0x7fffffff
#ifndef __BYTE_ORDER__
#define __ORDER_LITTLE_ENDIAN__ 1234
#define __ORDER_BIG_ENDIAN__ 4321
#define __BYTE_ORDER__ __ORDER_LITTLE_ENDIAN__
#endif
typedef unsigned int uint;
typedef unsigned short ushort;
typedef unsigned long ulong;
#include <limits.h>
)";

}  // namespace xrun::cuda
