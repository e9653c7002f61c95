// How the benchmarks take their times.
#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>
#include <functional>
#include <vector>

using Work = std::function<void()>;

inline double secondsFor(const Work& work)
{
    const auto before = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - before).count();
}

// The best time of each rival. They take turns, so a busy spell slows them all alike.
inline std::vector<double> race(const std::vector<Work>& rivals, int rounds)
{
    std::vector<double> best(rivals.size(), INFINITY);
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t i = 0; i < rivals.size(); ++i) {
            best[i] = std::min(best[i], secondsFor(rivals[i]));
        }
    }
    return best;
}
