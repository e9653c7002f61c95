// Plays a game's sounds: short effects, and hums that go on, such as an engine.
// With no sound card it says so once and then stays silent.
#pragma once

#include <memory>
#include <string>
#include <vector>

struct Hum {
    std::string sound;
    float volume = 1; // from 0 to 1
    float pitch = 1;  // 2 is an octave higher
};

// A sound's name stands for the file sounds/<name>.wav among the game's assets.
class Speaker {
public:
    explicit Speaker(std::string game); // muted, to begin with
    ~Speaker();

    void play(const std::string& sound, float volume = 1);

    // Keeps these hums going and stops all others.
    void hum(const std::vector<Hum>& hums);

    void setMuted(bool muted);
    bool muted() const { return isMuted; }

    // How long a sound lasts. This needs no sound card.
    float seconds(const std::string& sound) const;

private:
    struct Device;

    std::string game;
    bool isMuted = true;
    bool noSoundCard = false;
    std::unique_ptr<Device> device; // null while muted, or with no sound card
};
