#pragma once

#include <string>

// From a driver's strings to short names.
namespace glproof::identity {

/// "Emulator" for a renderer that says that it is one.
std::string vendor_name(const std::string& vendor, const std::string& renderer);

/// Without trade marks, and without anything that an update of the driver, its compiler or the kernel changes.
std::string gpu_name(const std::string& renderer);

/// The release in a GL_VERSION string, without the hashes and dates that differ from one phone's build to the next.
std::string release_name(const std::string& version);

}  // namespace glproof::identity
