glproof_library(timer_checks glproof::check glproof::timing)
glproof_embed(glproof_timer_checks busy.glsl)
