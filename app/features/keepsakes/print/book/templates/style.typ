// The book's measurements, and the small parts that every section uses.

#import "/text.typ": capitals, data, direction-of, fitted, is-mirrored, sans
#import "/parts.typ": drawing, ornament, paper-colors, paw

#let colors = paper-colors(data.colors)
#let bleed = data.size.bleed * 1pt
#let sheet = (width: data.size.width * 1pt + 2 * bleed, height: data.size.height * 1pt + 2 * bleed)
#let margin = data.size.margin.pairs().map(((side, points)) => (side, points * 1pt + bleed)).to-dict()
#let text-width = data.size.measure * 1pt
#let text-size = data.size.textSize * 1pt

// Running text is narrower than a page of photos, and leans away from the binding in the same way.
#let text-margin = {
  let spare = (sheet.width - margin.inside - margin.outside - text-width) / 2
  (top: margin.top + 10pt, bottom: margin.bottom + 8pt, inside: margin.inside + spare, outside: margin.outside + spare)
}

#let is-left-page() = calc.even(here().page()) != is-mirrored

#let picture(shown) = image(shown.file, width: shown.width * 1pt, height: shown.height * 1pt)

// Our own words, in spaced capitals. People's names never go through it: spacing would break joined scripts.
#let overline(words, size: 8pt, fill: colors.soft) = text(font: sans, size: size, fill: fill, capitals(words, 0.14em))

#let note(body) = text(font: sans, size: 8.5pt, fill: colors.soft, body)

#let page-number = context {
  let side = if is-left-page() { left } else { right }
  let number = text(size: 8.5pt, fill: colors.soft, number-type: "old-style", str(here().page()))
  place(bottom + side, pad(x: margin.outside, bottom: margin.bottom - 26pt, number))
}

#let title(words, under: none) = align(center, {
  block(heading(words), below: 0pt)
  if under != none { block(overline(under), above: 14pt) }
  block(ornament(colors.accent, 84pt), above: 14pt, below: 0pt)
})

#let paw-mark = drawing(
  "-11 -11 22 22",
  "<path d='" + paw + "' fill='" + colors.accent.lighten(55%).to-hex() + "'/>",
  width: 10pt,
  height: 10pt,
)

// Behind a page that opens something. A home printer cannot reach the paper's edge, so there it has a white border.
#let wash = pad(if bleed > 0pt { -1pt } else { 22pt }, rect(width: 100%, height: 100%, fill: colors.tint.lighten(25%)))

#let section-head = sheet.height * 0.04 + 80pt

#let text-height = sheet.height - text-margin.top - text-margin.bottom - 1pt

#let titled(words, body) = {
  block(width: 100%, height: section-head, spacing: 0pt, sticky: true, pad(top: sheet.height * 0.04, title(words)))
  body
}

// Numbered pages of running text, from the top of a new page.
#let section(words, body) = page(foreground: page-number, titled(words, body))

// Sections that are often a few lines long. They share a page if all of them fit on it.
#let short-sections(all) = if all != () {
  page(foreground: page-number, context {
    let on-one-page = all.join(v(20pt))
    if measure(on-one-page, width: text-width).height <= text-height { on-one-page } else { all.join(colbreak()) }
  })
}

// A section's items, each kept whole and spread evenly down its page, with `mark` between neighbors. One of the next
// `reach` items may be brought forward to fill a page. An item that is taller than a page runs on as text does.
#let spread-over-pages(items, gap: 0pt, mark: none, reach: 1) = context {
  let waiting = items.map(body => (body: body, height: measure(body, width: text-width).height))
  let between(more) = block(width: 100%, height: gap + more, spacing: 0pt, sticky: true, align(center + horizon, mark))
  let room = text-height - section-head
  let is-first-page = true
  while waiting != () {
    // The first in line always begins the page, or it could be put off to the end.
    let on-page = (waiting.remove(0),)
    let runs-on = on-page.first().height > room
    room -= on-page.first().height
    // Where it ends can only be guessed, since each page break wastes a few lines.
    while room < 0pt { room += text-height - 50pt }
    while true {
      let next = waiting.slice(0, calc.min(reach, waiting.len())).position(it => it.height + gap <= room)
      if next == none { break }
      on-page.push(waiting.remove(next))
      room -= on-page.last().height + gap
    }
    let more = if runs-on { 0pt } else { calc.min(room / (on-page.len() + 1), gap * 0.7) }
    if not runs-on and not is-first-page { v((room - more * (on-page.len() - 1)) * 0.3) }
    on-page.enumerate().map(((index, it)) => {
      block(width: 100%, spacing: 0pt, breakable: runs-on and index == 0, it.body)
    }).join(between(more))
    if waiting != () { colbreak() }
    (room, is-first-page) = (text-height, false)
  }
}

// Kept on one page, unless that could leave more than half a page empty.
#let together(body, ..options) = layout(space => {
  let is-long = measure(body, width: space.width).height > space.height * 0.62
  block(width: 100%, breakable: is-long, ..options, body)
})

#let starting-side(words) = if direction-of(words) == none { start } else { direction-of(words).start() }

// For a line that holds the pet's name, which may be long.
#let centered-line(words, size) = {
  set par(leading: 0.6em)
  align(center, fitted(words, size, text-width, size * 2.8))
}
