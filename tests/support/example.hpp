// For a test that takes in a game's example whole. It goes in a namespace, so that its World and
// its main are its own. All that it includes is included here first, and so stays outside.
#pragma once

#include "support/exercising.hpp"

#include "hittest.hpp"
#include "system/places.hpp"

#include <SFML/Graphics.hpp>

#include <random>

// Gives the same random keys to the level 00-classic and to an example. After every tick its player
// must be where the game's is. `stepExample` answers with that place.
template <class World, class StepExample>
void expectToPlayAsClassic(sf::Time tick, World (*start)(const Attempt&), StepExample stepExample)
{
    const Level level = loadLevel(testedGame(), shippedLevel("00-classic"));
    EXPECT_NEAR(tick.asSeconds() * static_cast<float>(level.pace), 1, 0.001);
    Speaker speaker(assetFolders(testedGame().about.name, "sounds"), true);
    int hits = 0;
    for (std::uint32_t seed = 0; seed < 6; ++seed) {
        Attempt attempt(testedGame(), level, {.seed = seed});
        World world = start(attempt);
        RandomKeys random(seed);
        while (attempt.ticks() < 600 && !attempt.over()) {
            const Keys keys = random.next();
            Report report;
            attempt.play(keys, report);
            ASSERT_LT(distance(stepExample(world, keys, speaker), attempt.status().position), 0.01F)
                << "seed " << seed << ", tick " << attempt.ticks();
        }
        hits += attempt.status().hits;
    }
    EXPECT_GT(hits, 0);
}
