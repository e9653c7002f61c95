#include "support/support.hpp"

#include "screen/mosaic.hpp"
#include "stage/backdrop.hpp"

using namespace hittest;

TEST(Backdrop, LayersArePaintedOnTheGroundInOrderAndCutOffAtTheEdges)
{
    writeImage(scratchPath("pair.png"), {2, 1, {{200, 0, 0}, {0, 0, 0, 0}}});
    const auto layer = [](const std::string& attributes) {
        return "<imagelayer " + attributes + "><image source='pair.png'/></imagelayer>";
    };
    const Stage stage{play({.objects = objectXml("start", {100, 100}),
                            .layers = layer("") + layer("offsetx='2' opacity='0.5'") +
                                      layer("offsetx='-1'") + layer("offsetx='799' offsety='599'") +
                                      layer("offsetx='900'") + layer("offsety='-9'")},
                           "")};
    const std::vector<Colour>& pixels = backdropOf(stage).image()->pixels;
    const Colour ground = groundOf(stage);
    EXPECT_EQ(pixels.at(0), (Colour{200, 0, 0}));
    EXPECT_EQ(pixels.at(1), ground);
    EXPECT_NEAR(pixels.at(2).red, (200 + ground.red) / 2.0, 1);
    EXPECT_EQ(pixels.back(), (Colour{200, 0, 0}));
    EXPECT_EQ(std::count(pixels.begin(), pixels.end(), ground), 800 * 600 - 3);
}
