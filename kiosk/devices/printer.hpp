// An ESC/POS receipt printer.
#pragma once

#include "devices/driver.hpp"
#include "settings/devices.hpp"

namespace lastcup {

struct ReceiptLine {
  std::string text;    // UTF-8, wrapped and centred
  std::string figure;  // if given, the text stands on the left and this on the right
  bool large = false;
};

using Receipt = std::vector<ReceiptLine>;

/// No byte of a line's text can act as a command.
Bytes escpos_job(const Receipt& receipt, int columns);

/// For a line that should lead to some other device.
bool printer_answers(Port& port);

class Printer final : public Driver {
 public:
  explicit Printer(PrinterSettings settings) : settings_(std::move(settings)) {}

  /// From any thread.
  void print(Receipt receipt) { jobs_.put(std::move(receipt)); }

  void serve(Port& port) override;
  /// A voucher that came out later would go to whoever stood there then.
  void give_up() override { jobs_.take_all(); }
  void rest(Port& port) override { serve(port); }

 private:
  PrinterSettings settings_;
  Mailbox<Receipt> jobs_;
};

}  // namespace lastcup
