#include "person.hpp"

#include "play/plan.hpp"

#include "game/random.hpp"

#include <deque>

namespace {

constexpr int delay = 14; // ticks
constexpr int press = 6;  // ticks from one decision to the next

constexpr int sameKeys = 2; // in place of a way of steering: it goes on as it began

int prizesOf(const Status& status)
{
    const bool counts = !status.tallies.empty() && status.tallies.front().outOf > 0;
    return counts && status.tallies.front().label != "Eggs" ? status.tallies.front().count : 0;
}

int livesOf(const Status& status)
{
    for (const Tally& tally : status.tallies) {
        if (tally.label == "Lives" || tally.label == "Eggs") {
            return tally.count;
        }
    }
    return 0;
}

void play(Simulation& world, std::size_t method, Keys keys)
{
    Report unseen;
    world.step(keys, method, unseen);
}

// A solution shaves every kerb, and a person leaves some room.
void keepOffTheVerge(std::vector<Status>& line, const Mask& grass)
{
    std::vector<Vec2> away(line.size());
    for (std::size_t tick = 0; tick < line.size(); ++tick) {
        const Vec2 right = perpendicular(forward(line[tick].heading));
        for (int reach = 14; reach < 40; ++reach) {
            for (const Vec2 side : {right, -right}) {
                away[tick] -= grass.solid(line[tick].position + side * static_cast<float>(reach))
                                  ? side * 0.8F
                                  : Vec2{};
            }
        }
    }
    const std::size_t smoothing = 8; // ticks each way
    for (std::size_t tick = smoothing; tick + smoothing < line.size(); ++tick) {
        for (std::size_t near = tick - smoothing; near <= tick + smoothing; ++near) {
            line[tick].position += away[near] / (2 * smoothing + 1);
        }
    }
}

struct Mind {
    std::size_t method;
    std::vector<Status> line{}; // after each tick of the solution
    std::vector<Keys> habit{};  // the keys of each tick
    Random random;
    float hitCost;
    int foresight = 24; // ticks after a press, for which it imagines what will follow
    Vec2 misjudged{};
    int reached = 0; // along the line
    int furthest = 0;
    int stuckFor = 0; // decisions
    Keys last{};

    struct Match {
        int tick = 0;
        float gap = 1e9F;
    };

    // A bay has lines to park by, so there it misjudges nothing.
    // The line past something that has not been collected does not count yet.
    Match nearest(const Status& now, int from, int to) const
    {
        Match best{std::max(from, 0)};
        for (int tick = std::max(from, 0); tick <= std::min(to, static_cast<int>(line.size()) - 1);
             ++tick) {
            const Status& ideal = line[tick];
            const float gap =
                distance(ideal.position +
                             (tick + 90 > static_cast<int>(line.size()) && line.back().speed == 0
                                  ? Vec2{}
                                  : misjudged),
                         now.position) +
                0.4F * std::abs(turnBetween(ideal.heading, now.heading)) +
                3 * std::abs(ideal.speed - now.speed);
            if (gap <= best.gap && prizesOf(ideal) <= prizesOf(now)) {
                best = {tick, gap};
            }
        }
        return best;
    }

    // It presses these keys, and then those that it has learnt, perhaps with other steering.
    float costOf(Keys keys, std::optional<int> steering, const Simulation& believed,
                 bool backingUp) const
    {
        const Status before = believed.status();
        const std::unique_ptr<Simulation> world = believed.copy();
        for (int tick = 0; tick < press + foresight && world->status().outcome == Outcome::playing;
             ++tick) {
            const auto next = static_cast<std::size_t>(reached + tick) + 1;
            Keys usual = next < habit.size() ? habit[next] : Keys{};
            if (steering == sameKeys) {
                usual = keys;
            } else if (steering) {
                usual = {usual.up, usual.down, *steering<0, *steering> 0};
            }
            play(*world, method, tick < press || backingUp ? keys : usual);
        }
        const Status after = world->status();
        const float harm = hitCost * static_cast<float>(after.hits - before.hits) +
                           60 * std::max(after.penalty - before.penalty, 0.0F) +
                           300 * static_cast<float>(livesOf(before) - livesOf(after));
        if (backingUp) {
            return harm + nearest(after, furthest - 110, furthest - 70).gap;
        }
        const Match match = nearest(after, reached - 20, reached + 2 * (press + foresight));
        const float gained = static_cast<float>(prizesOf(after) - prizesOf(before)) +
                             (after.outcome == Outcome::won ? 1.0F : 0.0F);
        return harm + match.gap - static_cast<float>(match.tick) - 100 * gained;
    }

