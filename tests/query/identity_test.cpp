#include "analysis/identity/identity.hpp"

#include <gtest/gtest.h>

namespace glproof::identity {
namespace {

std::string names(const std::string& vendor, const std::string& renderer, const std::string& version = "") {
  const Identity who = identify({}, {.vendor = vendor, .renderer = renderer, .version = version});
  return who.gpu.vendor + " | " + who.gpu.name + " | " + who.driver_name();
}

TEST(Identity, GivesTheNamesThatPeopleUse) {
  EXPECT_EQ(names("Qualcomm", "Adreno (TM) 640", "OpenGL ES 3.2 V@415.0 (GIT@5f7e8ed) (Date:12/09/19)"),
            "Qualcomm | Adreno 640 | V@415.0");
  EXPECT_EQ(names("ARM", "Mali-G76", "OpenGL ES 3.2 v1.r26p0-01eac0.478dcdf9"), "Arm | Mali-G76 | r26p0");
  EXPECT_EQ(names("X.Org", "AMD POLARIS11 (DRM 3.27.0, 4.19.28-1, LLVM 7.0.1)", "4.5 (Core Profile) Mesa 18.3.4"),
            "AMD | AMD POLARIS11 | Mesa 18.3.4");
  EXPECT_EQ(names("nouveau", "Gallium 0.4 on NV92", "OpenGL ES 3.0 Mesa 12.1.0-devel"), "NVIDIA | NV92 | Mesa 12.1.0");
  EXPECT_EQ(names("Tungsten Graphics, Inc", "Mesa DRI Intel(R) 945GM x86/MMX/SSE2", "OpenGL ES 2.0"),
            "Intel | Intel 945GM | Unnamed driver");
  EXPECT_EQ(names("Broadcom", "V3D 4.2.14.0", "3.1 Mesa 24.2.8"), "Broadcom | V3D 4.2 | Mesa 24.2.8");
  EXPECT_EQ(names("Google Inc. (ARM)", "ANGLE (ARM, Vulkan 1.3.260 (Mali-G710 (0xA8620000)), Mali-G710-46.0.0)",
                  "OpenGL ES 3.2.0 (ANGLE 2.1.1 git hash: 88143d171417)"),
            "Arm | Mali-G710 through ANGLE | ANGLE 2.1.1");
  EXPECT_EQ(names("", "", ""), "Unknown vendor | Unknown GPU | Unnamed driver");
}

TEST(Identity, AVariantIsADriverOfItsOwn) {
  EXPECT_EQ(identify({.labels = {{"variant", "as GL 2.1"}}}, {.version = "2.1 Mesa 22.3.6"}).driver_name(),
            "Mesa 22.3.6, as GL 2.1");
}

TEST(Identity, OutlivesUpdatesOfTheDriver) {
  EXPECT_EQ(names("AMD", "AMD Radeon RX 6700 XT (navi22, LLVM 15.0.7, DRM 3.49, 6.2.0-39-generic)"),
            names("AMD", "AMD Radeon RX 6700 XT (radeonsi, navi22, ACO, DRM 3.61, 6.14.2-generic)"));
  EXPECT_EQ(names("X.Org", "Radeon RX 560 Series (POLARIS11, DRM 3.27.0, 4.19.0, LLVM 7.0.1)"),
            names("AMD", "AMD Radeon RX 560 Series (polaris11, LLVM 15.0.6, DRM 3.49, 6.1.0)"));
  EXPECT_EQ(names("Intel Open Source Technology Center", "Mesa DRI Intel(R) HD Graphics 520 (Skylake GT2) "),
            names("Intel", "Mesa Intel(R) HD Graphics 520 (SKL GT2)"));
  EXPECT_EQ(names("Collabora Ltd", "zink (NVIDIA GeForce RTX 3060)"),
            names("Mesa", "zink Vulkan 1.3(NVIDIA GeForce RTX 3060 (NVIDIA_PROPRIETARY))"));
  EXPECT_EQ(names("Mesa/X.org", "Other"), names("Mesa", "Other"));
  EXPECT_NE(names("AMD", "AMD Radeon Graphics (renoir, LLVM 15.0.7, DRM 3.49, 6.2.0)"),
            names("AMD", "AMD Radeon Graphics (radeonsi, rembrandt, ACO, DRM 3.61, 6.14.2)"));
}

TEST(Identity, OnX86OnlySomePhoneGpusAreReal) {
  const auto is_hardware = [](const std::string& arch, const std::string& renderer) {
    return identify({.system = {.os = "Android 9", .arch = arch}}, {.renderer = renderer}).gpu.is_hardware();
  };
  EXPECT_FALSE(is_hardware("i686", "Adreno (TM) 640"));
  EXPECT_FALSE(is_hardware("x86_64", "Mali-T830"));
  EXPECT_TRUE(is_hardware("aarch64", "Adreno (TM) 640"));
  for (const char* tablet : {"Mali-450 MP4", "PowerVR Rogue G6430", "Intel(R) HD Graphics for BayTrail"}) {
    EXPECT_TRUE(is_hardware("i686", tablet)) << tablet;
  }
}

TEST(Identity, AnEmulatorIsNotTheGpuThatItNames) {
  EXPECT_TRUE(names("Google (NVIDIA Corporation)", "Android Emulator OpenGL ES Translator (GeForce GT 720M)", "")
                  .starts_with("Emulator |"));
}

}  // namespace
}  // namespace glproof::identity
