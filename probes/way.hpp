#pragma once

namespace glproof::probes {

/// How the check of a known fault does its work: so as to provoke the fault, or as its remedy says.
enum class Way { direct, workaround };

}  // namespace glproof::probes