    // Parking is won by standing still.
    bool winsByWaiting(const Simulation& believed) const
    {
        const std::unique_ptr<Simulation> world = believed.copy();
        for (int tick = 0; tick < 100 && line.back().speed == 0; ++tick) {
            play(*world, method, {});
        }
        return world->status().outcome == Outcome::won &&
               world->status().hits == believed.status().hits;
    }

    // Someone who is getting nowhere goes back a little way, and tries again.
    Keys decide(const Simulation& believed)
    {
        misjudged = misjudged * 0.9F + Vec2{random.between(-3, 3), random.between(-3, 3)};
        Match match = nearest(believed.status(), reached - 30, reached + 2 * press);
        match = match.gap > 90 ? nearest(believed.status(), 0, reached + 2 * press) : match;
        reached = match.tick;
        stuckFor = reached > furthest ? 0 : stuckFor + 1;
        furthest = stuckFor == 0 || stuckFor % 30 == 29 ? reached : furthest;
        if (reached + 150 > static_cast<int>(line.size()) && winsByWaiting(believed)) {
            return last = {};
        }
        if (random.between(0, 1) < 0.04F) {
            return last;
        }
        const float reluctance = 3; // to change keys for next to nothing
        const Keys held = last;
        float least = 1e30F;
        for (int arrows = 0; arrows < 9; ++arrows) {
            const Keys keys{arrows / 3 == 1, arrows / 3 == 2, arrows % 3 == 1, arrows % 3 == 2};
            for (const std::optional<int> steering :
                 {std::optional<int>(), {-1}, {0}, {1}, {sameKeys}}) {
                const float cost = costOf(keys, steering, believed, stuckFor % 30 >= 18) +
                                   (keys == held ? 0 : reluctance);
                last = cost < least ? keys : last;
                least = std::min(cost, least);
            }
        }
        return last;
    }
};

} // namespace

std::optional<float> playAsAPerson(const Attempt& start, const Plan& solution, bool mindsHits,
                                   std::uint32_t seed)
{
    Mind mind{.method = start.method(), .random = Random(seed), .hitCost = mindsHits ? 25.0F : 0};
    Attempt ideal(start.game(), start.level(), solution);
    for (Report unseen; ideal.scriptLeft(); unseen = {}) {
        ideal.playScript(unseen);
        mind.line.push_back(ideal.status());
        mind.habit.push_back(ideal.lastKeys());
    }

    while (mind.line.size() > 1 && mind.line.back().speed == 0 &&
           (mind.line.end() - 2)->speed == 0) {
        mind.line.pop_back(); // the wait in the bay is no part of the way there
    }
    if (start.game().about.name == "race") {
        mind.foresight = 18; // which at a racer's speed is further
        keepOffTheVerge(mind.line, *start.level().terrain);
    }

    // `seen` is the game as it was `delay` ticks ago. Since then, it assumes that its fingers did
    // as they were told.
    Attempt attempt = start.fork(start.method());
    const std::unique_ptr<Simulation> seen = start.simulation().copy();
    std::deque<Keys> pressed;
    std::deque<Keys> meant;
    Keys held;
    while (!attempt.over() && attempt.ticks() < 3 * ideal.ticks() + 600) {
        meant.insert(meant.end(), press / 2, held);
        const std::unique_ptr<Simulation> believed = seen->copy();
        for (const Keys keys : meant) {
            play(*believed, mind.method, keys);
        }
        const Keys next = mind.decide(*believed);
        meant.insert(meant.end(), press / 2, next);
        const auto late = std::lround(mind.random.between(0, press / 2.0F) +
                                      mind.random.between(0, press / 2.0F));
        for (int tick = 0; tick < press; ++tick) {
            Report unseen;
            pressed.push_back(tick < late ? held : next);
            attempt.play(pressed.back(), unseen);
        }
        for (held = next; pressed.size() > delay; pressed.pop_front(), meant.pop_front()) {
            play(*seen, mind.method, pressed.front());
        }
    }
    return attempt.status().outcome == Outcome::won ? std::optional(attempt.seconds())
                                                    : std::nullopt;
}
