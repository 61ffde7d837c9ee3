glproof_executable(life-baseline glproof::harness glproof::workloads glproof::stats)
glproof_embed(life-baseline baseline.comp)
