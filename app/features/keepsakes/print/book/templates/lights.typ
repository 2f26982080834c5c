// The names on candles and flowers, and those that came with love.

#import "/text.typ": isolated, written
#import "/style.typ": *

#let row-gap = 15pt

#let dedication(one, icons) = grid(
  columns: (17pt, 1fr),
  column-gutter: 7pt,
  move(dy: -8pt, image(bytes(icons.at(one.offering)), format: "svg", width: 17pt)),
  {
    set par(leading: 0.62em)
    block(below: 7pt, text(size: 0.95em, fill: colors.accent, isolated(one.name)))
    if one.text != "" { block(text(size: 0.84em, style: "italic", written(one.text))) }
  },
)

// How many pages rows of these heights take, with `room` left on the first.
#let pages-for(heights, room) = {
  let pages = 1
  for height in heights {
    if height > room { (pages, room) = (pages + 1, text-height) }
    room -= height + row-gap
  }
  pages
}

#let lights(it) = context {
  // Those with a line come first, so that the rows of names alone are even.
  let rows = it.dedications.sorted(key: one => int(one.text == "")).chunks(2).map(pair => {
    grid(columns: (1fr, 1fr), column-gutter: 20pt, ..pair.map(one => dedication(one, it.icons)))
  })
  let head(share) = block(width: 100%, spacing: 0pt, inset: (bottom: 28pt), align(center, {
    block(clip: true, radius: 4pt, below: 14pt, image(it.picture.file, width: it.picture.width * share * 1pt))
    block(overline(it.totals))
  }))
  let heights = rows.map(row => measure(row, width: text-width).height)
  let pages-with(share) = pages-for(heights, text-height - section-head - measure(head(share), width: text-width).height)
  // The picture gives way if that saves a last page with only a few names on it.
  let shares = (1, 0.85, 0.7, 0.6, 0.5, 0.4)
  let fewest = pages-with(shares.last())
  head(shares.find(share => pages-with(share) == fewest))
  for row in rows { block(breakable: false, above: 0pt, below: row-gap, row) }
}
