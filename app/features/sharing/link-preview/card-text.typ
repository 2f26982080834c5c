#import "/text.typ": data, fitted, sans, with-our-fonts
#show: with-our-fonts

// A point is a pixel of the card.
#let (width, height, name-height) = (data.width, data.height, data.nameHeight).map(pixels => pixels * 1pt)
#let (ink, soft, accent) = (data.ink, data.soft, data.accent).map(rgb)
// Room for the swashes and marks that reach past a letter's width.
#let margin = 12pt

#set page(width: width, height: height, margin: (x: margin, y: 0pt), fill: none)
#set align(center + horizon)
// The same height for a line in any script, with room for marks above and below.
#set text(top-edge: 0.96em, bottom-edge: -0.3em)
#set par(leading: 0pt, spacing: 0pt)

#let heading(words, height) = text(fill: ink, fitted(words, 104pt, width - 2 * margin, height, split-below: 36pt))

// A second line would push the name off the card.
#let one-line(size, fill, words) = context {
  let at(size) = box(text(font: sans, size: size, fill: fill, words))
  at(size * calc.min(1, 0.99 * (width - 2 * margin) / measure(at(size)).width))
}

#if data.name == none {
  heading(data.withoutName, 80pt)
} else {
  block(below: 12pt, one-line(30pt, soft, data.opening))
  heading(data.name, name-height)
}
#if data.dates != none {
  block(above: 12pt, one-line(32pt, accent, data.dates))
}
