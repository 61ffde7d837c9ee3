glproof_library(ledger glproof::run)
