// Exercise 2: write the bounce of two balls that have just touched. Change only their velocities.
//
//   normal  = unit(a's centre - b's centre)
//   closing = dot(b's velocity - a's velocity, normal)
//   push    = 2 * closing / (a's mass + b's mass)
//
// Ball a gains normal * push * b's mass, and ball b loses normal * push * a's mass. massOf(ball)
// gives a mass, and ball.shape.centre a centre. Balls that are moving apart already must be left
// alone. The numbers can have fractions.
//
// Outside the workbook, check it with scripts/exercise balls 2, and add --play to play it.
// In an IDE, build the target check-balls-2 or play-balls-2.

#include "rules.hpp"

void myBounce(Ball& a, Ball& b)
{
    // This is right only for equal balls that meet head on at one speed. Write something better.
    a.velocity = -a.velocity;
    b.velocity = -b.velocity;
}
