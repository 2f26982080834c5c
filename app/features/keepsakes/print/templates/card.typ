#import "/parts.typ": ornament, paper-colors, portrait-panel, qr-code
#import "/text.typ": data, fitted, with-our-fonts

#let colors = paper-colors(data.colors)
// A home printer cannot reach the edge.
#let margin = 28pt
#let width = data.paper.height * 1pt / 2 - 2 * margin
#let height = data.paper.width * 1pt - 2 * margin

#set document(title: data.title)
#set page(width: data.paper.height * 1pt, height: data.paper.width * 1pt, margin: margin)
#show: with-our-fonts
#set text(fill: colors.ink)
#set block(spacing: 0pt)

#let side(first, second) = grid(
  columns: (width, width),
  rows: height,
  column-gutter: 2 * margin,
  align: center + horizon,
  first, second,
)

#let back = if data.code != none {
  align(bottom, pad(bottom: 24pt, {
    block(qr-code(data.code, 84pt))
    v(4pt)
    text(size: 9pt, fill: colors.soft, data.scanCaption)
  }))
}

#let emblem = block(radius: 50%, clip: true, image("emblem.svg", width: data.emblemWidth * 1pt))

// The space below is for a signature, or for the whole message when it is written by hand.
#let inside = {
  block(ornament(colors.accent, 120pt))
  v(30pt)
  if data.message == "" { v(380pt) } else {
    set par(leading: 1em, spacing: 1.8em)
    fitted(data.message, 15pt, width - 40pt, 380pt)
    v(70pt)
  }
}

#side(back, portrait-panel(data.portrait, colors, width, height))
#pagebreak()
#side(emblem, inside)
