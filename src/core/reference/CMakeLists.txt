glproof_library(reference glproof::spec glm::glm)
