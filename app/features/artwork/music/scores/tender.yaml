# A Patch of Sun, in D major and 4/4. docs/music.md explains the notation.
eighthsInBar: 8
breath: 0.16

chords:
  D: D3 A3 D4 F#4
  D/F#: F#2 D3 A3 D4
  D/A: A2 F#3 A3 D4
  Dsus: D3 A3 D4 G4
  D7: D3 A3 C4 F#4
  Dend: D2 A2 F#3 A3
  Em7: E3 B3 D4 G4
  E/G#: G#2 E3 B3 E4
  F: F2 C3 A3 C4
  F/A: A2 F3 C4 F4
  F#m: F#2 C#3 A3 C#4
  G: G2 D3 B3 D4
  G/B: B2 G3 D4 G4
  G/D: D3 B3 D4 G4
  Gm: G2 D3 Bb3 D4
  A: A2 E3 C#4 E4
  A/G: G2 E3 A3 C#4
  Asus: A2 E3 D4 E4
  Am7: A2 G3 C4 E4
  Bb: Bb2 F3 Bb3 D4
  Bm: B2 F#3 B3 D4
  C: C3 G3 C4 E4

patterns:
  still: 01 . 23 . . . 2 .
  open: 0 1 23 . 1 . 2 .
  flowing: 0 1 2 3 1 2 3 2
  pulse: 0 . 123 . 23 . 123 .
  leaning: 0 1 23 . . 1 23 .
  bells: 4 . 5 6 . 5 6 .
  wave: 0 1 3 2 1 3 2 1

