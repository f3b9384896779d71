#include "report/answer.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "report/csv.hpp"

namespace lastcup {
namespace {

std::string csv_cell(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return csv_text(value.get_ref<const std::string&>());
  return value.is_primitive() ? value.dump() : csv_text(value.dump());
}

/// The answer's `rows` as a table if it has them, and else each figure on a line of its own.
std::string to_csv(const Json& figures) {
  std::string csv(kCsvStart);
  if (!figures.contains("rows") || figures["rows"].empty()) {
    csv += csv_line({"figure", "value"});
    const Json flat = figures.flatten();
    for (const auto& item : flat.items())
      csv += csv_line({csv_text(item.key().substr(1)), csv_cell(item.value())});
    return csv;
  }
  std::vector<std::string> names;
  for (const auto& item : figures["rows"].front().items()) names.push_back(item.key());
  csv += csv_line(names);
  for (const Json& row : figures["rows"]) {
    std::vector<std::string> cells;
    cells.reserve(names.size());
    for (const std::string& name : names) cells.push_back(csv_cell(row.value(name, Json())));
    csv += csv_line(cells);
  }
  return csv;
}

}  // namespace

void Answer::append(const Document& more) {
  bool repeated = false;
  for (const Block& block : more) {
    if (const auto* heading = std::get_if<Heading>(&block)) {
      const auto same = [&](const Block& other) {
        return std::holds_alternative<Heading>(other) &&
               std::get<Heading>(other).text == heading->text;
      };
      repeated = std::ranges::any_of(document, same) || std::ranges::any_of(appendix, same);
    }
    if (!repeated) appendix.push_back(block);
  }
}

void announce_saved(const Path& file) {
  std::fflush(stdout);
  fmt::print(stderr, "Saved {}\n", absolute(file).string());
}

void deliver(const Answer& answer, const Output& output) {
  if (output.json)
    fmt::print("{}\n", answer.figures.dump(2, ' ', false, Json::error_handler_t::replace));
  else
    fmt::print("{}", output.csv ? to_csv(answer.figures) : to_text(answer.document));
  if (!output.html_file.empty()) {
    Document page = answer.document;
    page.insert(page.end(), answer.appendix.begin(), answer.appendix.end());
    replace_file(output.html_file, to_html(answer.title, page));
    announce_saved(output.html_file);
  }
  if (answer.failure) throw Failure("{}", *answer.failure);
}

}  // namespace lastcup
