#pragma once

#include <string>

namespace lastcup {

/// In code page 858: western European letters and the euro sign. A control character becomes a
/// space, and what the page lacks its plain likeness or a question mark.
std::string in_code_page_858(std::string_view utf8);

}  // namespace lastcup
