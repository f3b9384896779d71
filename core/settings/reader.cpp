#include "settings/reader.hpp"

#include <boost/algorithm/string/case_conv.hpp>
#include <boost/algorithm/string/trim.hpp>

#include <algorithm>
#include <charconv>
#include <cmath>

#include "base/errors.hpp"
#include "base/text.hpp"
#include "settings/keys.hpp"

namespace lastcup {
namespace {

constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";

/// A value as it was typed. The shortest digits that give the same double turn 1.15 back into
/// "1.15", so no amount passes through floating-point arithmetic.
std::string typed(const toml::node& node) {
  if (const auto* text = node.as_string()) return boost::trim_copy(text->get());
  if (const auto* whole = node.as_integer()) return std::to_string(whole->get());
  if (const auto* real = node.as_floating_point()) {
    std::array<char, 400> digits{};
    return {digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(),
                                         real->get() + 0.0, std::chars_format::fixed)
                               .ptr};
  }
  return "";
}

/// The digits after the point of a plain number; 0 for one with an exponent.
std::size_t decimals_of(std::string_view number) {
  const std::size_t mark = number.find_last_not_of("0123456789");
  return mark != std::string_view::npos && number[mark] == '.' ? number.size() - mark - 1 : 0;
}

/// To TOML, 2.500 is 2.5. Only the zeros in the file's own text show that it could be 2500.
std::string typed_amount(const toml::node& node, std::string_view file) {
  std::string digits = typed(node);
  if (!node.is_floating_point()) return digits;
  const std::size_t begin = offset_of(node.source().begin, file);
  const std::size_t decimals =
      decimals_of(file.substr(begin, offset_of(node.source().end, file) - begin));
  if (decimals > 0 && decimals_of(digits) == 0) digits += '.';
  return digits.append(decimals - std::min(decimals, decimals_of(digits)), '0');
}

std::optional<int> whole_number(std::string_view text, Range limits) {
  const std::optional<double> number = parse_number(text);
  if (!number || *number != std::floor(*number) || *number < limits.low || *number > limits.high)
    return std::nullopt;
  return static_cast<int>(*number);
}

}  // namespace

std::string leaf_of(const std::string& key) { return key.substr(key.rfind('.') + 1); }

std::string heading_of(const std::string& key) {
  const std::size_t end = key.find_first_of(".[");
  const bool repeats = end != std::string::npos && key[end] == '[';
  return fmt::format(fmt::runtime(repeats ? "[[{}]]" : "[{}]"), key.substr(0, end));
}

toml::table parse_toml(std::string_view text, const std::string& source) {
  try {
    return toml::parse(text, source);
  } catch (const toml::parse_error& error) {
    const auto line = error.source().begin.line;
    if (error.description().find("utf-8") != std::string_view::npos ||
        text.find('\0') != std::string_view::npos)
      throw BadInput("{}:{}: The file is not UTF-8 text. Save it again with the encoding UTF-8.",
                     source, line);
    throw BadInput(
        "{}:{}: {}. Give each setting once, as in name = \"Plush toy\" with straight quotes, or "
        "cost = 1.50 with a point, no symbol and no thousands mark.",
        source, line, error.description());
  }
}

std::size_t offset_of(toml::source_position place, std::string_view text) {
  // toml++ counts lines and characters from 1, and leaves out a byte-order mark.
  std::size_t offset = text.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0;
  for (toml::source_index line = 1; line < place.line; ++line) offset = text.find('\n', offset) + 1;
  for (toml::source_index column = 1; column < place.column && offset < text.size(); ++column)
    for (++offset; offset < text.size() && !starts_character(text[offset]);) ++offset;
  return offset;
}

SettingsReader::SettingsReader(std::string_view text, std::string source)
    : text_(text), source_(std::move(source)), root_(parse_toml(text, source_)) {}

const toml::node* SettingsReader::find(const std::string& key) {
  known_.insert(key);
  return root_.at_path(key).node();
}

void SettingsReader::read(const std::string& key, bool& value) {
  const toml::node* node = find(key);
  if (!node) return;
  const std::string text = word(key);
  if (!node->is_boolean() && text != "true" && text != "false") refuse(key, "Write true or false.");
  value = node->is_boolean() ? node->as_boolean()->get() : text == "true";
}

void SettingsReader::read(const std::string& key, int& value, Range limits) {
  const toml::node* node = find(key);
  if (!node) return;
  const std::optional<int> number = whole_number(typed(*node), limits);
  if (!number)
    refuse(key, fmt::format("Write a whole number from {} to {}.", limits.low, limits.high));
  value = *number;
}

void SettingsReader::read(const std::string& key, std::chrono::seconds& value, Range limits) {
  auto seconds = static_cast<int>(value.count());
  read(key, seconds, limits);
  value = std::chrono::seconds(seconds);
}

