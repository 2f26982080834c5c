#import "/parts.typ": ornament, paper-colors
#import "/text.typ": capitals, data, fitted, sans, with-our-fonts, written

#let colors = paper-colors(data.colors)
#let (width, height) = (data.paper.width * 1pt, data.paper.height * 1pt)
#let text-width = data.textWidth * 1pt

#set document(title: data.title)
#set page(width: width, height: height, margin: (x: (width - text-width) / 2, top: 84pt, bottom: 90pt))
#show: with-our-fonts
#set text(size: 11.5pt, fill: colors.ink)
#set par(leading: 0.95em, spacing: 1.75em)

#let small(words) = text(font: sans, size: 9pt, fill: colors.soft, words)

// Like a print that was put in the envelope.
#let photo-print(photo) = block(
  inset: 7pt,
  radius: 2pt,
  stroke: 0.6pt + colors.line,
  breakable: false,
  image(photo.file, width: photo.width * 1pt, height: photo.height * 1pt),
)

// Only on a letter's later pages, so that loose sheets can be put in order.
#let page-foot(letter) = context {
  let number = counter(page).get().first()
  if number > 1 { small(letter.date) + h(1fr) + small(str(number)) }
}

#for letter in data.letters {
  page(footer: page-foot(letter), {
    counter(page).update(1)
    align(center, {
      set block(spacing: 0pt)
      block(text(font: sans, size: 9pt, fill: colors.soft, capitals(letter.date, 0.12em)))
      v(18pt)
      block({
        set par(leading: 0.5em)
        text(fill: colors.accent, fitted(letter.heading, 28pt, text-width, 70pt))
      })
      v(20pt)
      block(ornament(colors.accent, 96pt))
      v(28pt)
      if letter.photo != none { photo-print(letter.photo) + v(30pt) }
    })
    block(above: 0pt, width: 100%, written(letter.text))
    for note in letter.notes { block(above: 22pt, small(note)) }
  })
}
