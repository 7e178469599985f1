#pragma once

#include <deque>
#include <numeric>

#include <vantage/sandbox.hpp>

namespace vantage::viewer {

/// Of a figure for each of the last second's steps.
class RecentMean {
public:
    void add(double value) {
        values_.push_back(value);
        if (values_.size() > sandbox::steps_per_second) values_.pop_front();
    }

    double mean() const {
        return values_.empty() ? 0 : std::reduce(values_.begin(), values_.end()) / static_cast<double>(values_.size());
    }

private:
    std::deque<double> values_;
};

}  // namespace vantage::viewer
