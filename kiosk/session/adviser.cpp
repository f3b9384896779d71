#include "session/adviser.hpp"

#include <thread>

#include "pricing/safety.hpp"

namespace lastcup {
namespace {

/// One core is left to the screen.
template <class Function>
auto in_the_background(Function function) {
  return [function](const auto& question, const Job& job) {
    const unsigned threads = std::max(2U, std::thread::hardware_concurrency()) - 1;
    return function(question, Playbook(), Run{kAdviceSeed, threads, job});
  };
}

}  // namespace

Adviser::Adviser()
    : plans_(in_the_background(make_plans)),
      safe_prices_(in_the_background(lastcup::safe_price)),
      verdicts_(in_the_background(lastcup::is_safe)),
      glimpses_(in_the_background(lastcup::glimpse)),
      sweeps_(in_the_background(sweep_prices)),
      forecasts_(in_the_background(
          [](const auto&... question) { return lastcup::forecast(question...); })) {}

}  // namespace lastcup
