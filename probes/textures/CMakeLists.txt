foreach(folder model targets transfers copies clears)
  add_subdirectory(${folder})
endforeach()
glproof_library(textures_checks glproof::texture_targets glproof::texture_transfers glproof::texture_copies
                glproof::texture_clears)
