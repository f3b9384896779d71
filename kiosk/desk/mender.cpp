#include "desk/mender.hpp"

namespace lastcup {

Mender::Mender(BoothFolder folder, Role role) : folder_(std::move(folder)), role_(role) {
  work_ = std::async(std::launch::async, [this] {
    mending_.emplace(folder_, MendingPlan(), Job{[this] { return stop_.stop_requested(); }});
  });
}

void Mender::pass_time(Millis elapsed) {
  if (const std::optional<PinFinding> pin = gate_.poll(elapsed)) {
    role_ = pin->role;
    pin_was_refused_ = role_ != Role::Operator;
  }
  if (work_.valid() && work_.wait_for(Millis(0)) == std::future_status::ready) try {
      work_.get();
      finding_ = mending_->losses().told();
      step_ = step_ == Step::Looking ? Step::NeedsPin : Step::Mended;
    } catch (const std::exception& error) {
      finding_ = error.what();
      step_ = Step::Failed;
    }
  if (step_ == Step::NeedsPin && (role_ == Role::Operator || !pins_.has_operator))
    step_ = Step::Offering;
}

void Mender::accept() {
  if (step_ != Step::Offering) return;
  step_ = Step::Mending;
  work_ = std::async(std::launch::async, [this] { mending_->install(); });
}

}  // namespace lastcup
