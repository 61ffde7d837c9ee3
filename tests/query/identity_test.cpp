#include "analysis/query/identity.hpp"

#include <gtest/gtest.h>

namespace glproof::query {
namespace {

std::string identify(const std::string& vendor, const std::string& renderer, const std::string& version) {
  const Identity identity = Identities().of({.vendor = vendor, .renderer = renderer, .version = version});
  return identity.vendor + " | " + identity.gpu + " | " + identity.driver;
}

TEST(Identity, GivesTheNamesThatPeopleUse) {
  EXPECT_EQ(identify("Qualcomm", "Adreno (TM) 640", "OpenGL ES 3.2 V@415.0 (GIT@5f7e8ed) (Date:12/09/19)"),
            "Qualcomm | Adreno 640 | V@415.0");
  EXPECT_EQ(identify("ARM", "Mali-G76", "OpenGL ES 3.2 v1.r26p0-01eac0.478dcdf9"), "Arm | Mali-G76 | r26p0");
  EXPECT_EQ(identify("X.Org", "AMD POLARIS11 (DRM 3.27.0, 4.19.28-1, LLVM 7.0.1)", "4.5 (Core Profile) Mesa 18.3.4"),
            "AMD | AMD POLARIS11 | Mesa 18.3.4");
  EXPECT_EQ(identify("nouveau", "Gallium 0.4 on NV92", "OpenGL ES 3.0 Mesa 12.1.0-devel"),
            "NVIDIA | NV92 | Mesa 12.1.0");
  EXPECT_EQ(identify("Tungsten Graphics, Inc", "Mesa DRI Intel(R) 945GM x86/MMX/SSE2", "OpenGL ES 2.0"),
            "Intel | Intel 945GM | Unnamed driver");
  EXPECT_EQ(identify("Broadcom", "V3D 4.2.14.0", "3.1 Mesa 24.2.8"), "Broadcom | V3D 4.2 | Mesa 24.2.8");
  EXPECT_EQ(identify("Google Inc. (ARM)", "ANGLE (ARM, Vulkan 1.3.260 (Mali-G710 (0xA8620000)), Mali-G710-46.0.0)",
                     "OpenGL ES 3.2.0 (ANGLE 2.1.1 git hash: 88143d171417)"),
            "Arm | Mali-G710 through ANGLE | ANGLE 2.1.1");
  EXPECT_EQ(identify("", "", ""), "Unknown vendor | Unknown GPU | Unnamed driver");
}

TEST(Identity, AVariantIsADriverOfItsOwn) {
  EXPECT_EQ(Identities().of({.version = "2.1 Mesa 22.3.6"}, {{"variant", "as GL 2.1"}}).driver,
            "Mesa 22.3.6, as GL 2.1");
}

TEST(Identity, AnEmulatorIsNotTheGpuThatItNames) {
  EXPECT_TRUE(identify("Google (NVIDIA Corporation)", "Android Emulator OpenGL ES Translator (GeForce GT 720M)", "")
                  .starts_with("Emulator |"));
}

}  // namespace
}  // namespace glproof::query
