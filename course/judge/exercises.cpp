#include "judge/exercises.hpp"

#include <algorithm>

// `scripts/test-answers idle` says when one of these numbers must change, and to what.
const std::vector<Exercise>& exercises()
{
    static const std::vector<Exercise> all{
        {"asteroids", 2, "myCircles", "", 609116679U, 578},
        {"asteroids", 3, "myHit", "", 2167043172U, 595},
        {"balls", 2, "myBounce", "", 3562987941U, 247},
        {"balls", 3, "myRoll", "", 3255451462U, 753},
        {"boat", 2, "myAground", "", 2600245751U, 437},
        {"boat", 3, "mySail", "", 3880156580U, 143},
        {"parking", 2, "myBoxes", "", 1658846704U, 1058},
        {"parking", 3, "myStep", "keepMove", 3917596027U, 125},
        {"race", 2, "myGrass", "", 3171271336U, 224},
        {"race", 3, "mySpeed", "", 3286802269U, 1009},
        {"stones", 2, "myInside", "", 1382100631U, 466},
        {"stones", 3, "myStep", "knock", 3485259098U, 157},
        {"walker", 2, "myMove", "", 2877263475U, 139},
        {"walker", 3, "myStep", "walk", 819428760U, 171},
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