sections:
  # The theme reaches a step past the octave, and settles.
  - tempo: 71
    phrases:
      - still 4 | [D] r A4 E5:4 | [G/D] D5:4 B4:4 | [D] r A4 F#5:4 | [G/D] E5 D5 B4:4
      - still 4 | [D] F#4:1 A4:1 E5:4 D5 | [G/D] B4:6 A4 | [Em7] G4:1 B4:1 F#5:4 E5 | [Asus] D5:4 [A] C#5:4
      - open 5 | [Bm] D5:1 F#5:1 A5:4 F#5 | [G] E5 D5 [D/F#] A4:4 | [Em7] B4:1 D5:1 G5 F#5:3 D5:1 | [Asus] E5:8
      - open 4 | [D] F#4:1 A4:1 E5:3 D5:1 C#5:1 D5:1 | [G] B4:3 A4:1 B4 D5 | [Em7] G4:1 B4:1 F#5:4 E5 | [F#m] C#5:3 B4:1 A4:4
      - flowing 5 | [G] B4:1 D5:1 A5:4 G5 | [D/F#] F#5:3 E5:1 D5 A4 | [Em7] B4:1 D5:1 F#5 [Asus] E5:3 D5:1 | [D] D5:8

  # A second tune, in repeated notes, like someone talking.
  - tempo: 74
    phrases:
      - pulse 4 | [Bm] r F#5:1 F#5:1 F#5 E5:1 D5:1 | [F#m] E5:3 C#5:1 A4:4 | [G] r D5:1 D5:1 D5 E5:1 F#5:1 | [D/F#] E5 D5 A4:4
      - pulse 5 | [Em7] r B4:1 B4:1 B4 D5:1 E5:1 | [D/F#] F#5:3 E5:1 D5 A5 | [G] G5:1 F#5:1 E5 D5 B4 | [Asus] D5:4 [A] C#5:4
      - leaning 6 | [Bm] r F#5:1 F#5:1 F#5 A5:1 B5:1 | [D/A] A5:3 F#5:1 D5:4 | [E/G#] r E5:1 E5:1 E5 F#5:1 G#5:1 | [A] B5 A5 E5:4
      - leaning 5 | [G] r D5:1 D5:1 D5 E5:1 F#5:1 | [Em7] G5:3 F#5:1 E5 B4 | [Am7] C5 E5 G5:3 E5:1 | [D7] D5 C5 A4:4

  # The theme high up in G, and then upside down.
  - tempo: 70
    phrases:
      - bells 4 | [G] B4:1 D5:1 A5:4 G5 | [C] E5:3 D5:1 E5:4 | [Am7] C5:1 E5:1 B5:4 A5 | [Dsus] G5:3 E5:1 [D] F#5:4
      - bells 4 | [Em7] G5:3 F#5:1 E5 B4 | [C] D5:3 C5:1 E5 G5 | [G/B] D5 B4 [Am7] C5:1 B4:1 A4 | [G] B4:8
      - still 4 | [C] G5:1 E5:1 B4:4 C5 | [G/B] D5:3 E5:1 D5:4 | [Am7] E5:1 C5:1 G4:4 A4 | [G] B4:3 C5:1 B4:4
      - open 5 | [Em7] B5:1 G5:1 D5:4 E5 | [Bm] F#5:3 E5:1 D5:4 | [C] E5 G5 [G/B] D5 B4 | [Dsus] A4:4 [D] D5:4

  # Far from home, in B flat, and the way back.
  - tempo: 74
    phrases:
      - wave 4 | [Bb] F4:1 Bb4:1 D5:4 C5 | [F/A] C5:3 Bb4:1 C5:4 | [Gm] Bb4:1 D5:1 A5:4 G5 | [F] A5:3 F5:1 C5:4
      - wave 5 | [Bb] D5:1 F5:1 A5:4 F5 | [C] G5:3 E5:1 C5 E5 | [Gm] D5:1 F5:1 A5 G5 D5 | [Asus] E5:4 [A] E5+A4:4
      - flowing 6 | [D] F#4:1 A4:1 E5+A4:4 D5 | [G] B4+G4:3 A4:1 B4 D5 | [Em7] G4:1 B4:1 F#5+B4:3 G5:1 F#5:1 E5:1 | [Asus] D5:3 B4:1 [A] C#5+A4:4
      - flowing 6 | [Bm] D5:1 F#5:1 B5+D5:4 A5 | [G] G5+B4:1 F#5:1 D5 [D/F#] A5+D5:3 F#5:1 | [Em7] G5+B4:3 F#5:1 E5 D5 | [Asus] E5+A4:8

  # The second tune, now in the major, thins out to almost nothing.
  - tempo: 71
    phrases:
      - leaning 5 | [G] r F#5:1 F#5:1 F#5 E5:1 D5:1 | [A/G] E5:3 C#5:1 A4:4 | [F#m] r E5:1 E5:1 E5 F#5:1 A5:1 | [Bm] E5 D5 B4:4
      - pulse 5 | [Em7] r G5:1 G5:1 G5 F#5:1 E5:1 | [D/F#] A5:3 F#5:1 D5 A4 | [G] B4 D5 [Asus] F#5 E5 | [D] D5:8
      - wave 5 | [Bm] r D5:1 D5:1 D5 E5:1 F#5:1 | [E/G#] B5:3 G#5:1 E5:4 | [G] r B4:1 B4:1 B4 D5:1 F#5:1 | [Asus] E5 D5 [A] C#5:4
      - bells 4 | [G] r B4 F#5:4 | [D/F#] E5:4 D5:4 | [Em7] r B4 G5:4 | [Bm] F#5 C#5 D5:4
      - still 4 | [G] G4:1 B4:1 D5:4 E5 | [D/F#] D5:4 A4:4 | [Em7] B4 D5 G5 F#5 | [Asus] E5:4 [A] -:4

  # The last minute: the whole theme, its highest note, and home.
  - tempo: 67
    phrases:
      - open 4 | [D] F#4:1 A4:1 E5:4 D5 | [G] B4:3 A4:1 B4:4
      - open 5 | [Em7] G4:1 B4:1 F#5:4 E5 | [Asus] D5:3 B4:1 [A] C#5:4
      - flowing 5 | [Bm] D5:1 F#5:1 A5:4 F#5 | [G] G5:1 F#5:1 D5 [D/F#] A4:4
      - flowing 5 | [Em7] B4:1 D5:1 G5+B4 F#5:3 D5:1 | [Asus] E5+A4:3 F#5:1 [A] E5:4
      - wave 6 | [G] B4:1 D5:1 B5+D5:4 A5 | [D/F#] A5+D5:3 F#5:1 [Bm] D5+F#4:4
      - flowing 5 | [Em7] B4:1 D5:1 F#5+B4:4 E5 | [Gm] E5:3 D5:1 Bb4:4
      - open 4 | [D/F#] F#4:1 A4:1 E5:4 D5 | [G] B4 D5 [Asus] E5:3 D5:1 | [Dend] D5+A4+F#4+D4:8
