// ELF files, AMD's note and Intel's zebin, whole and damaged.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "made_elf.hpp"
#include "readers/amd_note.hpp"
#include "readers/amd_occupancy.hpp"
#include "readers/elf.hpp"
#include "readers/zebin.hpp"

namespace xrun::made {
namespace {

std::string note_section(const std::string& content) {
  return bytes_of(Elf64_Nhdr{7, static_cast<Elf64_Word>(content.size()), 32}) +
         std::string("AMDGPU\0\0", 8) + content;
}

std::string amd_object(const char* changes = "{}",
                       const std::vector<Function>& functions = {{"k", 396}}) {
  auto kernel = nlohmann::json::parse(R"({
    ".name": "k", ".vgpr_count": 70, ".sgpr_count": 39, ".vgpr_spill_count": 0,
    ".sgpr_spill_count": 0, ".private_segment_fixed_size": 260, ".group_segment_fixed_size": 1024,
    ".wavefront_size": 64, ".max_flat_workgroup_size": 256, ".uses_dynamic_stack": false,
    ".args": [{".name": "x", ".type_name": "float4*", ".value_kind": "global_buffer", ".size": 8},
              {".name": "t", ".type_name": "int*", ".value_kind": "dynamic_shared_pointer"},
              {".name": "n", ".type_name": "uint", ".value_kind": "by_value", ".size": 4},
              {".value_kind": "hidden_global_offset_x", ".size": 8}]})");
  kernel.merge_patch(nlohmann::json::parse(changes));
  nlohmann::json note;
  note["amdhsa.kernels"].push_back(kernel);
  std::string packed;
  nlohmann::json::to_msgpack(note, packed);
  return elf({{".note", note_section(packed)}}, functions);
}

Resources amd_figures(const char* changes = "{}") {
  return read_amd_kernels(amd_object(changes)).at("k").resources;
}

std::string zebin(const std::string& buffers = "[]", const std::string& table = "1234") {
  const std::string info = R"(
kernels:
  - name: k
    execution_env: {grf_count: 128, simd_size: 16, slm_size: 2048}
    per_thread_memory_buffers: )" +
                           buffers + R"(
  - name: Intel_Symbol_Table_Void_Program
kernels_misc_info:
  - name: k
    args_info:
      - {index: 0, name: x, address_qualifier: __global, type_name: 'float4*;8'}
      - {index: 1, name: t, address_qualifier: __local, type_name: 'int*;8'}
      - {index: 2, name: n, address_qualifier: __private, type_name: 'uint;4'}
)";
  return elf({{".ze_info", info}, {".text.k", std::string(64, 'c')}, {".data.const", table}},
             {{"k", 48}});
}

Resources intel_figures(const std::string& buffers) {
  return read_zebin_kernels(zebin(buffers)).at("k").resources;
}

TEST(Elf, GivesSectionsAndSymbolsOrNothing) {
  const std::string file = elf({{".text", "code"}}, {{"k", 4}});
  const ElfSections sections = read_elf_sections(file);
  EXPECT_EQ(section_content(sections, ".text"), "code");
  EXPECT_EQ(section_content(sections, ".data"), "");
  EXPECT_EQ(read_elf_symbols(sections).at(0).name, "k");
  for (std::size_t size = 0; size < file.size(); ++size) {
    EXPECT_TRUE(read_elf_sections(file.substr(0, size)).empty()) << size;
  }
}

TEST(AmdNote, GivesTheFiguresThatMeanTheSameAndKeepsTheRest) {
  const Resources used = amd_figures();
  EXPECT_EQ(used.registers, 70);
  EXPECT_EQ(used.stack_bytes, 260);
  EXPECT_EQ(used.shared_bytes, 1024);
  EXPECT_EQ(used.code_bytes, 396);
  EXPECT_EQ(used.spills, false);
  EXPECT_EQ(used.vendor.at("sgpr_count"), 39);
  const Resources spilling = amd_figures(R"({".vgpr_spill_count": 5})");
  EXPECT_EQ(spilling.spills, true);
  EXPECT_FALSE(spilling.spill_bytes);
}

TEST(AmdNote, LeavesUnknownWhatItCannotTell) {
  EXPECT_FALSE(amd_figures(R"({".uses_dynamic_stack": true})").stack_bytes);
  EXPECT_FALSE(amd_figures(R"({".vgpr_count": -1})").registers);
  EXPECT_FALSE(amd_figures(R"({".vgpr_count": "70"})").registers);
  EXPECT_FALSE(amd_figures(R"({".sgpr_spill_count": null})").spills);
  const Resources calling =
      read_amd_kernels(amd_object("{}", {{"k", 8}, {"helper", 8}})).at("k").resources;
  EXPECT_FALSE(calling.spills);
  EXPECT_FALSE(calling.code_bytes);
}

double amd_share(std::string_view chip, const Resources& used, int block, int shared) {
  return amd_occupancy(chip, used, block, shared).value_or(Occupancy()).share;
}

