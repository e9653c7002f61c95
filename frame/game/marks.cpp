#include "game/marks.hpp"

#include <fmt/format.h>

#include <cmath>

// Tenths, unless that would make a small number look like zero or a close call look like a tie.
std::string withNumbers(std::string words, std::initializer_list<float> numbers, bool closeCall)
{
    for (const float number : numbers) {
        if (const std::size_t place = words.find("{}"); place != std::string::npos) {
            const double steps = closeCall || std::abs(number) < 1 ? 100 : 10;
            words.replace(place, 2, fmt::to_string(std::round(number * steps) / steps + 0.0));
        }
    }
    return words;
}

Ink inkFor(bool touched) { return touched ? Ink::hit : Ink::tested; }

void Marks::add(Mark::Kind kind, Ink ink, std::span<const Vec2> points)
{
    if (on) {
        all.push_back({kind, ink, {points.begin(), points.end()}});
    }
}

void Marks::shape(Circle circle, Ink ink) { shape(on ? fineRing(circle) : Polygon(), ink); }
void Marks::shape(Capsule capsule, Ink ink) { shape(on ? outlineOf(capsule) : Polygon(), ink); }
void Marks::shape(Rect rect, Ink ink) { shape(boxOf(rect), ink); }
void Marks::shape(Box box, Ink ink) { shape(on ? outlineOf(box) : Polygon(), ink); }
void Marks::shape(const Polygon& polygon, Ink ink) { add(Mark::Kind::outline, ink, polygon); }
void Marks::line(Segment line, Ink ink)
{
    add(Mark::Kind::line, ink, std::array{line.from, line.to});
}
void Marks::probe(Vec2 point, bool touched)
{
    add(Mark::Kind::probe, inkFor(touched), {&point, 1});
}
void Marks::cell(Rect square) { add(Mark::Kind::cell, Ink::tested, cornersOf(boxOf(square))); }

void Marks::arrow(Vec2 from, Vec2 move, Ink ink)
{
    if (move != Vec2{}) {
        add(Mark::Kind::arrow, ink, std::array{from, from + move});
    }
}

void Marks::pixels(Rect block, bool solid)
{
    if (!on) {
        return;
    }
    // Free pixels that follow each other in a row make one mark, which is quicker to draw.
    if (!solid && !all.empty() && all.back().kind == Mark::Kind::pixel &&
        all.back().ink == Ink::tested) {
        const Rect last = boundsOf(all.back().points);
        if (last.right == block.left && last.top == block.top && last.bottom == block.bottom) {
            block.left = last.left;
            all.pop_back();
        }
    }
    all.push_back({Mark::Kind::pixel, inkFor(solid), outlineOf(block)});
}

void Marks::measure(Segment segment)
{
    if (on) {
        line(segment, Ink::real);
        all.back().onlyForTest = tests;
    }
}

void Marks::own(Vec2 near, Ink ink, const std::function<void(const hittest_frame::Pen&)>& draw)
{
    if (on) {
        all.push_back({Mark::Kind::own, ink, {near}, draw, tests});
    }
}

void Marks::working(const char* words, std::initializer_list<float> numbers)
{
    if (withWorking) {
        lines.push_back({withNumbers(words, numbers)});
    }
}

void Marks::triangle(Segment measured)
{
    measure(measured);
    if (withWorking) {
        const auto [from, to] = measured;
        const auto [dx, dy] = to - from;
        all.back().kind = Mark::Kind::triangle;
        lines.push_back({withNumbers("dx = {} − {} = {}", {to.x, from.x, dx}), tests});
        lines.push_back({withNumbers("dy = {} − {} = {}", {to.y, from.y, dy}), tests});
        lines.push_back(
            {withNumbers("√({}² + {}²) = {}", {std::abs(dx), std::abs(dy), distance(from, to)}),
             tests});
    }
}

void Marks::verdict(bool touched, float gap, Circle focus, const char* words,
                    std::initializer_list<float> numbers)
{
    if (!on || closed) {
        return;
    }
    if (!deciding || (!deciding->touched && (touched || gap < deciding->gap))) {
        const std::string text = withNumbers(words, numbers, gap != 0 && std::abs(gap) < 0.2F);
        deciding = Verdict{touched, gap, focus, text, tests};
    }
    ++tests;
}

void Marks::note(const char* words)
{
    if (on && !closed && remark.empty()) {
        remark = words;
    }
}
