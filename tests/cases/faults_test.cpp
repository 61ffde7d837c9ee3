// The checks of the shading language can fail, and do so alone.
#include <gmock/gmock.h>

#include <cstdlib>

#include "cases/format/case.hpp"
#include "engine/check/gpu.hpp"
#include "engine/check/judge.hpp"
#include "host/native/backend/backend.hpp"
#include "host/native/session/native_host.hpp"
#include "probes/case_checks.hpp"
#include "probes/probes.hpp"
#include "support/support.hpp"

namespace glproof::test {
namespace {

report::ByName<report::Check> es_results(const Words& filters, const Environment& environment) {
  Words arguments{"probe", "--api", "gles", "--timeout", "120"};
  for (const std::string& filter : filters) arguments.insert(arguments.end(), {"--filter", filter});
  return report_of(arguments, environment).contexts.at(0).checks;
}

/// A compiler that takes this line for part of each sweep.
std::string compiler_with(const std::string& line) { return "shader:uniform int which;=uniform int which;\n" + line; }

struct ShaderFault {
  std::string title, fault;
  Words victims, neighbours;
};

void PrintTo(const ShaderFault& given, std::ostream* stream) { *stream << given.title; }

class Miscompiled : public testing::TestWithParam<ShaderFault> {};

TEST_P(Miscompiled, BreaksItsChecksAndNoOthers) {
  const ShaderFault& given = GetParam();
  Words names = given.victims;
  names.insert(names.end(), given.neighbours.begin(), given.neighbours.end());
  const auto results = es_results(names, with_fault(given.fault));
  for (const std::string& name : given.victims) EXPECT_EQ(name_of(results.at(name).status), "broken") << name;
  for (const std::string& name : given.neighbours) EXPECT_EQ(name_of(results.at(name).status), "pass") << name;
}

INSTANTIATE_TEST_SUITE_P(
    Each, Miscompiled,
    testing::ValuesIn(std::vector<ShaderFault>{
        {"TransposedInverse",
         compiler_with("#define inverse(m) transpose(inverse(m))"),
         {"builtin/inverse/mat/highp/vertex", "builtin/inverse/mat/mediump/fragment"},
         {"builtin/determinant/mat/highp/vertex", "builtin/together/matrices/highp/vertex"}},
        {"ExpOffInTheNineteenthBit",
         compiler_with("#define exp2(x) (exp2(x) * 1.000002)"),
         {"builtin/exp2/float/highp/fragment"},
         {"builtin/exp2/float/mediump/fragment", "builtin/exp/float/highp/fragment"}},
        {"HighpTakenForMediump",
         "shader:highp vec=mediump vec",
         {"builtin/op-multiply/float/highp/fragment"},
         {"builtin/op-multiply/float/mediump/fragment"}},
        {"CoarseLowp", compiler_with("#define dot(a, b) (dot(a, b) + 0.125)"), {"builtin/dot/float/lowp/fragment"}, {}},
        {"TruncatingFloor",
         compiler_with("#define floor trunc"),
         {"builtin/floor/float/highp/vertex"},
         {"builtin/ceil/float/highp/vertex"}},
        {"StrictComparison",
         compiler_with("#define lessThanEqual lessThan"),
         {"builtin/lessthanequal/float/highp/fragment", "builtin/lessthanequal/int/mediump/vertex"},
         {"builtin/lessthan/float/highp/fragment"}},
        {"OneFunctionRefused",
         compiler_with("#define tanh no_such_function"),
         {"builtin/tanh/float/highp/fragment"},
         {"builtin/sinh/float/highp/fragment"}},
        {"OnlyLongShadersWrong",
         "shader: 21) {= -1) {",
         {"builtin/together/angles/highp/fragment", "lang/together/vertex"},
         {"builtin/acos/float/highp/fragment", "lang/loop-break/vertex"}},
        {"ContinueBreaks",
         "shader:continue;=break;",
         {"lang/loop-continue/vertex", "lang/do-loop/fragment"},
         {"lang/loop-break/vertex"}},
        {"FlatInterpolated", "shader:flat =", {"link/interpolation", "link/flat-integers"}, {"link/vectors"}},
        {"BinaryDropsUniforms", "ignore:glUniform4fv", {"link/vectors/binary"}, {"link/flat-integers/binary"}},
        {"ProjectionIgnored", "shader:vec3(place, 3.0)=vec3(place, 1.0)", {"lookup/projective"}, {"lookup/offsets"}},
    }));

TEST(Sweep, TheEvidenceHasTheCallAndTheResult) {
  const std::string name = "builtin/abs/int/highp/fragment";
  const report::Check result =
      es_results({name}, with_fault(compiler_with("#define abs(x) (abs(x) ^ 0x40000)"))).at(name);
  EXPECT_THAT(result.detail, testing::StartsWith("abs((-i0.x)), i0 = ("));
  EXPECT_EQ(std::stoi(result.observed), std::stoi(result.expected) ^ 0x40000);
}

TEST(Sweep, TheValueIsTheLargestError) {
  const auto results = es_results({"builtin/sin/float/*/fragment", "builtin/cos/float/highp/fragment"},
                                  with_fault(compiler_with("#define cos(x) (cos(x) + 0.001)")));
  const auto value = [&](const char* name) { return results.at(name).value.value_or(-1); };
  EXPECT_NEAR(value("builtin/cos/float/highp/fragment"), 0.001, 0.00005);
  EXPECT_THAT(value("builtin/sin/float/highp/fragment"), testing::AllOf(testing::Gt(0), testing::Lt(1e-6)));
  EXPECT_THAT(value("builtin/sin/float/mediump/fragment"), testing::AllOf(testing::Gt(1e-4), testing::Lt(1e-3)));
}

TEST(Sweep, ACrashInTheLongShaderIsBlamedOnItAndOnItsCauseAlone) {
  const auto results = es_results({"builtin/together/angles/highp/fragment", "builtin/[st]*/float/highp/fragment"},
                                  with_fault("crash-compiling:tanh("));
  for (const auto& [name, result] : results) {
    const bool has_tanh = name.starts_with("builtin/together/") || name.starts_with("builtin/tanh/");
    EXPECT_EQ(name_of(result.status), has_tanh ? "crash" : "pass") << name;
  }
  EXPECT_GT(results.size(), 6);
}

TEST(Sweep, EveryCheckIsASoundCaseInEveryDialect) {
  for (const auto& [api, version, glsl] :
       {std::tuple(Api::webgl1, "2.0", "1.00"), std::tuple(Api::gl_core, "3.2", "1.50")}) {
    const spec::Capabilities context = spec::capabilities_of(api, version, glsl, std::vector<std::string>());
    for (const cases::CaseChecks* list : {&probes::lang_case_checks(), &probes::builtin_case_checks()}) {
      for (const auto& [check, file] : *list) {
        if (!check.is_offered(context)) continue;
        EXPECT_EQ(cases::read_case(file(context), check.name()).unsupported, "") << check.name();
      }
    }
  }
}

TEST(CaseFiles, EachOneAndEachKnownFaultCanFail) {
  Words names;
  for (const engine::Check& check : probes::lang_probe().checks) {
    if (check.id.family() != "lang" && check.name() != "fault/binary-loses-varyings") names.push_back(check.name());
  }
  for (const auto& [name, result] : es_results(names, with_fault("wrong-pixels")))
    EXPECT_EQ(name_of(result.status), "broken") << name;
  const std::string captures = "fault/binary-loses-varyings";
  EXPECT_EQ(name_of(es_results({captures}, with_fault("ignore:glDrawArrays")).at(captures).status), "broken");
}

TEST(KnownFaults, OneThatShowsIsCuredByItsWorkaround) {
  const auto results =
      es_results({"fault/fract-negative", "fault/floor-with-abs"}, with_fault("shader:fract(x)=fract(-x)"));
  EXPECT_EQ(results.at("fault/fract-negative").workaround_cures, true);
  EXPECT_EQ(name_of(results.at("fault/floor-with-abs").status), "pass");
}

class Workarounds : public testing::TestWithParam<std::string_view> {};

TEST_P(Workarounds, PassOnASoundDriver) {
  const Api api = *from_name<Api>(GetParam());
  for (const auto& [name, value] : driver::llvmpipe()) ::setenv(name.c_str(), value.c_str(), 1);
  const auto backend = native::open_backend({});
  gl::Driver driver(native::open_context(*backend, {}, api, gl::Purpose::checking), api, gl::Purpose::checking);
  native::NativeHost host;
  engine::Gpu gpu(driver, host);
  int faults = 0;
  for (engine::Check check : probes::lang_probe().checks) {
    if (!check.known_fault) continue;
    ++faults;
    check.run = check.known_fault->workaround;
    const report::Check result = judge(check, gpu);
    EXPECT_EQ(name_of(result.status), "pass") << check.name() << ": " << result.detail;
  }
  EXPECT_EQ(faults, 55);
}

INSTANTIATE_TEST_SUITE_P(Each, Workarounds, testing::Values("gl-core", "gles"));

}  // namespace
}  // namespace glproof::test
