#include "devices/printer.hpp"

#include <algorithm>

#include "base/errors.hpp"
#include "devices/code_page.hpp"

namespace lastcup {
namespace {

constexpr std::uint8_t kEsc = 0x1B;
constexpr std::uint8_t kFs = 0x1C;
constexpr std::uint8_t kGs = 0x1D;
constexpr std::uint8_t kCodePage858 = 19;

/// The n of DLE EOT n. Each answer is one byte, with bits 1 and 4 set and 0 and 7 clear.
enum class StatusOf : std::uint8_t { Printer = 1, Offline = 2, Error = 3, Paper = 4 };
constexpr unsigned kStatusFixedBits = 0x93;
constexpr unsigned kStatusPattern = 0x12;
constexpr unsigned kIsOffline = 0x08;    // of the printer
constexpr unsigned kCoverIsOpen = 0x04;  // of being offline
constexpr unsigned kIsFeeding = 0x08;
constexpr unsigned kStoppedForPaper = 0x20;
constexpr unsigned kHasError = 0x40;
constexpr unsigned kCutterError = 0x08;  // of the error
constexpr unsigned kPaperEnd = 0x60;     // of the paper
constexpr Millis kStatusTimeout{300};

void add_wrapped(Bytes& job, std::string_view text, std::size_t width) {
  do {
    const std::size_t space = text.size() <= width ? text.size() : text.rfind(' ', width);
    const std::size_t end = space == std::string_view::npos ? width : space;
    std::ranges::copy(text.substr(0, end), std::back_inserter(job));
    job.push_back('\n');
    text.remove_prefix(std::min(text.size(), end + (space != std::string_view::npos)));
  } while (!text.empty());
}

std::optional<unsigned> ask_status(Port& port, StatusOf subject, int tries = 1) {
  const auto find_status = [](const Bytes& received) -> std::optional<Bytes> {
    for (const std::uint8_t byte : received)
      if ((byte & kStatusFixedBits) == kStatusPattern) return Bytes{byte};
    return std::nullopt;
  };
  while (tries-- > 0)
    if (const std::optional<Bytes> status =
            port.ask({0x10, 0x04, static_cast<std::uint8_t>(subject)}, kStatusTimeout, find_status))
      return status->front();
  return std::nullopt;
}

std::optional<std::string_view> printer_fault(Port& port) {
  const std::optional<unsigned> paper = ask_status(port, StatusOf::Paper, 4);
  if (!paper)
    throw Failure(
        "It does not answer. Check its power and baud rate, and that it is a kind that answers.");
  // Some printers answer only about their paper.
  const unsigned state = ask_status(port, StatusOf::Printer).value_or(0);
  const unsigned cause = ask_status(port, StatusOf::Offline).value_or(0);
  if (cause & kCoverIsOpen) return "Its cover is open. Press it shut.";
  if ((*paper & kPaperEnd) == kPaperEnd || (cause & kStoppedForPaper)) return "It is out of paper.";
  if (cause & kHasError)
    return ask_status(port, StatusOf::Error).value_or(0) & kCutterError
               ? "Its cutter is jammed. Switch it off, clear the paper, and switch it on."
               : "It has stopped with an error. Switch it off, look for a jam, and let it cool.";
  if ((state & kIsOffline) && !(cause & kIsFeeding))
    return "It is offline. Check its cover and paper, then switch it off and on.";
  return std::nullopt;
}

}  // namespace

Bytes escpos_job(const Receipt& receipt, int columns) {
  const auto width = static_cast<std::size_t>(columns);
  // Reset; leave the Chinese mode that a reset puts many printers in; code page; centre.
  Bytes job{kEsc, '@', kFs, '.', kEsc, 't', kCodePage858, kEsc, 'a', 1};
  const auto add = [&](std::initializer_list<std::uint8_t> command) {
    std::ranges::copy(command, std::back_inserter(job));
  };
  for (const ReceiptLine& line : receipt) {
    std::string text = in_code_page_858(line.text);
    if (const std::string figure = in_code_page_858(line.figure); !figure.empty())
      text +=
          std::string(
              std::max(width, text.size() + figure.size() + 1) - text.size() - figure.size(), ' ') +
          figure;
    if (line.large) add({kGs, '!', 0x11});  // twice as wide and as high
    add_wrapped(job, text, line.large ? width / 2 : width);
    if (line.large) add({kGs, '!', 0});
  }
  add({kEsc, 'd', 5, kGs, 'V', 1});  // feed past the cutter, and cut
  return job;
}

bool printer_answers(Port& port) {
  // Twice, since one byte of noise in sixteen looks like a status.
  return ask_status(port, StatusOf::Paper) && ask_status(port, StatusOf::Paper);
}

void Printer::serve(Port& port) {
  const std::vector<Receipt> jobs = jobs_.take_all();
  // A status has no checksum, and a fault costs a voucher, so it must be told twice.
  if (settings_.reports_paper && printer_fault(port))
    if (const std::optional<std::string_view> fault = printer_fault(port))
      throw Failure("{}", *fault);
  for (const Receipt& job : jobs) port.write(escpos_job(job, settings_.columns));
}

}  // namespace lastcup
