// Changes values in TOML text in place. A TOML writer would drop the operator's comments.
#pragma once

#include <chrono>
#include <string>
#include <vector>

#include "games/rules.hpp"

namespace lastcup {

struct Edit {
  std::string key;    // "money.ticket_price"
  std::string value;  // as TOML; or "" to remove a table such as "rung[1]"

  bool operator==(const Edit&) const = default;
};

/// Reads "prize.cost=2.50" from a command line, where text needs no quotes.
Edit parse_override(const std::string& text);

/// A key or table that is missing is added. `source` names the text in error messages.
std::string with_edits(std::string text, const std::vector<Edit>& edits, const std::string& source);

std::string toml_value(std::string_view text);
std::string toml_value(Range range);
std::string toml_value(double number);
inline std::string toml_value(int number) { return std::to_string(number); }
inline std::string toml_value(bool yes) { return yes ? "true" : "false"; }
inline std::string toml_value(std::chrono::seconds time) { return std::to_string(time.count()); }
std::string toml_value(NamedEnum auto value) { return toml_value(name_of(value)); }

}  // namespace lastcup
