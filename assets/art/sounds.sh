# shellcheck shell=bash
# Synthesises every sound with SoX. scripts/make-assets runs this, and supplies the folder $work.
# A sound is some layers, which `save` then mixes.
: "${work:?}"

layers=()

# layer START VOLUME SOX-EFFECTS...: adds a layer that begins START seconds into the sound.
layer() {
    local file=$work/layer${#layers[@]}.wav
    sox -R -r 22050 -c 1 -n -e float -b 32 "$file" "${@:3}" vol "$2" pad "$1"
    layers+=("$file")
}

# strike START VOLUME SECONDS WAVE PITCH [SOX-EFFECTS...]: a layer that starts at once and dies away.
strike() {
    layer "$1" "$2" synth "$3" "$4" "$5" vol 0.5 "${@:6}" fade t 0.002 fade q 0 "$3" "$3" \
        fade t 0 "$3" "$3" fade t 0 "$3" "$3"
}

hundredths() { printf '%d.%02d' $(($1 / 100)) $(($1 % 100)); }

# chime START PITCH SECONDS
chime() {
    strike "$1" 0.3 "$3" sine "$2"
    strike "$1" 0.08 "$3" triangle $(($2 * 2))
}

# save GAME NAME PEAK: the peak is in decibels below full scale, and leaves room for mixing.
save() {
    mkdir -p "assets/$1/sounds"
    sox -R -D --combine mix "${layers[@]}" "${layers[0]}" -b 16 "assets/$1/sounds/$2.wav" norm "-$3"
    layers=()
}

chime 0 523 0.3
chime 0.11 659 0.3
chime 0.22 784 0.3
for pitch in 659 784 1047; do chime 0.36 "$pitch" 0.9; done
save common win 7

strike 0 0.5 0.35 triangle 392
strike 0.2 0.5 0.35 triangle 330
strike 0.4 0.5 0.8 triangle 262/220
save common lose 8

chime 0 988 0.15
chime 0.07 1319 0.45
save common collect 10

chime 0 880 0.09
save common tick 14

strike 0 0.6 0.14 sine 150/55
strike 0 0.3 0.07 pinknoise 0 lowpass 900
save common thud 12

# A thump, the crunch of panels, their ringing, and a little glass.
strike 0 0.9 0.3 sine 130/40
strike 0 0.9 0.4 whitenoise 0 lowpass 2600
for pitch in 217 331 587 853; do strike 0 0.12 0.45 square "$pitch" lowpass 2400; done
strike 0.08 0.08 0.25 sine 3520
strike 0.15 0.06 0.25 sine 4435
save parking crash 5

strike 0 0.8 0.16 sine 240/150
strike 0 0.4 0.09 sine 610
strike 0 0.6 0.04 whitenoise 0 bandpass 1500 1q
save stones knock 6

for start in 0.08 0.11 0.16; do strike "$start" 0.6 0.035 whitenoise 0 highpass 2200; done
strike 0.18 0.4 0.16 sine 520/130
save stones crack 11

# A crowd: voices that glide up and down through the resonances of "ay", with breath and clapping.
for voice in $(seq 0 23); do
    pitch=$((170 + voice * 53 % 290))
    length=$(hundredths $((170 + voice * 50 % 90)))
    layer "$(hundredths $((voice * 14 % 40)))" 1.2 synth "$length" sawtooth "$pitch" vol 0.05 \
        bend 0,$((350 + voice * 37 % 300)),0.35 0.3,-$((300 + voice * 61 % 400)),1 \
        tremolo $((4 + voice % 4)) 25 equalizer $((620 + voice * 11)) 3q 15 \
        equalizer $((1500 + voice * 25)) 4q 13 lowpass 2800 fade h 0.2 "$length" 1.2
done
layer 0 0.5 synth 3 pinknoise vol 0.5 bandpass 1200 0.8q fade h 0.25 3 1.8
for clap in $(seq 0 69); do
    moment=$((20 + clap * 37 % 255))
    strike "$(hundredths $moment)" "$(hundredths $((100 - moment / 3)))" 0.04 whitenoise 0 \
        bandpass $((1100 + clap * 97 % 1300)) 1.2q
done
save stones cheers 5

strike 0 0.8 0.5 brownnoise 0 tremolo 27 70
strike 0 0.3 0.45 whitenoise 0 bandpass 1700 0.7q
strike 0 0.6 0.2 sine 110/60
save boat scrape 8

for start in 0 0.16; do
    strike "$start" 0.5 0.9 sine 1175
    strike "$start" 0.2 0.5 sine 2820
    strike "$start" 0.1 0.3 sine 3530
done
save boat bell 10

strike 0 0.7 0.045 sine 2300
strike 0 0.4 0.03 sine 3700
strike 0 0.5 0.012 whitenoise 0
save balls click 10

strike 0 0.8 0.13 sine 200/120
strike 0 0.3 0.04 pinknoise 0 lowpass 1400
save balls cushion 9

strike 0 0.7 0.07 sine 820/600
strike 0 0.6 0.02 whitenoise 0 lowpass 4000
save balls cue 8

strike 0 0.5 0.22 square 260/780 lowpass 1800
save walker jump 14

for pitch in 415 523; do layer 0 0.4 synth 0.24 sawtooth "$pitch" vol 0.5 lowpass 2200 fade t 0.01 0.24 0.04; done
save parking honk 12

layer 0 0.6 synth 0.28 pinknoise vol 0.5 bandpass 2400 1q fade q 0.12 0.28 0.15
chime 0.1 1568 0.25
save stones whoosh 13

strike 0 0.7 0.3 sine 150/420 tremolo 22 50
strike 0 0.4 0.08 sine 120/70
save balls boing 10

strike 0 0.5 0.13 sawtooth 1500/320 lowpass 3500
save common zap 16

strike 0 0.7 0.14 sine 330/80
strike 0 0.3 0.06 pinknoise 0 lowpass 1800
save walker pop 12

for pitch in 740 1130 1790; do strike 0 0.3 0.16 square "$pitch" lowpass 3200; done
save walker clank 14

strike 0 0.9 0.6 brownnoise 0 lowpass 1100
strike 0 0.8 0.45 sine 110/35
strike 0 0.3 0.2 whitenoise 0 lowpass 3500
save common boom 8

strike 0 0.5 0.45 square 520/130 lowpass 2000 tremolo 24 60
save common hurt 10

layer 0 0.5 synth 0.16 triangle 440 vol 0.5 fade t 0.005 0.16 0.05
save race light 11

layer 0 0.5 synth 0.5 triangle 880 vol 0.5 fade t 0.005 0.5 0.3
save race go 11

for start in 0 0.18; do layer "$start" 0.5 synth 0.13 square 165 vol 0.5 lowpass 1200 fade t 0.005 0.13 0.02; done
save race buzz 13

# A wheel gun, twice.
for start in 0 0.2; do strike "$start" 0.5 0.24 sawtooth 500/1100 tremolo 55 80 lowpass 3500; done
save race repair 12

# The rest play round and round. Every wave fits a whole number of times into the second, and the
# filter's first second is cut off, so the join cannot be heard.
layer 0 0.5 synth 2 sawtooth 70 vol 0.5 lowpass 900 tremolo 35 45 trim 1
layer 0 0.25 synth 2 square 35 vol 0.5 lowpass 400 trim 1
layer 0 0.15 synth 2 sawtooth 141 vol 0.5 lowpass 1400 trim 1
save common engine 11

layer 0 0.8 synth 1 brownnoise vol 0.5 lowpass 500 highpass 50 tremolo 16 70 fade t 0.01 1 0.01
save race rumble 11

layer 0 0.4 synth 1 sine 1040 vol 0.5 tremolo 27 45
layer 0 0.25 synth 1 sine 1127 vol 0.5 tremolo 19 60
layer 0 0.12 synth 1 triangle 1563 vol 0.5 tremolo 31 60
save race squeal 21

layer 0 0.6 synth 2 square 60 vol 0.5 lowpass 320 tremolo 10 95 trim 1
layer 0 0.2 synth 2 sawtooth 120 vol 0.5 lowpass 600 tremolo 10 100 trim 1
save boat putter 15

layer 0 0.8 synth 1 pinknoise vol 0.5 lowpass 700 highpass 70 fade t 0.005 1 0.005
save asteroids thrust 15
