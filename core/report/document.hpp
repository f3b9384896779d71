// What a command has to say, apart from how it is shown: as text, CSV or a web page.
#pragma once

#include <string>
#include <variant>
#include <vector>

#include "odds/statistics.hpp"
#include "report/chart.hpp"

namespace lastcup {

struct Heading {
  std::string text;
};

struct Paragraph {
  std::string text;
};

/// The first column is a label and the rest are figures. With no `head` it is a list of facts.
struct Table {
  std::vector<std::string> head;
  std::vector<std::vector<std::string>> rows;
};

/// A page of its own, in print that can be read from a queue.
struct Sign {
  std::string title;
  std::string offer;
  Table prizes;
  std::vector<std::string> rules;
};

using Block = std::variant<Heading, Paragraph, Table, Chart, Sign>;
using Document = std::vector<Block>;

/// Charts and signs are left out.
std::string to_text(const Document& document);

/// One page that needs no network, and prints well.
std::string to_html(const std::string& title, const Document& document);

/// "1,234,567".
std::string grouped(Count count);
/// "74.3%", with more decimals where fewer would make a possible thing read 0% or 100%.
std::string percent(double share, int decimals = 1);
/// "70.1% to 78.2%".
std::string percent(Interval interval, int decimals = 1);
/// A chance that was measured by counting. What never came up may still be possible, so that reads
/// "under 0.04%": the most that it could be, with 95% confidence.
std::string measured_chance(Count successes, Count trials, int decimals = 1);

/// "1 game", "2 games".
std::string counted(Count count, std::string_view noun);

}  // namespace lastcup
