#pragma once

#include <functional>
#include <future>
#include <optional>
#include <stop_token>

#include "base/job.hpp"

namespace lastcup {

/// What is known of an answer so far. While it is being worked out, that is neither of the two.
template <class Answer>
struct Pending {
  std::optional<Answer> answer;
  std::optional<std::string> failure;
};

/// Answers one question at a time on another thread, so that no frame waits. A screen asks in every
/// frame; a new question stops the work on the last.
template <class Question, class Answer>
class Background {
 public:
  using Work = std::function<Answer(const Question&, const Job&)>;

  explicit Background(Work work) : work_(std::move(work)) {}
  Background(const Background&) = delete;
  Background& operator=(const Background&) = delete;
  ~Background() { stop_.request_stop(); }

  /// The result lasts until the next call.
  const Pending<Answer>& ask(const Question& question) {
    if (coming_.valid() && coming_.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
      known_ = coming_.get();
    if (question == question_) return known_;
    known_ = {};
    question_.reset();
    stop_.request_stop();
    if (!coming_.valid()) begin(question);
    return known_;
  }

 private:
  void begin(const Question& question) {
    question_ = question;
    stop_ = {};
    const Job job{[stop = stop_.get_token()] { return stop.stop_requested(); }};
    coming_ = std::async(std::launch::async, [this, question, job]() -> Pending<Answer> {
      try {
        return {work_(question, job)};
      } catch (const std::exception& error) {
        return {.failure = error.what()};
      }
    });
  }

  Work work_;
  std::optional<Question> question_;
  Pending<Answer> known_;
  std::stop_source stop_;
  std::future<Pending<Answer>> coming_;
};

}  // namespace lastcup
