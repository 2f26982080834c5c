// What family and friends left, and the recordings.

#import "/text.typ": at-start, isolated, sans, written
#import "/parts.typ": qr-code
#import "/style.typ": *

#let recording(item) = block(width: 100%, breakable: false, inset: (x: 10pt, y: 6pt), radius: 4pt, stroke: 0.6pt + colors.line, {
  let poster = if item.poster != none { picture(item.poster) } else {
    let bars = (6, 14, 24, 12, 32, 42, 20, 30, 14, 22, 10, 5)
    align(center, stack(dir: ltr, spacing: 4pt, ..bars.map(bar => rect(width: 2.5pt, height: bar * 1pt, radius: 2pt, fill: colors.accent.lighten(35%)))))
  }
  set par(leading: 0.65em)
  grid(
    columns: (112pt, 1fr, 92pt),
    column-gutter: 14pt,
    align: (center + horizon, start + horizon, horizon),
    poster,
    {
      block(width: 100%, below: 9pt, written(item.title, width: text-width - 252pt))
      block(below: 12pt, note(item.facts))
      overline(item.scan, size: 7pt, fill: colors.accent)
    },
    qr-code(item.code, 92pt),
  )
})

#let recordings(items) = spread-over-pages(items.map(recording), gap: 10pt)

#let signature(name) = text(font: sans, size: 0.86em, fill: colors.accent, isolated(name))

// The name stands on the side where the words begin.
#let signed(words, centered: false) = {
  let side = if centered { center } else { starting-side(words.text) }
  let paragraphs = words.text.split(regex("\n\s*\n"))
  let last = paragraphs.pop()
  for paragraph in paragraphs { block(width: 100%, written(paragraph)) }
  // Keeping a long paragraph with the name would move all of it to the next page.
  let is-short = last.len() < 500 and last.split("\n").len() < 8
  if last != "" { block(width: 100%, below: 0pt, sticky: is-short, written(last)) }
  block(width: 100%, above: 1.25em, align(side, signature(words.name)))
}

#let memory(it, photo-first) = context {
  let is-brief = it.text.clusters().len() < 110 and not it.text.contains("\n")
  let fits-beside = it.beside != none and measure(signed(it), width: text-width - it.beside.width * 1pt - 20pt).height < 300pt
  let rows = if it.beside != none and not fits-beside { ((photos: (it.beside,), captions: ()),) } else { it.rows }
  for row in rows {
    let photos = stack(dir: text.dir, spacing: 8pt, ..row.photos.map(photo => align(horizon, picture(photo))))
    block(width: 100%, above: 8pt, below: 8pt, breakable: false, sticky: row.captions != (), align(center, photos))
    for caption in row.captions {
      block(width: 100%, above: 8pt, below: 8pt, align(center, text(size: 9pt, style: "italic", written(caption))))
    }
  }
  if rows != () { v(18pt, weak: true) }
  if fits-beside {
    let cells = (picture(it.beside), signed(it))
    let columns = (auto, 1fr)
    if not photo-first { (cells, columns) = (cells.rev(), columns.rev()) }
    block(breakable: false, grid(columns: columns, column-gutter: 20pt, align: horizon, ..cells))
  } else if is-brief {
    set align(center)
    pad(x: 24pt, signed(centered: true, it))
  } else { signed(it) }
  if it.recording != none { block(above: 14pt, recording(it.recording)) }
  for reply in it.replies {
    let words = text(size: 0.88em, fill: colors.soft, signed(reply))
    block(above: 16pt, pad(x: 28pt, block(width: 100%, inset: (..at-start(12pt), y: 2pt), stroke: at-start(0.8pt + colors.line), words)))
  }
}

#let memories(all, thanks) = {
  let items = ()
  let photo-first = false
  for it in all {
    if it.beside != none { photo-first = not photo-first }
    items.push(memory(it, photo-first))
  }
  // The family's thanks open the section, as they do the wall.
  if thanks != none {
    let words = align(center, signed(thanks, centered: true))
    items.insert(0, block(width: 100%, fill: colors.tint.lighten(25%), inset: 22pt, radius: 4pt, words))
  }
  spread-over-pages(items, gap: 46pt, mark: paw-mark, reach: 4)
}
