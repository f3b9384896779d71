// Finds the keys that nothing reads, and guesses what was meant.
#include <boost/algorithm/string/case_conv.hpp>

#include <numeric>
#include <utility>

#include "base/errors.hpp"
#include "settings/reader.hpp"

namespace lastcup {
namespace {

std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> row(to.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : from) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i)
      diagonal = std::exchange(
          row[i], std::min({row[i] + 1, row[i - 1] + 1, diagonal + (letter == to[i - 1] ? 0 : 1)}));
  }
  return row.back();
}

}  // namespace

void SettingsReader::refuse_unknown_keys(const toml::table& table,
                                         const std::string& prefix) const {
  for (const auto& [name, node] : table) {
    const std::string key = prefix + std::string(name.str());
    const auto inside = known_.lower_bound(key + ".");
    const bool known = known_.contains(key) && name.str().find('.') == std::string_view::npos;
    if (node.is_table() && inside != known_.end() && inside->starts_with(key + ".")) {
      refuse_unknown_keys(*node.as_table(), key + ".");
    } else if (!known) {
      throw BadInput("{}:{}: There is no setting \"{}\" here. {}", source_,
                     name.source().begin.line, name.str(), advice_on(key));
    } else if (node.is_array_of_tables()) {
      std::size_t index = 0;
      for (const toml::node& each : *node.as_array())
        refuse_unknown_keys(*each.as_table(), fmt::format("{}[{}].", key, index++));
    }
  }
}

std::string SettingsReader::advice_on(const std::string& unknown_key) const {
  const std::string typo = boost::to_lower_copy(leaf_of(unknown_key));
  const bool is_heading = unknown_key.find('.') == std::string::npos;
  std::string advice = "Remove it, or look it up in docs/settings.md.";
  std::size_t nearest = 2 * (typo.size() / 3 + 2);
  const auto consider = [&](const std::string& name, bool elsewhere, const std::string& guess) {
    const std::size_t distance = 2 * edit_distance(typo, name) + (elsewhere ? 1 : 0);
    if (distance >= nearest) return;
    nearest = distance;
    advice = fmt::format("Did you mean {}?", guess);
  };
  for (const std::string& key : known_) {
    const std::string heading = heading_of(key);
    if (key.find('.') == std::string::npos) {
      if (is_heading) consider(key, false, "[[" + key + "]]");
      continue;
    }
    if (is_heading) consider(key.substr(0, key.find_first_of(".[")), false, heading);
    consider(leaf_of(key), heading != heading_of(unknown_key), leaf_of(key) + " under " + heading);
  }
  return advice;
}

}  // namespace lastcup
