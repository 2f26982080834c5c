// What the card, the frame and the book share.

#import "/text.typ": fitted, letter-spacing, onward

// Takes what `paperColors` gives.
#let paper-colors(hex) = hex.pairs().map(((name, value)) => (name, rgb(value))).to-dict()

#let drawing(view, content, ..options) = image(
  bytes("<svg xmlns='http://www.w3.org/2000/svg' viewBox='" + view + "'>" + content + "</svg>"),
  format: "svg",
  ..options,
)

// Takes what `qrCodeFor` gives. It is black, which scans best and needs no colored ink.
#let qr-code(code, side) = drawing(
  "0 0 " + str(code.size) + " " + str(code.size),
  "<path d='" + code.path + "'/>",
  width: side,
  height: side,
)

#let paw = (
  "M0-1C3-1 4 2 6 4C8 7 5 9.5 2.5 8.5Q0 7.6-2.5 8.5C-5 9.5-8 7-6 4C-4 2-3-1 0-1Z"
    + ("-7.6-4.6", "-2.9-9.2", "2.9-9.2", "7.6-4.6").map(toe => "M" + toe + "c3 0 3 6 0 6c-3 0-3-6 0-6Z").join()
)

#let sprig = {
  let leaf(x, length, rise) = {
    let numbers(..values) = values.pos().map(repr).join(" ")
    "M" + numbers(x, 1) + "q" + numbers(length * 0.2, rise, length, rise, length * -0.2, -rise, -length, -rise) + "Z"
  }
  "M16 .6H66q5-4 12 .4q-7 4.4-12 .4H16Z"
  for step in range(4) {
    for way in (1, -1) { leaf(22 + step * 11, 12 - step, way * (7.5 - step)) }
  }
}

// A paw print between two sprigs.
#let ornament(color, width) = {
  let path(outline, more) = "<path d='" + outline + "' fill='" + color.to-hex() + "' " + more + "/>"
  let sprigs = ("", "transform='scale(-1 1)'").map(side => path(sprig, "fill-opacity='.5' " + side)).join()
  drawing("-80 -12 160 24", path(paw, "") + sprigs, width: width, height: width * 24 / 160)
}

// The picture, name and dates above the theme's landscape, inside a fine border. `portrait` is what `portraitOf`
// gives, and `foot` stands in the landscape's corner. A small panel has larger small print, and a
// smaller drawing, which saves ink.
#let portrait-panel(portrait, colors, width, height, foot: none, is-small: false) = context {
  let small-type = if is-small { 1.25 } else { 1 }
  // In a batch of cards, an Arabic one can be part of a document that is not.
  let tracking = if text.dir == rtl { 0em } else { letter-spacing(0.03em) }
  let unit = width / 340
  let inner = width - 48 * unit
  let land = (width - 8pt) / 5
  let room = height - 8pt - land
  set align(center + horizon)
  set block(spacing: 0pt)

  let words = block(width: inner, {
    v(20 * unit)
    block(text(size: 11 * small-type * unit, fill: colors.soft, style: "italic", portrait.greeting))
    v(12 * unit)
    block(text(fill: colors.accent, fitted(portrait.name, 34 * unit, inner, 52 * unit)))
    if portrait.dates != none {
      v(15 * unit)
      block(text(size: 9.5 * small-type * unit, fill: colors.soft, tracking: tracking, portrait.dates))
    }
  })
  let widest = if portrait.shape == "round" { inner * if is-small { 0.68 } else { 0.85 } } else { inner }
  let across = calc.min(widest, (room - 32 * unit - measure(words).height) * portrait.ratio)
  let radius = (whole: 3pt, arch: (top: across / 2, bottom: 3pt), round: across / 2).at(portrait.shape)
  let picture = image(portrait.file, width: across, height: across / portrait.ratio)

  rect(width: width, height: height, inset: 4pt, stroke: 0.9pt + colors.accent, {
    place(bottom, image(portrait.landscape, width: 100%, height: land * 1.5))
    place(rect(width: 100%, height: 100%, stroke: 0.4pt + colors.accent))
    place(top, block(width: 100%, height: room, inset: (top: 20 * unit), align(horizon, {
      block(radius: radius, clip: true, picture)
      words
    })))
    place(bottom + end, dx: onward(-8 * unit), dy: -8 * unit, foot)
  })
}
