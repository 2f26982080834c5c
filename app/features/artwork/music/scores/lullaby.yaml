# Porch Light, in E flat major and 6/8. docs/music.md explains the notation.
eighthsInBar: 6
breath: 0.1

chords:
  Eb: Eb3 Bb3 Eb4 G4
  Eb/G: G2 Eb3 Bb3 Eb4
  Eb/Bb: Bb2 G3 Bb3 Eb4
  Eb7: Eb3 Bb3 Db4 G4
  Ebend: Eb2 Bb2 G3 Bb3
  F: F2 F3 A3 C4
  F/A: A2 F3 C4 F4
  Fm7: F2 Ab3 C4 Eb4
  G: G2 G3 B3 D4
  Gsus: G2 G3 C4 D4
  Gm: G2 G3 Bb3 D4
  Ab: Ab2 Eb3 C4 Eb4
  Ab/C: C3 Ab3 C4 Eb4
  Ab/Eb: Eb3 Ab3 C4 Eb4
  Bb: Bb2 F3 Bb3 D4
  Bb/D: D3 Bb3 D4 F4
  Bbsus: Bb2 F3 Bb3 Eb4
  Bb7: Bb2 F3 Ab3 D4
  Bbm7: Bb2 F3 Ab3 Db4
  Cm: C3 G3 C4 Eb4
  Db: Db3 Ab3 Db4 F4
  Dm: D3 A3 D4 F4

patterns:
  rocking: 0 1 23 1 23 .
  cradle: 01 . 23 1 . 23
  arch: 0 2 3 1 2 3
  hymn: 0123 . . 123 . .
  tolling: 01 23 . 1 23 .
  bells: 4 5 6 5 6 5