TEST(AmdOccupancy, NamesItsLimit) {
  const auto limit_with = [](int shared) {
    return amd_occupancy("gfx90a", amd_figures(), 256, shared).value_or(Occupancy()).limit;
  };
  EXPECT_EQ(limit_with(0), OccupancyLimit::registers);
  EXPECT_EQ(limit_with(31 << 10), OccupancyLimit::shared_memory);
}

TEST(AmdOccupancy, IsBoundByRegistersLocalMemoryAndWholeGroups) {
  // 70 registers take 72 of 512, so 7 of a SIMD's 8 waves fit.
  EXPECT_EQ(amd_share("gfx90a", amd_figures(), 256, 0), 7.0 / 8);
  EXPECT_EQ(amd_share("gfx90a", amd_figures(), 192, 0), 27.0 / 32);
  EXPECT_EQ(amd_share("gfx906", amd_figures(), 256, 0), 3.0 / 10);
  EXPECT_EQ(amd_share("gfx90a", amd_figures(), 256, 31 << 10), 2.0 / 8);
  EXPECT_EQ(amd_share("gfx906", amd_figures(R"({".vgpr_count": 8, ".sgpr_count": 96})"), 64, 0),
            0.8);
  EXPECT_EQ(
      amd_share("gfx1100", amd_figures(R"({".vgpr_count": 100, ".wavefront_size": 32})"), 64, 0),
      0.75);
  EXPECT_FALSE(amd_occupancy("gfx90a", amd_figures(), 512, 0));
  EXPECT_FALSE(amd_occupancy("gfx90", amd_figures(), 64, 0));
  EXPECT_FALSE(amd_occupancy("gfx90a", {}, 64, 0));
}

TEST(Zebin, GivesTheFiguresThatMeanTheSameAndKeepsTheRest) {
  EXPECT_EQ(read_zebin_kernels(zebin()).size(), 1U);
  const Resources used = intel_figures("[{usage: private_space, size: 256, is_simt_thread: true}]");
  EXPECT_FALSE(used.registers);
  EXPECT_EQ(used.stack_bytes, 256);
  EXPECT_EQ(used.shared_bytes, 2048);
  EXPECT_EQ(used.code_bytes, 48);
  EXPECT_EQ(used.spills, false);
  EXPECT_EQ(used.vendor.at("simd_size"), 16);
}

TEST(Zebin, KeepsAHardwareThreadsScratchOutOfTheStack) {
  const Resources spilling = intel_figures("[{usage: spill_fill_space, size: 4096}]");
  EXPECT_EQ(spilling.spills, true);
  EXPECT_EQ(spilling.vendor.at("scratch_bytes"), 4096);
  EXPECT_FALSE(spilling.stack_bytes);
  EXPECT_FALSE(intel_figures("[{usage: single_space, size: 8192}]").spills);
  EXPECT_FALSE(
      intel_figures("[{usage: private_space, size: 2x, is_simt_thread: true}]").stack_bytes);
}

TEST(Zebin, CodeCoversConstants) {
  EXPECT_NE(read_zebin_kernels(zebin()).at("k").code,
            read_zebin_kernels(zebin("[]", "1235")).at("k").code);
}

TEST(Binaries, GiveTheSameSignature) {
  for (const BinaryKernels& kernels :
       {read_amd_kernels(amd_object()), read_zebin_kernels(zebin())}) {
    const auto parameters = kernels.at("k").signature.value_or(Signature()).parameters;
    ASSERT_EQ(parameters.size(), 3U);
    EXPECT_EQ(parameters[0].kind, ParameterKind::pointer);
    EXPECT_EQ(parameters[0].type, "float4");
    EXPECT_EQ(parameters[1].kind, ParameterKind::shared);
    EXPECT_EQ(parameters[2].name, "n");
    EXPECT_EQ(parameters[2].bytes, 4U);
  }
}

TEST(Binaries, AreToldApartByContent) {
  EXPECT_TRUE(read_amd_kernels(zebin()).empty());
  EXPECT_TRUE(read_zebin_kernels(amd_object()).empty());
  EXPECT_TRUE(read_zebin_kernels(".version 8.0").empty());
}

TEST(Binaries, SurviveDamageToAnyByteAndEndlessNesting) {
  for (const std::string& whole : {amd_object(), zebin()}) {
    for (std::size_t at = 0; at < whole.size(); ++at) {
      std::string damaged = whole;
      damaged[at] = static_cast<char>(~damaged[at]);
      EXPECT_LE(read_amd_kernels(damaged).size() + read_zebin_kernels(damaged).size(), 2U);
    }
  }
  EXPECT_TRUE(
      read_amd_kernels(elf({{".note", note_section(std::string(1U << 20U, '\x91'))}})).empty());
  EXPECT_TRUE(read_zebin_kernels(elf({{".ze_info", std::string(10000, '[')}})).empty());
}

}  // namespace
}  // namespace xrun::made
