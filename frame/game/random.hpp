// Random numbers that are the same on every computer, given the same seed.
// The standard library's distributions are not, which would spoil replays.
#pragma once

#include <cstdint>

class Random {
public:
    explicit Random(std::uint32_t seed) : state(seed) {}

    // A number from `low` up to `high`.
    float between(float low, float high)
    {
        // Count on by a large odd step, then scramble the count's bits. This is SplitMix64.
        state += 0x9E3779B97F4A7C15U;
        std::uint64_t bits = state;
        bits = (bits ^ (bits >> 30U)) * 0xBF58476D1CE4E5B9U;
        bits = (bits ^ (bits >> 27U)) * 0x94D049BB133111EBU;
        const float share = static_cast<float>(bits >> 40U) / (1U << 24U);
        return low + (high - low) * share;
    }

private:
    std::uint64_t state;
};
