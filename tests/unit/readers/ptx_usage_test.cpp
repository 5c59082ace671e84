// What a kernel's PTX shows about its launch, and what is added to it for a race check.
#include "readers/ptx_usage.hpp"

#include <gtest/gtest.h>

#include "readers/cpp_signature.hpp"
#include "readers/ptx_races.hpp"

namespace xrun {
namespace {

TEST(PtxUsage, TellsTexturesFromSurfacesAndFromPlainNumbers) {
  const PtxKernel kernel{.text =
                             "\tld.param.u64 \t%rd1, [k_param_0];\n"
                             "\tld.param.u64 \t%rd12, [k_param_1];\n"
                             "\tld.param.u64 \t%rd2, [k_param_2];\n"
                             "\ttex.1d.v4.u32.s32 \t{%r1, %r2, %r3, %r4}, [%rd12, {%r5}];\n"
                             "\t@%p1 sust.b.2d.b32.trap \t[%rd2, {%r7, %r7}], {%r6};\n"};
  Signature signature{std::vector(3, Parameter{.bytes = 8})};
  add_ptx_usage(kernel, "k", signature);
  const auto& found = signature.parameters;
  EXPECT_EQ(found[0].image, std::nullopt);
  EXPECT_EQ(found[1].image, ImageKind::buffer);
  EXPECT_EQ(found[1].image_of_floats, false);
  EXPECT_EQ(found[2].image, ImageKind::plane);
  EXPECT_EQ(found[2].surface, true);
}

TEST(PtxUsage, ReadsBeforeEachAtomicThatMayBeInSharedMemory) {
  const std::string global = "atom.global.add.u32 %r1, [%rd1], 1;\n";
  EXPECT_EQ(with_races_exposed(global, WarpOrder::upwards), std::nullopt);
  EXPECT_EQ(with_races_exposed("@%p2 red.shared.add.u32 [%r3+4], 1;\n", WarpOrder::upwards),
            "{ .reg .b16 xrun_seen; @%p2 ld.volatile.shared.u8 xrun_seen, [%r3+4]; }\n"
            "@%p2 red.shared.add.u32 [%r3+4], 1;\n");
}

TEST(PtxUsage, LetsWarpsLeaveEachBarrierOfTheBlockInTurn) {
  EXPECT_FALSE(with_races_exposed("bar.warp.sync -1;\nbar.arrive 1, 64;", WarpOrder::upwards));
  for (const std::string barrier :
       {"\tbar.sync \t0;", "barrier.sync 0;", "bar.red.or.pred %p2, 0, %p1;", "{ bar.sync 0; }"}) {
    const std::string text = with_races_exposed(barrier, WarpOrder::upwards).value_or("");
    EXPECT_TRUE(text.starts_with(barrier + "\n{ .reg")) << barrier;
    EXPECT_NE(text, with_races_exposed(barrier, WarpOrder::downwards));
  }
}

TEST(CppSignature, HasTheSizesThatItsNameHolds) {
  // xrun_signature<void (*)(const float*, short), 8, 2>
  const auto found = read_cpp_signature("_Z14xrun_signatureIPFvPKfsEJLm8ELm2EEEvv").parameters;
  ASSERT_EQ(found.size(), 2U);
  EXPECT_EQ(found[0].kind, ParameterKind::pointer);
  EXPECT_EQ(found[0].type, "float");
  EXPECT_EQ(found[1].bytes, 2U);
}

}  // namespace
}  // namespace xrun
