// A command's answer, for people and for scripts.
#pragma once

#include <nlohmann/json.hpp>

#include "base/files.hpp"
#include "report/document.hpp"

namespace lastcup {

using Json = nlohmann::ordered_json;

struct Answer {
  std::string title;
  Document document;
  /// Chances are from 0 to 1, and amounts are in the currency's main unit.
  Json figures = Json::object();
  /// Set when a check did not hold. The answer is still shown, and the exit status is 1.
  std::optional<std::string> failure;

  /// Follows the document, on the web page only.
  Document appendix;

  /// Adds to the appendix, but for the sections whose headings the answer already has.
  void append(const Document& more);

  template <class... Blocks>
  void add(Blocks&&... blocks) {
    (document.emplace_back(std::forward<Blocks>(blocks)), ...);
  }
};

struct Output {
  bool json = false;
  bool csv = false;
  std::string html_file;
};

/// Prints the answer, then throws its failure if it has one.
void deliver(const Answer& answer, const Output& output);

/// Says where a file went, on standard error, which leaves the figures to pipes.
void announce_saved(const Path& file);

}  // namespace lastcup
