// Notes what a program gives to NVRTC and gets from it. The dynamic linker loads this as an
// auditor, which also sees the functions that a program looks up by name. It then has a C library
// of its own, so it allocates nothing.
#include <fcntl.h>
#include <link.h>
#include <sys/uio.h>
#include <unistd.h>

#include <array>
#include <climits>
#include <cstdio>
#include <cstdlib>
#include <string_view>

#include "protocol/places.hpp"

namespace xrun::hooks {
namespace {

using Kind = CompileEntry::Kind;
using Texts = const char* const*;

std::array<char, PATH_MAX> log_path{};
// Of several copies of NVRTC only the first is watched, since a program belongs to one of them.
const std::uintptr_t* watched_library = nullptr;
int (*real_create)(void**, const char*, const char*, int, Texts, Texts) = nullptr;
int (*real_compile)(void*, int, Texts) = nullptr;
int (*real_cubin_size)(void*, std::size_t*) = nullptr;
int (*real_cubin)(void*, char*) = nullptr;
int (*real_ptx)(void*, char*) = nullptr;

// In one write, so that the entries of several threads do not mix.
void note(Kind kind, void* program, std::string_view bytes) {
  CompileEntry entry{kind, static_cast<std::uint64_t>(getpid()),
                     reinterpret_cast<std::uintptr_t>(program), bytes.size()};
  const std::array<iovec, 2> pieces{
      {{&entry, sizeof entry}, {const_cast<char*>(bytes.data()), bytes.size()}}};
  const int file = open(log_path.data(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (file < 0) return;
  [[maybe_unused]] const ssize_t written = writev(file, pieces.data(), pieces.size());
  close(file);
}

int create(void** program, const char* source, const char* name, int count, Texts headers,
           Texts names) {
  const int result = real_create(program, source, name, count, headers, names);
  if (result != 0) return result;
  note(Kind::source, *program, source);
  for (int index = 0; index < count; ++index) {
    note(Kind::header_name, *program, names[index]);
    note(Kind::header_text, *program, headers[index]);
  }
  return result;
}

int compile(void* program, int count, Texts options) {
  const int result = real_compile(program, count, options);
  for (int index = 0; result == 0 && index < count; ++index)
    note(Kind::option, program, options[index]);
  return result;
}

int get_cubin(void* program, char* cubin) {
  const int result = real_cubin(program, cubin);
  std::size_t size = 0;
  if (result == 0 && real_cubin_size != nullptr && real_cubin_size(program, &size) == 0)
    note(Kind::cubin, program, {cubin, size});
  return result;
}

int get_ptx(void* program, char* ptx) {
  const int result = real_ptx(program, ptx);
  if (result == 0) note(Kind::ptx, program, ptx);
  return result;
}

template <typename Function>
std::uintptr_t redirect(std::uintptr_t address, Function*& real, Function* own) {
  real = reinterpret_cast<Function*>(address);
  return reinterpret_cast<std::uintptr_t>(own);
}

std::uintptr_t bind(std::string_view name, std::uintptr_t address, const std::uintptr_t* library) {
  if (!name.starts_with("nvrtc")) return address;
  if (watched_library == nullptr) watched_library = library;
  if (library != watched_library) return address;
  if (name == "nvrtcCreateProgram") return redirect(address, real_create, create);
  if (name == "nvrtcCompileProgram") return redirect(address, real_compile, compile);
  if (name == "nvrtcGetCUBIN") return redirect(address, real_cubin, get_cubin);
  if (name == "nvrtcGetPTX") return redirect(address, real_ptx, get_ptx);
  if (name == "nvrtcGetCUBINSize")
    real_cubin_size = reinterpret_cast<decltype(real_cubin_size)>(address);
  return address;
}

}  // namespace
}  // namespace xrun::hooks

// NOLINTBEGIN(readability-*): the linker's declarations

extern "C" unsigned la_version(unsigned version) {
  using namespace xrun::hooks;
  const char* folder = std::getenv(save_variable);
  if (folder != nullptr)
    std::snprintf(log_path.data(), log_path.size(), "%s/%s", folder, compiles_file);
  return version < LAV_CURRENT ? version : LAV_CURRENT;
}

extern "C" unsigned la_objopen(link_map* library, Lmid_t /*space*/, std::uintptr_t* /*mark*/) {
  const bool is_nvrtc =
      std::string_view(library->l_name).find("libnvrtc") != std::string_view::npos;
  return is_nvrtc ? LA_FLG_BINDTO : LA_FLG_BINDFROM;
}

extern "C" std::uintptr_t la_symbind64(Elf64_Sym* symbol, unsigned /*index*/,
                                       std::uintptr_t* /*caller*/, std::uintptr_t* library,
                                       unsigned* /*flags*/, const char* name) {
  return xrun::hooks::bind(name, symbol->st_value, library);
}

// NOLINTEND(readability-*)
