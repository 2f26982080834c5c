# Around the Garden, in F major and 3/4. docs/music.md explains the notation.
eighthsInBar: 6
breath: 0.08

chords:
  F: F2 F3 A3 C4
  F/A: A2 F3 C4 F4
  F/C: C3 A3 C4 F4
  F7: F2 Eb3 A3 C4
  Fend: F2 C3 A3 C4
  Gm: G2 G3 Bb3 D4
  Gm7: G2 F3 Bb3 D4
  G7: G2 F3 B3 D4
  Am: A2 A3 C4 E4
  A7: A2 G3 C#4 E4
  Bb: Bb2 F3 Bb3 D4
  Bb/D: D3 Bb3 D4 F4
  Bb/F: F2 F3 Bb3 D4
  C: C3 G3 C4 E4
  C/E: E3 G3 C4 E4
  C/Bb: Bb2 G3 C4 E4
  Csus: C3 G3 Bb3 F4
  C7: C3 G3 Bb3 E4
  Cm7: C3 G3 Bb3 Eb4
  Dm: D3 A3 D4 F4
  D7: D3 A3 C4 F#4
  Eb: Eb3 Bb3 Eb4 G4

patterns:
  waltz: 0 . 123 . 23 .
  sway: 0 . 123 . . .
  steps: 0 . 12 . 3 .
  turning: 0 1 2 3 2 1
  skip: 0 1 23 . 23 .
  bells: 4 . 56 . 56 .

