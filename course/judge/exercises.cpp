#include "judge/exercises.hpp"

#include "judge/starters.hpp"

#include <algorithm>

const std::vector<Exercise>& exercises()
{
    static const std::vector<Exercise> all{
        {"asteroids", 2, "myCircles", "", starters::asteroids2},
        {"asteroids", 3, "myHit", "", starters::asteroids3},
        {"balls", 2, "myBounce", "", starters::balls2},
        {"balls", 3, "myRoll", "", starters::balls3},
        {"boat", 2, "myAground", "", starters::boat2},
        {"boat", 3, "mySail", "", starters::boat3},
        {"parking", 2, "myBoxes", "", starters::parking2},
        {"parking", 3, "myStep", "keepMove", starters::parking3},
        {"race", 2, "myGrass", "", starters::race2},
        {"race", 3, "mySpeed", "", starters::race3},
        {"stones", 2, "myInside", "", starters::stones2},
        {"stones", 3, "myStep", "knock", starters::stones3},
        {"walker", 2, "myMove", "", starters::walker2},
        {"walker", 3, "myStep", "walk", starters::walker3},
    };
    return all;
}

const Exercise& exerciseCalled(const std::string& name)
{
    const auto found =
        std::find_if(exercises().begin(), exercises().end(), [&](const Exercise& each) {
            return each.game + "-" + std::to_string(each.number) == name;
        });
    return exercises().at(found - exercises().begin());
}
