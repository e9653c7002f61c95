// The menu that Esc opens: the few things that a player needs and, one level down, those for a
// teacher.
#pragma once

#include "screens/menu.hpp"

namespace hittest_frame {

class EscMenu : public MenuCard {
public:
    // `own` are the items that only this screen has. `offered` are its commands, which are sorted
    // between the two menus. The board opens on `method`, if there is one.
    EscMenu(App& app, const std::vector<Command>& own, const std::vector<Command>& offered,
            std::optional<std::size_t> method = {});

    void press(Key key) override;
    void draw(Canvas& canvas) override;

private:
    void choose() override;
    float volume() const { return app.speaker.muted() ? 0 : app.speaker.loudness; }
    void setVolume(float share);
    void saveVolume();
    void turnVolume(int steps);

    std::size_t volumeRow;
};

} // namespace hittest_frame
