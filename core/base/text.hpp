#pragma once

#include <algorithm>
#include <charconv>
#include <cmath>
#include <optional>
#include <string>

namespace lastcup {

constexpr bool starts_character(char utf8_byte) {
  return (static_cast<unsigned char>(utf8_byte) & 0xC0U) != 0x80U;
}

inline std::size_t count_characters(std::string_view utf8) {
  return static_cast<std::size_t>(std::ranges::count_if(utf8, starts_character));
}

/// "1234.5" as "1,234.5".
inline std::string with_thousands(std::string digits) {
  for (std::size_t end = std::min(digits.find('.'), digits.size()); end > 3; end -= 3)
    digits.insert(end - 3, 1, ',');
  return digits;
}

/// A finite number, such as "12", "0.5" or "1e9", and nothing after it.
inline std::optional<double> parse_number(std::string_view text) {
  double number = 0;
  const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
  if (error != std::errc() || end != text.end() || !std::isfinite(number)) return std::nullopt;
  return number;
}

}  // namespace lastcup