sections:
  # The lullaby.
  - tempo: 60
    phrases:
      - tolling 4 | [Eb] r:3 Bb4:3 | [Ab/Eb] C5 Eb5:1 C5:3 | [Eb] r:3 Bb4 G4:1 | [Ab/Eb] Ab4 C5:1 [Eb] Bb4:3
      - cradle 4 | [Eb] Bb4 Eb5:1 D5 Bb4:1 | [Ab/Eb] C5 Ab4:1 [Eb] Bb4:3 | [Cm] G4 Eb5:1 D5 Bb4:1 | [Fm7] C5 G5:1 [Bb] F5:3
      - cradle 5 | [Eb] G5 Bb5:1 [Ab] G5 Eb5:1 | [Fm7] F5 C5:1 [Cm] Eb5:3 | [Ab] C5 Eb5:1 [Eb/G] Bb4 G4:1 | [Bbsus] Ab4:1 C5:1 F5:1 [Eb] Eb5:3
      - rocking 5 | [Eb] Bb4 Eb5:1 [Gm] D5:1 F5:1 D5:1 | [Ab] C5:1.5 Bb4:.5 C5:1 [Eb/G] Bb4 G4:1 | [Fm7] Ab4 F5:1 Eb5 C5:1 | [Bbsus] Eb5:1.5 F5:.5 Eb5:1 [Bb] D5:3
      - rocking 4 | [Cm] Eb5 G5:1 [Gm] F5 D5:1 | [Ab] Eb5:1.5 F5:.5 C5:1 [Eb/G] Bb4:3 | [Fm7] Ab4 C5:1 [Eb/G] Eb5 Bb4:1 | [Bbsus] C5:1 Bb4:1 Ab4:1 [Eb] G4:3

  # A climbing tune carries it up to B flat, and back.
  - tempo: 62
    phrases:
      - tolling 4 | [Cm] G4:1 C5:1 D5:1 Eb5:3 | [Gm] D5:1 Bb4:1 G4:1 D5:3 | [Ab] Ab4:1 C5:1 Eb5:1 G5 F5:1 | [Eb/G] Eb5 C5:1 Bb4:3
      - tolling 5 | [Fm7] Ab4:1 C5:1 Eb5:1 F5:3 | [Cm] G5:1 Eb5:1 C5:1 G5:3 | [F/A] F5:1 G5:1 A5:1 F5 C5:1 | [Bbsus] Eb5 C5:1 [Bb] D5:3
      - arch 6 | [Bb] F5 Bb5:1 [Dm] A5 F5:1 | [Eb] G5:1.5 F5:.5 Eb5:1 [Bb/D] F5:3 | [Gm] D5 Bb5:1 A5 F5:1 | [Cm] G5:1.5 Eb5:.5 D5:1 [F] C5:3
      - arch 5 | [Bb/D] Bb4 F5:1 [Eb] G5 Eb5:1 | [Bb/D] F5:1.5 D5:.5 Bb4:1 [Gm] D5:3 | [Cm] Eb5 G5:1 [F] C5 A4:1 | [Bb] Bb4 D5:1 [Bb7] F5:3
      - cradle 4 | [Eb] G4 Bb4:1 Eb5:1 D5:1 Bb4:1 | [Ab] C5:1.5 Bb4:.5 Ab4:1 [Eb/G] Bb4 Eb5:1 | [Cm] G5 Eb5:1 [Gm] D5 Bb4:1 | [Ab] C5:1 Eb5:1 G5:1 [Bb] F5:3
      - rocking 5 | [Cm] Eb5 G5:1 [Ab] Ab5:1 G5:1 Eb5:1 | [Fm7] F5:1.5 Eb5:.5 C5:1 [Eb/G] Bb4:3 | [Ab] C5 F5:1 [Bb] D5 Bb4:1 | [Eb] Eb5:3 [Eb7] Db5:3

  # A hymn in A flat.
  - tempo: 61
    phrases:
      - hymn 4 | [Ab] C5+Ab4 C5:1 [Eb/G] Eb5+Bb4:3 | [Fm7] F5+Ab4 Eb5:1 [Cm] Eb5+G4:3 | [Db] F5+Ab4 Db5:1 [Ab/C] Eb5+Ab4 C5:1 | [Bbm7] Db5 C5:1 [Eb] Bb4+G4:3
      - hymn 5 | [Ab] C5+Ab4 C5:1 [Ab/C] Eb5+Ab4:3 | [Db] Ab5+Db5 F5:1 [Ab/C] Eb5+Ab4:3 | [Bbm7] F5+Bb4 Db5:1 [Fm7] C5+Ab4 Eb5:1 | [Eb7] Bb4+G4 Db5:1 [Ab] C5+Ab4:3
      - tolling 6 | [Fm7] F5+C5 F5:1 [Db] Ab5+Db5:3 | [Eb] G5+Bb4 F5:1 [Cm] Eb5+G4:3 | [Db] F5+Ab4 Ab5:1 [Bbm7] F5+Bb4 Db5:1 | [Ab/C] Eb5+Ab4 C5:1 [Eb] Bb4+G4:3
      - hymn 5 | [Db] Ab4:1 Db5:1 Eb5:1 F5+Ab4:3 | [Ab/C] Eb5+Ab4 Ab5:1 [Fm7] Eb5 C5:1 | [Bbm7] Db5+F4 F5:1 [Eb7] Bb4+G4 C5:1 | [Ab] Ab4:6

  # The lullaby from far off. Then the climbing tune brings it near.
  - tempo: 61
    phrases:
      - bells 4 | [Ab] Eb5 Ab5:1 G5 Eb5:1 | [Db] F5:1.5 Eb5:.5 Db5:1 [Ab] Eb5:3 | [Fm7] C5 Ab5:1 G5 Eb5:1 | [Bbm7] F5:1.5 Ab5:.5 C6:1 [Eb] Bb5:3
      - bells 4 | [Fm7] Ab5 F5:1 [Cm] G5 Eb5:1 | [Db] F5:1.5 Eb5:.5 Db5:1 [Ab/C] Eb5:3 | [Fm7] C5 Eb5:1 Ab5 F5:1 | [Gsus] D5 C5:1 [G] B4:3
      - cradle 5 | [Cm] G4:1 C5:1 D5:1 Eb5 G5:1 | [Gm] F5:1 D5:1 Bb4:1 D5:3 | [Ab] C5:1 Eb5:1 G5:1 Ab5 G5:1 | [Eb/G] Bb5 F5:1 Eb5:3
      - tolling 5 | [Fm7] Ab4:1 C5:1 Eb5:1 [Eb/G] Bb4:1 Eb5:1 G5:1 | [Ab] C5:1 Eb5:1 G5:1 [F/A] F5 A5:1 | [Eb/Bb] Bb5+Eb5:3 G5 Eb5:1 | [Bbsus] F5 Eb5:1 [Bb] D5:3
      - arch 6 | [Eb] Bb4+G4 Eb5:1 [Gm] D5+G4 Bb4:1 | [Ab] C5+Ab4:1.5 Eb5:.5 Ab5:1 [Eb] G5+Bb4:3 | [Cm] G5+C5 Eb5:1 [Gm] D5 Bb4:1 | [Fm7] C5+Ab4:1 Eb5:1 Ab5:1 [Bb] F5+Bb4:3
      - arch 6 | [Eb/G] Eb5 Bb5:1 [Ab] Ab5+C5:1 G5:1 Eb5:1 | [Fm7] F5+Ab4:1.5 G5:.5 Ab5:1 [Cm] G5+C5:3 | [Ab] Eb5 C5:1 [Eb/Bb] Bb4 G5:1 | [Bb7] F5+Ab4 D5:1 [Eb] Eb5+G4:3

  # The hymn, at home.
  - tempo: 60
    phrases:
      - hymn 4 | [Eb] G4 G4:1 [Bb/D] Bb4:3 | [Cm] Eb5+G4 C5:1 [Gm] Bb4+G4:3 | [Ab] C5+Ab4 Eb5:1 [Eb/G] Bb4 G4:1 | [Fm7] Ab4 C5:1 [Bb] D5+F4:3
      - hymn 5 | [Cm] Eb5+G4 Eb5:1 [Ab] G5+C5:3 | [Fm7] F5+Ab4 Eb5:1 [Eb/G] Bb4:3 | [Ab] C5 Eb5:1 [Fm7] Ab5+C5 G5:1 | [Bb] F5+Bb4 D5:1 [Cm] Eb5+G4:3
      - cradle 5 | [Fm7] Ab5+C5 Ab5:1 [Eb] G5+Bb4:3 | [Bb/D] F5+Bb4 F5:1 [Cm] Eb5+G4:3 | [Ab] C5+Ab4 Eb5:1 [Eb/Bb] G5+Bb4 Eb5:1 | [Bb7] D5+Ab4 F5:1 [Eb] Eb5+G4:3
      - tolling 4 | [Ab] r:1 C5:1 Eb5:1 G5:3 | [Eb/G] r:1 Bb4:1 Eb5:1 F5:3 | [Fm7] r:1 Ab4:1 C5:1 Eb5 C5:1 | [Bbsus] F5:3 [Bb] D5:3

  # The last minute: the whole lullaby, a line of the hymn, and an amen.
  - tempo: 57
    phrases:
      - rocking 4 | [Eb] Bb4 Eb5:1 D5 Bb4:1 | [Ab] C5:1.5 Bb4:.5 Ab4:1 [Eb] Bb4:3
      - rocking 5 | [Cm] G4 Eb5:1 [Gm] D5 Bb4:1 | [Fm7] C5:1.5 Eb5:.5 G5:1 [Bb] F5:3
      - arch 5 | [Eb] G5+Bb4 Bb5:1 [Ab] G5+C5 Eb5:1 | [Fm7] F5:1.5 Eb5:.5 C5:1 [Cm] Eb5+G4:3
      - arch 5 | [Ab] C5 Eb5:1 [Eb/G] Bb4 G4:1 | [Fm7] Ab4:1 C5:1 Eb5:1 [Bb] F5+Bb4:3
      - tolling 6 | [Eb] G5+Bb4 G5:1 [Bb/D] Bb5+D5:3 | [Ab/C] Ab5+C5 G5:1 [Eb/Bb] G5+Bb4:3
      - arch 5 | [Ab] C5:1 Eb5:1 G5:1 [Fm7] F5+Ab4 Eb5:1 | [Bb] D5:1.5 Eb5:.5 F5:1 [Cm] Eb5+G4:3
      - rocking 5 | [Ab] C5 F5:1 [Eb/G] Eb5 Bb4:1 | [Fm7] C5:1.5 Bb4:.5 Ab4:1 [Bbsus] Bb4:3
      - cradle 4 | [Eb] Bb4 Eb5:1 [Gm] D5 Bb4:1 | [Ab] C5:1 Eb5:1 F5:1 [Ab/Eb] Eb5+Ab4 C5:1 | [Ebend] Eb5+Bb4+G4+Eb4:6
