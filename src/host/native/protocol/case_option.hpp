#pragma once

#include <string>
#include <vector>

#include "cases/format/users_cases.hpp"

namespace CLI {
class App;
}

namespace glproof::protocol {

/// The user's shader cases.
struct CaseFiles {
  std::vector<std::string>
      paths;  ///< As given. A child gets these, since a command line cannot hold all that is found.
  std::vector<cases::UsersCase> found;
};

/// --case. It finds the files, and reads none.
void add_case_option(CLI::App& command, CaseFiles& cases);

/// Throws InputError for the first file that cannot be read or has a mistake.
void require_sound(const CaseFiles& cases);

}  // namespace glproof::protocol
