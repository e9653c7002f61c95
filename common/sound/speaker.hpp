// Plays a game's sounds: short effects, and hums that go on, such as an engine.
// With no sound card it says so once and then stays silent.
#pragma once

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

// It is outside the namespace so that a game's rules.hpp can name it ahead, with `struct Hum;`.
struct Hum {
    std::string sound;
    float volume = 1; // from 0 to 1
    float pitch = 1;  // 2 is an octave higher
};

namespace hittest {

using ::Hum;

class Speaker {
public:
    // The sound "crash" is the file crash.wav, in the first of these folders that has one.
    // With no folders, the speaker is silent.
    explicit Speaker(std::vector<std::filesystem::path> folders = {}, bool muted = false);
    ~Speaker();

    void play(const std::string& sound, float volume = 1);

    // Keeps these hums going and stops all others.
    void hum(const std::vector<Hum>& hums);

    void setMuted(bool muted);
    bool muted() const { return isMuted; }

    float loudness = 1; // from 0 to 1, of all that it plays from now on

    // How long a sound lasts. This needs no sound card.
    float seconds(const std::string& sound) const;

    // This is told, once, of a sound that cannot be read. That sound is then silent.
    void (*complain)(const std::string& sentence) = printComplaint;

private:
    struct Device;

    static void printComplaint(const std::string& sentence);
    bool canPlay(const std::string& sound) const;

    std::vector<std::filesystem::path> folders;
    mutable std::map<std::string, float> lengths; // of the sounds that have been asked for
    bool isMuted = true;
    bool noSoundCard = false;
    std::unique_ptr<Device> device; // null while muted, or with no sound card
};

} // namespace hittest
