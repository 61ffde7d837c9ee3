#pragma once

#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "core/report/report.hpp"
#include "host/native/system/files.hpp"

namespace glproof::test {

/// A file of the repository.
std::filesystem::path source_path(const std::filesystem::path& relative);

/// A built executable, such as "glproof".
std::string binary(const std::string& name);

struct Folder : TemporaryFolder {
  std::string operator/(const std::string& name) const { return path() / name; }
};

using Words = std::vector<std::string>;
using Environment = std::map<std::string, std::string>;

struct Outcome {
  int status;
  std::string out, err;
};

/// Runs a program to its end, with `environment` added to this process's and `input` on standard input.
Outcome run(const Words& command, const Environment& environment = {}, const std::string& input = "");

/// Runs `glproof ARGUMENTS`.
Outcome glproof(Words arguments, const Environment& environment = {}, const std::string& input = "");

/// The EGL library for `--egl-library` that injects the faults named in GLPROOF_FAULT (docs/testing.md).
std::string faulty_driver();

/// The report of `glproof ARGUMENTS -o FILE`, through the faulty driver if `environment` sets GLPROOF_FAULT.
/// Throws if the command fails.
report::Report report_of(Words arguments, const Environment& environment = {});

/// Files a made-up report in a store. Throws if it is not valid.
std::filesystem::path put_in_store(const report::Report& report, const std::filesystem::path& store);

/// Text as Windows PowerShell's > saves it: UTF-16 with a byte-order mark and CRLF.
std::string as_utf16(const std::string& text);

/// Environments that select one of Mesa's software drivers, or cut llvmpipe down to an old card.
namespace driver {
Environment llvmpipe();
Environment softpipe();
Environment gl21();
Environment gl14();
}  // namespace driver

/// `environment` with GLPROOF_FAULT set.
Environment with_fault(const std::string& fault, Environment environment = driver::llvmpipe());

}  // namespace glproof::test
