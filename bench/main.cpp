#include <algorithm>
#include <string>
#include <vector>

#include <benchmark/benchmark.h>
#include <fmt/format.h>

#include <vantage/fog.hpp>

#include "ratios.hpp"

// Google Benchmark, with one more flag: --ratios prints a table of ratios in place of the usual report.
int main(int argc, char** argv) {
    if (const auto kernel = vantage::default_kernel(); !kernel) {
        fmt::print(stderr, "{}\n", vantage::printable(kernel.error().text()));
        return 1;
    }

    std::vector<std::string> arguments{argv, argv + argc};
    const bool wants_ratios = std::erase(arguments, "--ratios") != 0;
    if (wants_ratios) {
        // Short rounds in random order, so that a busy spell on the machine cannot favour one side of a ratio.
        arguments.insert(arguments.begin() + 1, {"--benchmark_repetitions=7", "--benchmark_min_time=0.05",
                                                 "--benchmark_enable_random_interleaving=true"});
    }

    std::vector<char*> pointers(arguments.size());
    std::ranges::transform(arguments, pointers.begin(), [](std::string& argument) { return argument.data(); });
    int count = static_cast<int>(pointers.size());
    benchmark::Initialize(&count, pointers.data());
    if (benchmark::ReportUnrecognizedArguments(count, pointers.data())) return 2;

    vantage::bench::RatioReporter ratios;
    benchmark::RunSpecifiedBenchmarks(wants_ratios ? &ratios : nullptr);
    benchmark::Shutdown();
}
