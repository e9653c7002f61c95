// The menu that Esc opens: the few things that a player needs and, one level down, those for a
// teacher.

#include "screens/menu.hpp"
#include "widgets/widgets.hpp"

#include <algorithm>
#include <cmath>

namespace hittest_frame {
namespace {

void addOffered(App& app, const std::vector<const Command*>& commands, std::vector<Item>& items)
{
    for (const Command* const each : commands) {
        if (app.item(*each).run) {
            items.push_back(app.item(*each));
        }
    }
}

void openTeachingTools(App& app)
{
    using namespace command;
    std::vector<Item> items;
    if (app.game.board) {
        items.push_back({"The board", [&app] { openBoard(app); }});
    }
    addOffered(app,
               {&nextMethod, &command::rewind, &xray, &knobs, &showFlaw, &reload, &freeze, &oneTick,
                &slowMotion, &compare, &screenshot, &theme, &swapPicture, &command::copyLevel},
               items);
    items.push_back({"Back", [&app] { openEscMenu(app); }, "Left"});
    app.open(std::make_shared<MenuCard>(app, "Teaching tools", items, items.back().run));
}

class EscMenu : public MenuCard {
public:
    explicit EscMenu(App& app) : MenuCard(app, "Paused", {{"Carry on", {}, "Esc"}})
    {
        addOffered(app, {&command::retry, &command::leaveScene, &command::levels}, items);
        if (const bool shown = app.progress.kept().ghost;
            app.game.hasGhost && app.item(command::levels).run) {
            items.push_back({shown ? "Hide the ghost" : "Show the ghost", [&app, shown] {
                                 app.progress.save([&](Saved& saved) { saved.ghost = !shown; });
                             }});
        }
        volumeRow = items.size();
        items.push_back({"Volume", app.item(command::mute).run});
        addOffered(app, {&command::fullScreen, &command::help}, items);
        items.push_back({"Teaching tools", [&app] { openTeachingTools(app); }, "›"});
        items.push_back({"Quit", [&app] { app.wantsToQuit = true; }});
    }

    void press(Key key) override
    {
        if (selected == volumeRow && (key == Key::left || key == Key::right)) {
            turnVolume(key == Key::left ? -1 : 1);
        } else {
            MenuCard::press(key);
        }
    }

    void draw(Canvas& canvas) override
    {
        MenuCard::draw(canvas);
        takeRow(column, menuRowHeight * static_cast<float>(volumeRow));
        const Rect row = takeRow(column, menuRowHeight);
        Spot spot = spotOf(volumeRow, row);
        spot.drop = [this] { saveVolume(); };
        spot.wheel = [this](float notches) { turnVolume(notches); };
        drawSlider(canvas, app.pointer,
                   {centreOf(row) - Vec2{20, 0}, {row.right - 26, centreOf(row).y}}, volume(),
                   selected == volumeRow ? palette::ink : palette::white, spot,
                   [this](float share) { setVolume(share); });
    }

private:
    // The menu stays open, to show that the sound is off.
    void choose() override { selected == volumeRow ? items[selected].run() : MenuCard::choose(); }

    float volume() const { return app.speaker.muted() ? 0 : app.speaker.loudness; }

    void setVolume(float share)
    {
        app.speaker.loudness = std::clamp(std::round(20 * share) / 20, 0.0F, 1.0F);
        if (app.speaker.muted() && app.speaker.loudness > 0) {
            app.speaker.setMuted(false);
        }
    }

    // A sound is played, as nothing else can be heard behind the menu.
    void saveVolume()
    {
        app.progress.save([&](Saved& saved) {
            saved.volume = static_cast<int>(std::lround(100 * app.speaker.loudness));
            saved.muted = app.speaker.muted();
        });
        app.speaker.play("tick");
    }

    void turnVolume(float steps)
    {
        setVolume(volume() + 0.1F * steps);
        saveVolume();
    }

    std::size_t volumeRow = 0;
};

} // namespace

void openEscMenu(App& app) { app.open(std::make_shared<EscMenu>(app)); }

} // namespace hittest_frame
