// The C++ that goes around a user's host function, so that xrun can call it whatever its
// parameters.
#pragma once

namespace xrun {

// It comes before the user's defines, which may have any name, and it compiles as C++11.
constexpr const char* host_wrapper = R"(#line 1 "xrun's wrapper"
#include <exception>
#include <string>
#include <type_traits>
struct CUstream_st;
struct cublasContext;
#define XRUN_EXPORT extern "C" __attribute__((visibility("default")))

namespace xrun_host {

// Its mangled name tells xrun the parameters.
template <class Function, unsigned long... Sizes> __attribute__((noinline)) void xrun_signature() {}

static std::string& problem() { static std::string text; return text; }
static bool has_own_stream;
static void (*cleanup)();

template <class T, bool = std::is_same<T, cublasContext*>::value> struct Value {
  static T& at(void* place) { return *static_cast<T*>(place); }
};
template <class Handle> struct Value<Handle, true> {
  static Handle& at(void* stream) {
    static Handle handle;
    if (!handle) {
      if (cublasCreate_v2(&handle) != 0) throw "cuBLAS cannot start";
      cleanup = [] { cublasDestroy_v2(handle); };
      cublasSetStream_v2(handle, *static_cast<CUstream_st**>(stream));
    }
    return handle;
  }
};

// `call(), Status()` gives the call's status if it returns one, and 0 if it returns anything else.
struct Status { long long code; };
template <class Code>
typename std::enable_if<std::is_enum<Code>::value, Status>::type operator,(Code code, Status) {
  return {static_cast<long long>(code)};
}
#ifndef __CUDACC__
template <class Code>
typename std::enable_if<std::is_same<Code, int>::value, Status>::type operator,(Code code, Status) {
  return {code < 0 ? code : 0};
}
#endif

template <int... Index> struct Indices {};
template <int Count, int... Index> struct Counted : Counted<Count - 1, Count - 1, Index...> {};
template <int... Index> struct Counted<0, Index...> : Indices<Index...> {};

template <class Result, class... Parameter, int... Index>
Status apply(Result (*function)(Parameter...), void** values, Indices<Index...>) {
  return function(Value<typename std::decay<Parameter>::type>::at(values[Index])...), Status();
}

template <class Result, class... Parameter>
const char* call(Result (*function)(Parameter...), void** values) {
  void (*volatile keep)() = &xrun_signature<void (*)(typename std::decay<Parameter>::type...),
                                            sizeof(typename std::decay<Parameter>::type)...>;
  (void)keep;
  problem().clear();
  try {
    const Status status = xrun_host::apply(function, values, Counted<sizeof...(Parameter)>());
    if (status.code != 0) problem() = "returned the error code " + std::to_string(status.code);
  } catch (const std::exception& error) {
    problem() = std::string("threw an exception: ") + error.what();
  } catch (const char* error) {
    problem() = std::string("threw an exception: ") + error;
  } catch (...) {
    problem() = "threw an exception";
  }
#ifdef __CUDACC__
  if (const cudaError_t error = cudaGetLastError())
    problem() = std::string("left a CUDA error: ") + cudaGetErrorString(error);
#endif
  return problem().empty() ? nullptr : problem().c_str();
}

}  // namespace xrun_host

// The linker sends the user's calls here. Other CUDA streams are ordered with the default one.
#ifdef __CUDACC__
#define XRUN_WATCH(Result, name, parameters, arguments)              \
  extern "C" Result __real_##name parameters;                        \
  extern "C" Result __wrap_##name parameters {                       \
    if (flags & 1) xrun_host::has_own_stream = true;                \
    return __real_##name arguments;                                  \
  }
XRUN_WATCH(int, cudaStreamCreateWithFlags, (void* stream, unsigned flags), (stream, flags))
XRUN_WATCH(int, cudaStreamCreateWithPriority, (void* stream, unsigned flags, int rank), (stream, flags, rank))
XRUN_WATCH(int, cuStreamCreate, (void* stream, unsigned flags), (stream, flags))
XRUN_WATCH(int, cuStreamCreateWithPriority, (void* stream, unsigned flags, int rank), (stream, flags, rank))
#endif

XRUN_EXPORT bool xrun_has_own_stream() { return xrun_host::has_own_stream; }
XRUN_EXPORT void xrun_close() { if (xrun_host::cleanup) xrun_host::cleanup(); }
)";

}  // namespace xrun
