// Each card is one side of one sheet. Its top half is upside down, and becomes the inside when it is folded back.

#import "/invitation.typ": invitation-panel
#import "/message.typ": message-on-one-panel, message-on-two-panels
#import "/parts.typ": ornament, paper-colors, portrait-panel
#import "/text.typ": data, with-our-fonts

// An office printer cannot reach the edge.
#let margin = 22pt
#let width = data.paper.width * 1pt / 2 - 2 * margin
#let height = data.paper.height * 1pt / 2 - 2 * margin

#set document(title: data.title)
#set page(width: data.paper.width * 1pt, height: data.paper.height * 1pt, margin: margin)
#show: with-our-fonts
#set block(spacing: 0pt)
#set par(spacing: 0pt)

#let spread(first, second) = grid(
  columns: (width, width),
  rows: height,
  column-gutter: 2 * margin,
  align: center + horizon,
  first, second,
)

// They lie in the creases once the card is folded.
#let fold-marks = {
  let mark = line.with(length: 10pt, stroke: 0.4pt + luma(190))
  for side in (left, right) { place(side + horizon, mark()) }
  for side in (top, bottom) { place(side + center, mark(angle: 90deg)) }
}

#let sheet(card) = context {
  let colors = paper-colors(card.colors)
  set text(fill: colors.ink)
  let invitation = invitation-panel(card.invitation, colors, width)
  let message = message-on-one-panel(card, colors, width, height)
  // The invitation is inside, where it cannot be missed, unless the words need both halves.
  let (back, inside) = if message == none {
    (invitation, message-on-two-panels(card, colors, width, height))
  } else {
    (align(bottom, pad(bottom: 18pt, ornament(colors.accent, 70pt))), (invitation, message))
  }
  fold-marks
  place(bottom, spread(back, portrait-panel(card.portrait, colors, width, height, is-small: true)))
  place(top, rotate(180deg, spread(..inside)))
}

// A batch may hold several languages. A card in Arabic folds the other way.
#let in-own-language(card) = text(lang: card.lang, dir: if card.direction == "rtl" { rtl } else { ltr }, sheet(card))

#data.cards.map(in-own-language).join(pagebreak())