void SettingsReader::read(const std::string& key, double& value, double least, double most) {
  const toml::node* node = find(key);
  if (!node) return;
  const std::optional<double> number = parse_number(typed(*node));
  if (!number || *number < least || *number > most)
    refuse(key, fmt::format("Write a number from {} to {}.", least, most));
  value = *number;
}

void SettingsReader::read(const std::string& key, Range& value, Range limits) {
  const toml::node* node = find(key);
  if (!node) return;
  const toml::array* ends = node->as_array();
  if (ends && (ends->empty() || ends->size() > 2))
    refuse(key, "Write the least and the most, such as [3, 5].");
  const std::optional<int> low = whole_number(typed(ends ? ends->front() : *node), limits);
  const std::optional<int> high = whole_number(typed(ends ? ends->back() : *node), limits);
  if (!low || !high)
    refuse(key, fmt::format("Write [least, most], whole numbers within the limits of {} and {}.",
                            limits.low, limits.high));
  if (*low > *high) refuse(key, fmt::format("The range is reversed. Write [{}, {}].", *high, *low));
  value = {*low, *high};
}

void SettingsReader::read(const std::string& key, Money& value, const Currency& currency) {
  const toml::node* node = find(key);
  if (!node) return;
  try {
    value = currency.parse(typed_amount(*node, text_));
  } catch (const BadInput& error) {
    refuse(key, error.what());
  }
}

void SettingsReader::read(const std::string& key, std::vector<Money>& values,
                          const Currency& currency) {
  const toml::node* node = find(key);
  if (!node) return;
  if (!node->is_array()) refuse(key, "Write a list in square brackets, such as [0.25, 1.00].");
  values.resize(node->as_array()->size());
  for (std::size_t i = 0; i < values.size(); ++i)
    read(fmt::format("{}[{}]", key, i), values[i], currency);
}

void SettingsReader::read(const std::string& key, std::vector<int>& values, Range limits) {
  const toml::node* node = find(key);
  if (!node) return;
  values.resize(node->is_array() ? node->as_array()->size() : 1);
  for (std::size_t i = 0; i < values.size(); ++i)
    read(node->is_array() ? fmt::format("{}[{}]", key, i) : key, values[i], limits);
}

void SettingsReader::read(const std::string& key, std::vector<Bundle>& bundles,
                          const Currency& currency) {
  const toml::node* node = find(key);
  if (!node) return;
  const std::string remedy =
      fmt::format("List up to {} bundles, as in [{{ games = 3, price = 5.00 }}].", kMostBundles);
  if (!node->is_array() || node->as_array()->size() > kMostBundles) refuse(key, remedy);
  bundles.resize(node->as_array()->size());
  for (std::size_t i = 0; i < bundles.size(); ++i) {
    const std::string games = fmt::format("{}[{}].games", key, i);
    const std::string price = fmt::format("{}[{}].price", key, i);
    if (!has(games) || !has(price)) refuse(key, remedy);
    read(games, bundles[i].games, kBundleLimits);
    read(price, bundles[i].price, currency);
  }
}

void SettingsReader::read(const std::string& key, std::string& value, std::size_t longest) {
  const toml::node* node = find(key);
  if (!node) return;
  if (!node->is_string()) refuse(key, "Write text in double quotes.");
  value = typed(*node);
  if (count_characters(value) > longest)
    refuse(key, fmt::format("Shorten it to {} characters.", longest));
  if (std::ranges::any_of(value, [](unsigned char c) { return std::iscntrl(c); }))
    refuse(key, "Write it on one line, without tabs or control characters.");
}

void SettingsReader::refuse_thousands_point(const std::string& key) {
  const toml::node* node = find(key);
  if (!node) return;
  const std::string text = typed_amount(*node, text_);
  if (decimals_of(text) == 3 && text.ends_with('0') && !text.starts_with('0'))
    refuse(key, fmt::format("The point in {} could be a thousands mark. Write the number without "
                            "it, or without its last zero.",
                            text));
}

std::string SettingsReader::word(const std::string& key) {
  const toml::node* node = find(key);
  return node && node->is_string() ? boost::to_lower_copy(typed(*node)) : "";
}

std::size_t SettingsReader::tables(const std::string& key) {
  const toml::node* node = find(key);
  if (!node) return 0;
  if (!node->is_array_of_tables())
    refuse(key, fmt::format("Begin each one with [[{}]], in double brackets.", key));
  return node->as_array()->size();
}

void SettingsReader::refuse(const std::string& key, std::string_view remedy) const {
  if (const toml::node* node = root_.at_path(key).node())
    throw BadInput("{}:{}: {}: {}", source_, node->source().begin.line, leaf_of(key), remedy);
  throw BadInput("{}: {} is not set under {}, and its default does not fit: {}", source_,
                 leaf_of(key), heading_of(key), remedy);
}

}  // namespace lastcup
