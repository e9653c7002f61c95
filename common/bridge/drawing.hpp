// One line to draw any of our shapes, or some words. Their edges are smooth at any size of window.
#pragma once

#include "bridge/align.hpp"
#include "collision/shapes.hpp"

#include <SFML/Graphics.hpp>

#include <string>

namespace hittest {

// Fills a shape, concave or not. A Segment is a line 2 wide.
void drawShape(sf::RenderTarget& window, const AnyShape& shape, sf::Color colour);

void drawOutline(sf::RenderTarget& window, const AnyShape& shape, sf::Color colour,
                 float width = 2);

// `place` is level with the middle of the capital letters. The words are UTF-8.
void drawText(sf::RenderTarget& window, const std::string& words, Vec2 place, float size = 32,
              sf::Color colour = sf::Color::White, Align align = Align::centre);

// White words on a dark card, which can be read over anything.
void drawLabel(sf::RenderTarget& window, const std::string& words, Vec2 place, float size = 26);

// A card in the upper half of the view, with large words and perhaps smaller ones below.
void drawBanner(sf::RenderTarget& window, const std::string& headline,
                const std::string& below = "");

} // namespace hittest
