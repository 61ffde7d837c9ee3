glproof_library(site glproof::query glproof::advice glproof::diagnosis Boost::headers)

# Browsers refuse modules on a page opened from disk, so the scripts share one scope and are joined in this order.
set(scripts dom model state status devices grid chart evidence problems context_sections view_matrix view_feature view_reports
            view_report view_compare view_speed view_history controls app)
list(TRANSFORM scripts REPLACE ".+" "${CMAKE_CURRENT_SOURCE_DIR}/web/\\0.js")
add_custom_command(OUTPUT site.js COMMAND ${CMAKE_COMMAND} -E cat ${scripts} > site.js DEPENDS ${scripts} VERBATIM)
glproof_embed(glproof_site web/index.html web/page.css web/data.css ${CMAKE_CURRENT_BINARY_DIR}/site.js)
target_compile_options(glproof_site PRIVATE -Wno-overlength-strings)
