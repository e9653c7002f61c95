#include "tools/handles.hpp"

#include <functional>

namespace hittest_frame {
namespace {

constexpr float turnStep = 5; // degrees

// The handle that turns a shape is at its front, or at its back if the move's arrow may be there.
float turnHandleHeading(const Board& board) { return board.move ? 180 : 0; }

// Half of each side is a whole number, and so an upright shape's edges are too.
void resize(const Board& board, Piece& piece, Vec2 half)
{
    const float most = std::floor(board.size.y / 2);
    const Vec2 size = nearestPoint(Rect{1, 1, most, most}, snapped(half)) * 2;
    for (Vec2& point : piece.points) {
        point = {point.x * size.x / piece.box.size.x, point.y * size.y / piece.box.size.y};
    }
    piece.box.size = piece.form == Form::circle ? Vec2{size.x, size.x} : size;
}

void remakeTerrain(Board& board, const std::function<bool(Vec2)>& isSolid)
{
    auto mask = std::make_shared<Mask>(static_cast<int>(board.size.x),
                                       static_cast<int>(board.size.y), false);
    for (int y = 0; y < static_cast<int>(board.size.y); ++y) {
        for (int x = 0; x < static_cast<int>(board.size.x); ++x) {
            if (isSolid({static_cast<float>(x) + 0.5F, static_cast<float>(y) + 0.5F})) {
                mask->fill(x, y);
            }
        }
    }
    board.terrain = mask;
}

} // namespace

bool canTurn(const Piece& piece) { return piece.form == Form::box || piece.form == Form::polygon; }

std::vector<Handle> handlesOf(const Board& board)
{
    std::vector<Handle> handles;
    for (Piece Board::*const piece : {&Board::mover, &Board::obstacle}) {
        if ((board.*piece).form == Form::none) {
            continue;
        }
        handles.push_back({Grip::centre, piece});
        if (piece == &Board::mover && board.move) {
            handles.push_back({Grip::tip});
        }
        if (canTurn(board.*piece)) {
            handles.push_back({Grip::turn, piece});
        }
        handles.push_back({Grip::size, piece});
        for (std::size_t corner = 0; corner < (board.*piece).points.size(); ++corner) {
            handles.push_back({Grip::corner, piece, corner});
        }
    }
    if (board.terrain) {
        handles.push_back({Grip::brush});
    }
    return handles;
}

Vec2 placeOf(const Board& board, Handle handle)
{
    const auto& [name, form, box, points] = board.*handle.piece;
    switch (handle.kind) {
    case Grip::turn:
        return toLevel(box,
                       forward(turnHandleHeading(board)) * (box.size.y / 2 + board.size.y / 14));
    case Grip::size:
        return toLevel(box, form == Form::circle ? Vec2{0, box.size.y / 2} : box.size / 2);
    case Grip::corner: return toLevel(box, points.at(handle.corner));
    case Grip::tip: return box.centre + board.move.value_or(Vec2{});
    default: return box.centre;
    }
}

void dragTo(Board& board, Handle handle, Vec2 place)
{
    Piece& piece = board.*handle.piece;
    const Vec2 local = toLocal(piece.box, place);
    if (handle.kind == Grip::turn) {
        piece.box.heading =
            wrapped(turnHandleHeading(board) +
                    turnStep * std::round(headingOf(place - piece.box.centre) / turnStep));
    } else if (handle.kind == Grip::size) {
        resize(board, piece, piece.form == Form::circle ? Vec2{length(local), 0} : local);
    } else if (handle.kind == Grip::corner) {
        piece.points.at(handle.corner) = snapped(local);
    } else if (handle.kind == Grip::tip) {
        board.move = snapped(place - piece.box.centre);
    } else {
        piece.box.centre = snapped(place);
    }
}

void nudge(Board& board, Handle handle, Vec2 arrows)
{
    Piece& piece = board.*handle.piece;
    const Rect area{0, 0, board.size.x, board.size.y};
    if (handle.kind == Grip::turn) {
        piece.box.heading = wrapped(piece.box.heading + turnStep * arrows.x + arrows.y);
    } else if (handle.kind == Grip::size) {
        resize(board, piece,
               piece.box.size / 2 +
                   (piece.form == Form::circle ? Vec2{arrows.x + arrows.y, 0} : arrows));
    } else {
        dragTo(board, handle, nearestPoint(area, placeOf(board, handle) + arrows));
    }
}

Polygon shapeOf(const Piece& piece)
{
    if (piece.form != Form::polygon) {
        return piece.form == Form::circle ? fineRing(circleOf(piece)) : outlineOf(piece.box);
    }
    Polygon outline;
    for (const Vec2 point : piece.points) {
        outline.push_back(toLevel(piece.box, point));
    }
    return outline;
}

Board withTerrain(Board board)
{
    if (!board.land.empty()) {
        remakeTerrain(board, [&](Vec2 pixel) {
            return std::any_of(board.land.begin(), board.land.end(),
                               [&](const Polygon& land) { return contains(land, pixel); });
        });
    }
    return board;
}

void paint(Board& board, Segment stroke, bool solid)
{
    const auto pixelAt = [](Vec2 place) {
        return Vec2{std::floor(place.x) + 0.5F, std::floor(place.y) + 0.5F};
    };
    stroke = {pixelAt(stroke.from), pixelAt(stroke.to)};
    const std::shared_ptr<const Mask> old = board.terrain;
    remakeTerrain(board, [&](Vec2 pixel) {
        return distance(pixel, nearestPoint(stroke, pixel)) <= 0.5F ? solid : old->solid(pixel);
    });
}

} // namespace hittest_frame
