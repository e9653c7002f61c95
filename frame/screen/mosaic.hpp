// Without a graphics card, plain colour is drawn over ten times as fast as a picture. A mosaic is a
// large, opaque picture that knows which parts of it would look the same in plain colour.
#pragma once

#include "screen/image.hpp"

#include <memory>
#include <optional>

namespace hittest {

class Mosaic {
public:
    explicit Mosaic(Image picture);

    struct Piece {
        Rect place; // in the picture's pixels
        std::optional<Colour> plain;
    };

    // Pieces that cover the picture. In a plain one, no channel of any pixel is further than
    // `tolerance` from its colour.
    std::vector<Piece> pieces(int tolerance) const;

    const std::shared_ptr<const Image>& image() const { return whole; }

private:
    struct Range { // of each channel
        Colour lowest{255, 255, 255};
        Colour highest{0, 0, 0};

        void add(Range other);
        std::optional<Colour> asPlain(int tolerance) const;
    };

    std::shared_ptr<const Image> whole;
    int side; // of a tile, in pixels
    int columns;
    std::vector<Range> tiles; // row after row
};

} // namespace hittest
