// The names by which a listing shows a kernel, and by which --kernel finds it.
#include "readers/kernel_names.hpp"

#include <gtest/gtest.h>

namespace xrun {
namespace {

constexpr const char* shift_symbol = "_ZN4demo5shiftIfLi5EEEvPKT_S3_PS1_";

TEST(KernelNames, ASourceNameHasNoResultAndNoParameters) {
  EXPECT_EQ(source_name(shift_symbol), "demo::shift<float, 5>");
  EXPECT_EQ(source_name("_ZN12_GLOBAL__N_16hiddenEPFviE"), "hidden");
  EXPECT_EQ(source_name("_Z1kIiENSt9enable_ifILb1EvE4typeET_"), "k<int>");
  EXPECT_EQ(source_name("f"), "f");
  EXPECT_EQ(source_name("_Zbroken"), "_Zbroken");
}

TEST(KernelNames, NamespacesAndTemplateArgumentsMayBeLeftOut) {
  for (const char* name : {shift_symbol, "shift", "demo::shift", "shift<float,5>"})
    EXPECT_TRUE(names_kernel(name, shift_symbol)) << name;
  for (const char* name : {"hift", "demo", "other::shift", "shift<float, 6>"})
    EXPECT_FALSE(names_kernel(name, shift_symbol)) << name;
}

TEST(KernelNames, ShortNamesTellLongInstancesApart) {
  const std::string start = "_ZN4demo5scaleI42a_type_with_a_name_that_is_too_long_to_useLi";
  const std::string first = start + "1EEEvv";
  const std::string second = start + "2EEEvv";
  EXPECT_TRUE(short_name(first).starts_with("scale<...>#")) << short_name(first);
  EXPECT_TRUE(names_kernel(short_name(first), first));
  EXPECT_FALSE(names_kernel(short_name(first), second));
  EXPECT_EQ(short_name(shift_symbol), "demo::shift<float, 5>");
}

}  // namespace
}  // namespace xrun
