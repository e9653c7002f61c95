#include "sound/speaker.hpp"

#include "files/assets.hpp"

#include <SFML/Audio.hpp>

#include <algorithm>
#include <fstream>
#include <iostream>
#include <list>
#include <map>
#include <sstream>

namespace hittest {
namespace {

// SFML 2 runs out of voices at 256, and then plays nothing. Past this many the oldest gives way.
constexpr std::size_t mostEffects = 24;

using Folders = std::vector<std::filesystem::path>;

// Where a sound is or, if it is nowhere, where it should be.
std::filesystem::path fileOf(const Folders& folders, const std::string& sound)
{
    const std::u8string name = std::u8string(sound.begin(), sound.end()) + u8".wav";
    for (const std::filesystem::path& folder : folders) {
        if (std::ifstream(folder / name)) {
            return folder / name;
        }
    }
    return folders.empty() ? name : folders.front() / name;
}

// The loudest that a sound will get from here on, as a share of all that the speaker can give.
float peakToCome(const sf::Sound& sound, bool loops)
{
#if SFML_VERSION_MAJOR >= 3
    const sf::SoundBuffer& buffer = sound.getBuffer();
#else
    const sf::SoundBuffer& buffer = *sound.getBuffer();
#endif
    const float seconds = loops ? 0 : sound.getPlayingOffset().asSeconds();
    const auto played = static_cast<std::size_t>(
        seconds * static_cast<float>(buffer.getSampleRate() * buffer.getChannelCount()));
    int peak = 0;
    const auto* const samples = buffer.getSamples();
    for (std::size_t i = played, count = buffer.getSampleCount(); i < count; ++i) {
        peak = std::max(peak, std::abs(samples[i]));
    }
    return static_cast<float>(peak) / 32768 * sound.getVolume() / 100;
}

} // namespace

struct Speaker::Device {
    // Buffers are listed before the sounds because they must outlive them.
    sf::SoundBuffer silence;
    sf::Sound keepOpen{silence}; // SFML closes the sound card when its last sound goes
    std::map<std::string, sf::SoundBuffer> buffers;
    std::list<sf::Sound> effects;
    std::map<std::string, sf::Sound> hums;

    // Sounds add up, and a total over 1 would crackle. The oldest effects give way to the newest.
    void makeRoomForNewest()
    {
        float total = peakToCome(effects.back(), false);
        for (const auto& [name, sound] : hums) {
            total += peakToCome(sound, true);
        }
        for (auto older = std::next(effects.rbegin()); older != effects.rend(); ++older) {
            total += peakToCome(*older, false);
            if (total > 1) {
                older->stop();
            }
        }
    }

    const sf::SoundBuffer& buffer(const Folders& folders, const std::string& sound)
    {
        const auto [place, isNew] = buffers.try_emplace(sound);
        if (isNew) {
            const std::string bytes = bytesOf(fileOf(folders, sound));
            static_cast<void>(place->second.loadFromMemory(bytes.data(), bytes.size()));
        }
        return place->second;
    }
};

Speaker::Speaker(Folders folders, bool muted) : folders(std::move(folders)) { setMuted(muted); }

Speaker::~Speaker() = default;

void Speaker::setMuted(bool muted)
{
    isMuted = muted;
    device.reset();
    if (muted || noSoundCard || folders.empty()) {
        return;
    }
    // With no sound card, SFML 2 complains in its log, and SFML 3 plays to a null device.
    std::ostringstream complaints;
    std::streambuf* const log = sf::err().rdbuf(complaints.rdbuf());
    device = std::make_unique<Device>();
#if SFML_VERSION_MAJOR >= 3
    complaints.str(sf::PlaybackDevice::getDevice().value_or("NULL").starts_with("NULL") ? "none"
                                                                                        : "");
#endif
    if (!complaints.str().empty()) {
        noSoundCard = true;
        device.reset();
        std::cerr << "No sound card was found, so the game is silent.\n";
    }
    sf::err().rdbuf(log);
}

void Speaker::play(const std::string& sound, float volume)
{
    if (!canPlay(sound)) {
        return;
    }
    device->effects.remove_if(
        [](const sf::Sound& effect) { return effect.getStatus() == sf::Sound::Status::Stopped; });
    if (device->effects.size() == mostEffects) {
        device->effects.pop_front();
    }
    sf::Sound& effect = device->effects.emplace_back(device->buffer(folders, sound));
    effect.setVolume(100 * loudness * std::clamp(volume, 0.0F, 1.0F));
    device->makeRoomForNewest();
    effect.play();
}

void Speaker::hum(const std::vector<Hum>& hums)
{
    if (device) {
        std::erase_if(device->hums, [&](const auto& playing) {
            return std::none_of(hums.begin(), hums.end(),
                                [&](const Hum& wanted) { return wanted.sound == playing.first; });
        });
    }
    for (const Hum& wanted : hums) {
        if (!canPlay(wanted.sound)) {
            continue;
        }
        const auto [place, isNew] =
            device->hums.try_emplace(wanted.sound, device->buffer(folders, wanted.sound));
        sf::Sound& sound = place->second;
        sound.setVolume(100 * loudness * std::clamp(wanted.volume, 0.0F, 1.0F));
        sound.setPitch(wanted.pitch);
        if (isNew) {
#if SFML_VERSION_MAJOR >= 3
            sound.setLooping(true);
#else
            sound.setLoop(true);
#endif
            sound.play();
        }
    }
}

// A mistake in a name is told of with no sound card too, or the game's author might never hear of
// it.
bool Speaker::canPlay(const std::string& sound) const
{
    return !isMuted && !folders.empty() && seconds(sound) > 0 && device;
}

float Speaker::seconds(const std::string& sound) const
{
    const auto [known, isNew] = lengths.try_emplace(sound);
    if (isNew) {
        const std::filesystem::path file = fileOf(folders, sound);
        const std::string bytes = bytesOf(file);
        if (sf::InputSoundFile reader;
            !bytes.empty() && reader.openFromMemory(bytes.data(), bytes.size())) {
            known->second = reader.getDuration().asSeconds();
        } else {
            complain(nameOf(file) + ": this is missing, or is not a WAV sound.");
        }
    }
    return known->second;
}

void Speaker::printComplaint(const std::string& sentence) { std::cerr << sentence << '\n'; }

} // namespace hittest
