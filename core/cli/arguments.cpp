#include "cli/arguments.hpp"

#include "base/errors.hpp"
#include "base/text.hpp"

namespace lastcup {

Count parse_count(std::string_view option, std::string_view text, Count least, Count most) {
  if (text.size() > 4 && text.find_first_not_of("0123456789") == text.size() - 4 &&
      text.ends_with(".000"))
    throw BadInput("{}: the point in {} could be a thousands mark. Write the number without it.",
                   option, text);
  std::string digits(text);
  std::erase(digits, ',');
  const std::optional<double> number = parse_number(with_thousands(digits) == text ? digits : text);
  if (!number || *number != std::floor(*number) || *number < static_cast<double>(least) ||
      *number > static_cast<double>(most))
    throw BadInput("{} takes a whole number from {} to {}, not \"{}\".", option, least,
                   with_thousands(std::to_string(most)), text);
  return static_cast<Count>(*number);
}

Range parse_range(std::string_view option, std::string_view text, Range limits) {
  const auto end = [&](std::string_view digits) {
    return static_cast<int>(parse_count(option, digits, limits.low, limits.high));
  };
  const std::size_t dots = text.find("..");
  const Range range{end(text.substr(0, dots)),
                    end(dots == std::string_view::npos ? text : text.substr(dots + 2))};
  if (range.low > range.high)
    throw BadInput("{}: the range is reversed. Write {}..{}.", option, range.high, range.low);
  return range;
}

double parse_share(std::string_view option, std::string_view text) {
  const bool in_percent = text.ends_with('%');
  const double whole = in_percent ? 100 : 1;
  const std::optional<double> number = parse_number(text.substr(0, text.size() - in_percent));
  if (!number || *number < 0 || *number > whole)
    throw BadInput("{} takes a share from 0 to 1, such as 0.1 or 10%, not \"{}\".", option, text);
  return *number / whole;
}

}  // namespace lastcup
