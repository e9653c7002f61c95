#include "exercise/picture.hpp"

#include <algorithm>
#include <sstream>

namespace {

constexpr Rect sheet{0, 0, 900, 480};

// The inks differ in thickness and pattern as well as in colour.
const char* styleOf(Ink ink)
{
    switch (ink) {
    case Ink::tested: return "stroke='#9edcf5' stroke-width='7' stroke-opacity='.7'";
    case Ink::hit: return "stroke='#ffcb3d' stroke-width='3' stroke-dasharray='3 7'";
    case Ink::ghost: return "stroke='#b4c0d6' stroke-width='1.5' stroke-dasharray='9 7'";
    case Ink::real: break;
    }
    return "stroke='#fff' stroke-width='2'";
}

// A wrong answer may be far off, or not a number at all. It is left out of the picture then.
bool canBeDrawn(const Mark& mark)
{
    return std::all_of(mark.points.begin(), mark.points.end(), [](Vec2 point) {
        return contains(Rect{-2000, -2000, 2000, 2000}, point);
    });
}

std::string drawingOf(const Mark& mark, Vec2 centre, float zoom)
{
    std::vector<Vec2> points;
    for (const Vec2 point : mark.points) {
        points.push_back(centreOf(sheet) + (point - centre) * zoom);
    }
    if (mark.kind == Mark::Kind::probe) {
        return fmt::format("<circle cx='{:.1f}' cy='{:.1f}' r='5' fill='#fff'/>\n", points[0].x,
                           points[0].y);
    }
    if (mark.kind == Mark::Kind::arrow) {
        const Vec2 tip = points[1];
        const Vec2 back = unit(points[0] - tip) * 16;
        points.insert(points.end(), {tip + rotated(back, 25), tip, tip + rotated(back, -25)});
    }
    std::string path;
    for (const Vec2 point : points) {
        path += fmt::format("{:.1f},{:.1f} ", point.x, point.y);
    }
    if (mark.kind == Mark::Kind::pixel) {
        return fmt::format("<polygon points='{}' fill='#72b85a'/>\n", path);
    }
    return fmt::format("<{} points='{}' {}/>\n",
                       mark.kind == Mark::Kind::outline ? "polygon" : "polyline", path,
                       styleOf(mark.ink));
}

// Adds lines of text below `y`, and moves it down. The words are ours, and have no markup in them.
std::string paragraph(const std::string& words, const char* colour, float& y)
{
    const std::size_t lettersPerLine = 84;
    std::vector<std::string> lines{""};
    std::istringstream stream(words);
    for (std::string word; stream >> word;) {
        if (lines.back().size() + word.size() > lettersPerLine) {
            lines.emplace_back();
        }
        lines.back() += word + " ";
    }
    std::string svg;
    for (const std::string& line : lines) {
        y += 28;
        svg += fmt::format("<text x='24' y='{}' fill='{}'>{}</text>\n", y, colour, line);
    }
    return svg;
}

std::string legendOf(const std::vector<Mark>& marks, float y)
{
    const std::array<const char*, 4> names{"given", "expected", "yours",
                                           "before"}; // in the order of Ink
    std::string svg;
    int x = 24;
    for (const Ink ink : {Ink::real, Ink::ghost, Ink::tested, Ink::hit}) {
        if (std::any_of(marks.begin(), marks.end(), [&](const Mark& mark) {
                return mark.ink == ink && mark.kind != Mark::Kind::pixel &&
                       mark.kind != Mark::Kind::probe;
            })) {
            svg += fmt::format(
                "<path d='M{} {}h40' {}/><text x='{}' y='{}' fill='#b4c0d6'>{}</text>\n", x, y - 6,
                styleOf(ink), x + 50, y, names.at(static_cast<std::size_t>(ink)));
            x += 170;
        }
    }
    return x > 24 + 170 ? svg : ""; // one ink needs no key
}

} // namespace

std::string svgOf(const std::string& situation, const WrongAnswer& wrong)
{
    std::vector<Mark> marks;
    std::copy_if(wrong.picture.all.begin(), wrong.picture.all.end(), std::back_inserter(marks),
                 canBeDrawn);
    Rect bounds = boundsOf(marks.at(0).points);
    for (const Mark& mark : marks) {
        bounds = joined(bounds, boundsOf(mark.points));
    }
    const Vec2 size = sizeOf(grown(bounds, 10));
    const float zoom = 0.92F * std::min(sheet.right / size.x, sheet.bottom / size.y);

    std::string svg;
    for (const Mark& mark : marks) {
        svg += drawingOf(mark, centreOf(bounds), zoom);
    }
    float y = sheet.bottom + 24;
    svg += legendOf(marks, y);
    y += 12;
    svg += paragraph(situation, "#fff", y);
    svg += paragraph("Expected: " + wrong.expected, "#9edcf5", y);
    svg += paragraph("Yours: " + wrong.actual, "#ffcb3d", y);
    return fmt::format("<svg xmlns='http://www.w3.org/2000/svg' width='{}' height='{}' "
                       "font-family='sans-serif' font-size='18' fill='none' "
                       "stroke-linecap='round' stroke-linejoin='round'>\n<rect width='100%' "
                       "height='100%' fill='#212b42'/>\n{}</svg>\n",
                       sheet.right, y + 24, svg);
}
