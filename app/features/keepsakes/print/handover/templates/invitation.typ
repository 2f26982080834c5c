// The way to the page: a QR code, and an address with a code to type.

#import "/parts.typ": qr-code
#import "/text.typ": fitted, sans

#let invitation-panel(words, colors, width) = block(width: width - 16pt, {
  let width = width - 16pt
  let small(body) = block(text(font: sans, size: 10pt, body))
  block(text(fill: colors.accent, fitted(words.heading, 15pt, width, 38pt)))
  v(13pt)
  block(text(size: 10.5pt, words.offer))
  v(7pt)
  block(text(size: 10.5pt, words.free))
  v(16pt)
  small(words.scan)
  v(2pt)
  // With its blank border. The squares themselves are over 3 cm across.
  block(qr-code(words.qrCode, 116pt))
  v(4pt)
  small(words.visit)
  v(8pt)
  block(text(font: sans, weight: "semibold", fitted(words.address, 12pt, width, 24pt)))
  v(10pt)
  block(
    stroke: 0.5pt + colors.accent,
    radius: 4pt,
    inset: (x: 12pt, y: 8pt),
    text(font: sans, size: 16pt, weight: "semibold", tracking: 0.08em, dir: ltr, words.code),
  )
  v(13pt)
  small(words.lastDay)
})
