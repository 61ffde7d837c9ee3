glproof_executable(life-baseline glproof::session glproof::workloads glproof::stats)
glproof_embed(life-baseline baseline.comp)
