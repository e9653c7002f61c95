// What a game's playing.cpp works with, to put a pupil's answer into the game.
#pragma once

#include "game/make_game.hpp"

using namespace hittest_frame;

// Each game defines these two.
Game gameWithExercise2();
Game gameWithExercise3();

template <class World, class Method>
const Rules<World, Method>& rulesOf(const Game& game)
{
    return dynamic_cast<const SimulationOf<World, Method>&>(*game.blank).allRules();
}

// The game with one more method, called "mine", just before the exact one. If a right answer
// is a copy of a flawed method, the map of mistakes judges it by that one.
template <class World, class Method>
Game gameWithMethod(Method mine, const std::string& copies = "")
{
    const Game usual = theGame();
    Rules<World, Method> rules = rulesOf<World, Method>(usual);
    rules.methods.insert(rules.methods.end() - 1, {"mine", mine, "Your own function"});
    Game game = makeGame(usual.about, rules);
    game.methods.at(game.methods.size() - 2).isPupils = true;
    for (std::size_t i = 0; i < game.methods.size(); ++i) {
        if (game.methods[i].name == copies) {
            game.methods.at(game.methods.size() - 2).copies = i;
        }
    }
    return game;
}

// The game with other rules for its classic level.
template <class World, class Method>
Game gameWithClassicStep(void (*mine)(World&, Keys, Method, Report&))
{
    const Game usual = theGame();
    Rules<World, Method> rules = rulesOf<World, Method>(usual);
    rules.classicStep = mine;
    return makeGame(usual.about, rules);
}