sections:
  # The theme turns, rises, and leans on the second beat.
  - tempo: 108
    phrases:
      - waltz 4 | [F] r:6 | [Bb/F] r:4 D5 | [F] C5:6 | [Bb/F] r D5:3 F5:1 | [F] C5:6 | [Dm] r A4:3 C5:1 | [Gm7] Bb4:4 A4 | [C] G4:6
      - sway 4 | [F] C5 A4:1 Bb4:1 C5 | [F/A] F5:4 C5 | [Bb] D5 G5:3 F5:1 | [F] C5:6 | [Gm7] Bb4 G4:1 A4:1 Bb4 | [C7] E5:4 Bb4 | [F] A4 D5:3 C5:1 | [C] G4:6
      - steps 5 | [F] C5 A4:1 Bb4:1 C5 | [F7] F5:3 G5:1 A5 | [Bb] D5 G5:3 F5:1 | [Gm7] D5:6 | [F/C] A5 F5:1 E5:1 F5 | [Dm] D5:3 C5:1 A4 | [Gm7] Bb4 D5 [C7] E5 | [F] F5:6
      - waltz 5 | [F] C5:1 D5:1 A4:1 Bb4:1 C5 | [Am] G5:3 E5:1 C5 | [Bb] D5 G5:3 F5:1 | [F/A] C5:4 A4 | [Gm7] Bb4 G4:1 A4:1 Bb4 | [A7] E5:3 D5:1 C#5 | [Dm] D5 A5:3 F5:1 | [G7] D5:6
      - waltz 5 | [F/C] C5 A4:1 C5:1 F5 | [Am] A5:3 G5:1 E5 | [Bb] F5 D5:3 F5:1 | [F/A] C5:4 F5 | [Gm7] D5 Bb4:1 C5:1 D5 | [C7] G4:3 A4:1 Bb4 | [Csus] D5 C5:3 G4:1 | [F] A4:6

  # A tune that runs ahead and waits, and leads the theme into C.
  - tempo: 112
    phrases:
      - sway 5 | [Dm] r:1 A4:1 D5:1 E5:1 F5:1 D5:1 | [Am] E5:4 C5 | [Bb] r:1 F4:1 Bb4:1 C5:1 D5:1 Bb4:1 | [F] C5:4 A4 | [Gm7] r:1 G4:1 Bb4:1 D5:1 F5:1 D5:1 | [C] E5 G5 E5 | [F] A5:3 G5:1 F5 | [A7] E5:6
      - waltz 5 | [Dm] r:1 A4:1 D5:1 F5:1 A5:1 F5:1 | [Am] G5:4 E5 | [Bb] r:1 Bb4:1 D5:1 F5:1 G5:1 F5:1 | [F/A] F5:4 C5 | [G7] B4:1 C5:1 D5 F5 | [C] E5:3 D5:1 C5 | [G7] D5 A4 B4 | [C] C5:6
      - skip 6 | [C] G5 E5:1 F5:1 G5 | [Am] C5:3 D5:1 E5 | [F] A4 D5:3 C5:1 | [C/E] G4:4 C5 | [Dm] F5 D5:1 E5:1 F5 | [G7] B4:3 C5:1 D5 | [C] E5 A5:3 G5:1 | [C] E5:6
      - steps 5 | [Bb] F5 D5:1 E5:1 F5 | [F/A] C5:3 G5:1 F5 | [Gm7] D5 Bb4:1 C5:1 D5 | [Dm] F5:3 E5:1 D5 | [Bb] D5 F5:3 D5:1 | [Gm7] Bb4 D5:3 Bb4:1 | [Csus] G4:4 C5 | [C7] Bb4:6

  # The theme as a music box.
  - tempo: 108
    phrases:
      - bells 4 | [F] C6 A5:1 Bb5:1 C6 | [Am] E5:3 G5:1 A5 | [Bb] D5 G5:3 F5:1 | [F/A] C5:4 F5 | [Gm7] Bb5 G5:1 A5:1 Bb5 | [C] E5:3 F5:1 G5 | [F] A5 D5:3 F5:1 | [C] E5:6
      - bells 4 | [Dm] F5 D5:1 E5:1 F5 | [Am] C5:3 E5:1 A5 | [Bb] F5 G5:3 F5:1 | [F/A] C5:4 A4 | [Gm7] Bb4 D5:3 C5:1 | [C7] Bb4 G4 E5 | [F] F5:4 C5 | [F7] Eb5:6

  # The trio sings in long notes, in B flat.
  - tempo: 106
    phrases:
      - turning 4 | [Bb] D5+F4:6 | [Dm] F5+A4:4 D5 | [Eb] G5+Bb4:4 F5:1 Eb5:1 | [Bb] F5+Bb4:4 D5 | [Cm7] Eb5+G4:6 | [F7] C5+A4:4 Eb5 | [Bb] D5+Bb4:3 C5:1 Bb4 | [F] C5+A4:6
      - turning 5 | [Gm] Bb4:6 | [Dm] F5+A4:4 D5 | [Eb] Bb5+Eb5:4 A5:1 G5:1 | [Bb/D] F5+Bb4:4 D5 | [Cm7] Eb5 G5:3 Eb5:1 | [Bb/F] D5:4 Bb4 | [F7] C5 Eb5 A4 | [Bb] Bb4:6
      - sway 5 | [Eb] G4:1 Bb4:1 Eb5:1 F5:1 G5 | [Bb/D] F5:4 D5 | [Cm7] G4:1 C5:1 D5:1 Eb5:1 G5 | [Gm] D5:4 Bb4 | [Eb] G4:1 Bb4:1 Eb5:1 G5:1 Bb5 | [Bb/D] Bb5:3 F5:1 D5 | [C7] E5 G5:3 E5:1 | [F] F5:6
      - skip 5 | [Bb] D5:3 C5:1 D5 | [Dm] A5+D5:4 F5 | [Eb] G5+Bb4:3 Bb5:1 G5:1 Eb5:1 | [Bb/D] F5+Bb4:6 | [Gm7] D5 F5:3 D5:1 | [Dm] A4:4 D5 | [Gm7] Bb4 A4 G4 | [A7] E5:6

  # The running tune starts slowly and gathers itself, and the theme returns in full.
  - tempo: 111
    phrases:
      - steps 4 | [Dm] r D5:1 E5:1 F5 | [Am] E5:6 | [Bb] r Bb4:1 C5:1 D5 | [F] C5:6 | [Gm7] r G4:1 A4:1 Bb4 | [F/A] C5:4 F5 | [Bb] D5:4 F5 | [C] E5:6
      - waltz 5 | [Bb] r:1 Bb4:1 D5:1 E5:1 F5:1 D5:1 | [C/Bb] G5:4 E5 | [Am] r:1 A4:1 C5:1 E5:1 G5:1 E5:1 | [Dm] A5:4 F5 | [Gm7] r:1 Bb4:1 D5:1 F5:1 A5:1 G5:1 | [G7] F5 D5 B4 | [Csus] C5 G5:3 F5:1 | [C7] E5:6
      - skip 6 | [F] C5+A4 A4:1 Bb4:1 C5 | [F/A] F5+C5:3 G5:1 A5 | [Bb] D5 G5+Bb4:3 F5:1 | [F] C5+A4:3 D5:1 C5:1 A4:1 | [Gm7] Bb4 G4:1 Bb4:1 D5 | [C7] G5+Bb4:3 E5:1 C5 | [Dm] A4 F5+A4:3 D5:1 | [C] E5+G4:6
      - turning 6 | [F] A5+C5 F5:1 G5:1 A5 | [A7] E5+C#5:3 G5:1 E5 | [Dm] F5 A5+D5:3 F5:1 | [Bb] D5:4 F5 | [F/C] C5 A4:1 C5:1 F5 | [D7] F#5:3 D5:1 C5 | [Gm7] Bb4 D5 [C7] G5 | [F] F5+A4:6

  # The trio comes home to F.
  - tempo: 104
    phrases:
      - waltz 5 | [F] A4:6 | [Am] C5:4 A4 | [Bb] D5+Bb4:4 C5:1 Bb4:1 | [F] C5+A4:4 F5 | [Gm7] F5+Bb4:6 | [C7] E5+G4:4 G5 | [F] A5+C5:3 G5:1 F5 | [C] G5+C5:6
      - turning 5 | [Dm] F5+A4:6 | [Am] E5+A4:4 C5 | [Bb] F5+Bb4:4 E5:1 D5:1 | [F/A] C5:4 A4 | [Gm7] Bb4 F5:3 D5:1 | [F/C] C5:4 A4 | [C7] G4 Bb4 E5 | [F] F5:6
      - sway 4 | [Bb] D5 Bb4:1 C5:1 D5 | [F/A] C5:6 | [Gm7] Bb4 G4:1 A4:1 Bb4 | [Dm] A4:6 | [Bb] r D5:3 F5:1 | [G7] r D5:3 G5:1 | [Csus] F5:4 D5 | [C] E5:6

  # The last minute: the whole theme, a look back at the trio, and one more turn.
  - tempo: 100
    phrases:
      - waltz 4 | [F] C5 A4:1 Bb4:1 C5 | [F/A] F5:3 E5:1 C5 | [Bb] D5 G5:3 F5:1 | [F] C5:6
      - waltz 5 | [Gm7] Bb4 G4:1 A4:1 Bb4 | [C7] E5:3 D5:1 Bb4 | [F] A4 D5:3 C5:1 | [C] G4:6
      - skip 5 | [F] C5 A4:1 Bb4:1 C5 | [F7] F5+A4:3 G5:1 A5 | [Bb] D5 Bb5+D5:3 A5:1 | [Gm7] G5+Bb4:6
      - skip 6 | [F/C] A5+C5 F5:1 E5:1 F5 | [Bb] D5+Bb4:3 C5:1 Bb4 | [A7] A4 G5+C#5:3 E5:1 | [Dm] F5+A4:6
      - turning 6 | [Bb] D5+Bb4:4 F5 | [C/Bb] G5+C5:4 E5 | [Am] C5 A5+C5:3 G5:1 | [Dm] F5+A4:6
      - waltz 5 | [Gm7] D5 Bb4:1 C5:1 D5 | [F/A] F5:3 E5:1 C5 | [Bb] D5 G5:3 F5:1 | [Csus] C5:6
      - steps 4 | [F] C5 A4:1 Bb4:1 C5 | [Bb] F5:3 E5:1 D5 | [Gm7] Bb4 D5:4 | [C7] G5+Bb4:4 E5 | [Fend] F5+C5+A4+F4:6
