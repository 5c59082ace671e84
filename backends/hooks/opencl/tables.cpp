// The drivers' tables of functions, which the hook edits, and their entries as they were.
#include "opencl/tables.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstring>
#include <vector>

#include "support/launch_log.hpp"
#include "support/saving.hpp"
#include "support/system.hpp"

namespace xrun::hooks {
namespace {

struct EditedTable {
  const cl_icd_dispatch* place;
  cl_icd_dispatch original;
};
// It grows only while the loader starts, before the program has any object to call with.
using EditedTables = std::vector<EditedTable>;

// Every object of OpenCL starts with its table.
cl_icd_dispatch* table_of(const void* object) {
  return *static_cast<cl_icd_dispatch* const*>(object);
}

std::size_t table_bytes(cl_platform_id platform) {
  const std::string version =
      ask_text(table_of(platform)->clGetPlatformInfo, platform, CL_PLATFORM_VERSION);
  if (version >= "OpenCL 3") return offsetof(cl_icd_dispatch, clSetContextDestructorCallback);
  if (version >= "OpenCL 2.1") return offsetof(cl_icd_dispatch, clCreateProgramWithIL);
  if (version >= "OpenCL 2") return offsetof(cl_icd_dispatch, clGetKernelSubGroupInfoKHR);
  return offsetof(cl_icd_dispatch, clCreateFromGLTexture);
}

bool make_writable(void* place, std::size_t bytes) {
  const auto address = reinterpret_cast<std::uintptr_t>(place);
  const std::uintptr_t into_page = address % static_cast<std::uintptr_t>(getpagesize());
  return mprotect(reinterpret_cast<void*>(address - into_page), into_page + bytes,
                  PROT_READ | PROT_WRITE) == 0;
}

}  // namespace

const cl_icd_dispatch& driver_of(const void* object) {
  const auto& tables = lasting<EditedTables>();
  // A null object is the program's mistake, and any driver says so.
  if (object == nullptr) return tables.front().original;
  for (const EditedTable& table : tables) {
    if (table.place == table_of(object)) return table.original;
  }
  return *table_of(object);
}

void edit_table_of(cl_platform_id platform) {
  cl_icd_dispatch* table = table_of(platform);
  if (&driver_of(platform) != table) return;
  const std::size_t bytes = table_bytes(platform);
  if (!make_writable(table, bytes)) {
    LaunchLog().report_problem("the OpenCL driver " +
                               ask_text(table->clGetPlatformInfo, platform, CL_PLATFORM_NAME) +
                               " does not let its calls be watched");
    return;
  }
  EditedTable& edited = lasting<EditedTables>().emplace_back(EditedTable{table, {}});
  std::memcpy(&edited.original, table, bytes);
  // A mark in this unused entry would tell a newer loader to go around the table.
  table->clGetPlatformIDs = nullptr;
  const TableEditor editor(*table, bytes);
  watch_launches(editor);
  watch_queues(editor);
  watch_programs(editor);
  if (is_saving()) watch_arguments(editor);
}

}  // namespace xrun::hooks
