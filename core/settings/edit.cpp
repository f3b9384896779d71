#include "settings/edit.hpp"

#include <boost/algorithm/string/trim.hpp>

#include <sstream>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "settings/reader.hpp"

namespace lastcup {
namespace {

std::size_t end_of_values(const toml::table& table, std::string_view text) {
  std::size_t end = offset_of(table.source().begin, text);
  for (const auto& [name, value] : table) end = std::max(end, offset_of(value.source().end, text));
  return end;
}

void remove_table(std::string& text, const toml::table* table) {
  if (!table) return;
  const std::size_t begin = offset_of(table->source().begin, text);
  text.erase(begin,
             std::min(text.find('\n', end_of_values(*table, text)), text.size()) + 1 - begin);
}

void add_key(std::string& text, const toml::table* table, const Edit& edit) {
  const std::string_view newline = text.find("\r\n") == std::string::npos ? "\n" : "\r\n";
  const std::string line = fmt::format("{} = {}", leaf_of(edit.key), edit.value);
  if (!text.empty() && !text.ends_with('\n')) text += newline;
  if (!table) {
    text += fmt::format("{}{}{}{}{}", text.empty() ? "" : newline, heading_of(edit.key), newline,
                        line, newline);
    return;
  }
  const std::size_t start = offset_of(table->source().begin, text);
  if (table->is_inline())
    text.insert(start + 1, line + (table->empty() ? "" : ", "));
  else if (text[start] == '[')
    text.insert(text.find('\n', end_of_values(*table, text)) + 1,
                fmt::format("{}{}", line, newline));
  else  // the table is spelt in dotted keys
    text.insert(start, fmt::format("{} = {}{}", edit.key, edit.value, newline));
}

}  // namespace

Edit parse_override(const std::string& text) {
  const std::size_t equals = text.find('=');
  const std::string key = boost::trim_copy(text.substr(0, equals));
  if (equals == std::string::npos ||
      key.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_.[]") != std::string::npos)
    throw BadInput("--set takes a setting and its value, as in prize.cost=2.50, not \"{}\".", text);
  const std::string value = boost::trim_copy(text.substr(equals + 1));
  // The reader takes numbers and truth values in quotes too.
  const bool spelt_as_toml =
      value.starts_with('"') || (value.starts_with('[') && !key.ends_with("name"));
  return {key, spelt_as_toml ? value : toml_value(value)};
}

std::string with_edits(std::string text, const std::vector<Edit>& edits,
                       const std::string& source) {
  for (const Edit& edit : edits) {
    if (edit.value.empty()) {
      remove_table(text, parse_toml(text, source).at_path(edit.key).as_table());
      continue;
    }
    const std::size_t dot = edit.key.rfind('.');
    if (dot == std::string::npos)
      throw BadInput("\"{}\" needs its table, as in money.ticket_price.", edit.key);
    const toml::table root = parse_toml(text, source);
    if (const toml::node* node = root.at_path(edit.key).node()) {
      const std::size_t begin = offset_of(node->source().begin, text);
      text.replace(begin, offset_of(node->source().end, text) - begin, edit.value);
    } else {
      add_key(text, root.at_path(edit.key.substr(0, dot)).as_table(), edit);
    }
  }
  return text;
}

std::string toml_value(std::string_view text) {
  std::ostringstream out;
  out << toml::toml_formatter(toml::value<std::string>(text),
                              toml::format_flags::allow_unicode_strings);
  return out.str();
}

std::string toml_value(Range range) { return fmt::format("[{}, {}]", range.low, range.high); }

std::string toml_value(double number) { return fmt::format("{}", number); }

}  // namespace lastcup
