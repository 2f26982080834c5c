// The order of the book. `bookDocument` gives the data.

#import "/text.typ": data, fitted, is-mirrored, with-our-fonts
#import "/parts.typ": ornament, qr-code
#import "/style.typ": *
#import "/cover.typ": front-cover
#import "/life.typ": details, milestones, story, tribute
#import "/lights.typ": lights
#import "/photos.typ": photo-page
#import "/wall.typ": memories, recordings

#show: with-our-fonts

#let words = data.words
#set document(title: data.name)
#set page(..sheet, margin: text-margin, binding: if is-mirrored { right } else { left })
#set text(size: text-size, fill: colors.ink)
#set par(leading: 0.86em, spacing: 1.75em)
#show heading: it => block(text(size: text-size * 2.3, weight: "regular", fill: colors.accent, it.body))

// A page with a few things in the middle, a little above its center.
#let quiet-page(body) = page({
  set align(center)
  set block(spacing: 0pt)
  v(1fr)
  body
  v(1.25fr)
})

#if data.cover != none {
  page(margin: 0pt, front-cover(data.cover))
  // The inside of the cover, which puts the title on the front of a leaf.
  quiet-page(block(width: 250pt, inset: 26pt, stroke: 0.6pt + colors.line, {
    ornament(colors.accent, 72pt)
    block(above: 16pt, text(size: 11pt, style: "italic", fill: colors.soft, words.bookplate))
    block(above: 42pt, line(length: 100%, stroke: 0.5pt + colors.soft))
  }))
}

#quiet-page({
  block(clip: true, radius: (top: data.vignette.width * 0.5pt, bottom: 3pt), picture(data.vignette))
  block(above: 36pt, overline(words.greeting, size: 9pt))
  block(above: 20pt, text(fill: colors.accent, centered-line(data.name, 42pt)))
  if data.dates != none { block(above: 26pt, text(fill: colors.soft, data.dates)) }
})

#context {
  let headings = query(heading)
  if headings.len() >= 4 {
    let entry(it) = link(it.location(), box(width: 100%, {
      it.body
      box(width: 1fr, inset: (x: 6pt), text(fill: colors.soft.lighten(40%), repeat(gap: 4pt)[.]))
      text(fill: colors.soft, str(it.location().page()))
    }))
    quiet-page({
      block(overline(words.contents, size: 9pt), below: 28pt)
      block(width: 250pt, align(start, stack(spacing: calc.min(16pt, sheet.height / 60), ..headings.map(entry))))
    })
  }
}

#if data.tribute != "" { tribute(data.tribute) }
#if data.story != () { section(words.story, story(data.story)) }
#short-sections((
  if data.details != () { titled(words.details, details(data.details)) },
  if data.events != () { titled(words.events, milestones(data.events)) },
).filter(it => it != none))
#for page in data.photoPages { photo-page(page) }
#if data.recordings != () { section(words.recordings, recordings(data.recordings)) }
#if data.memories != () or data.thanks != none { section(words.memories, memories(data.memories, data.thanks)) }
#if data.lights != none { section(data.lights.title, lights(data.lights)) }

// A print shop binds whole sheets, so its book ends on the back of a leaf.
#if bleed > 0pt { pagebreak(to: "even") }
#quiet-page({
  text(fill: colors.accent, centered-line(words.closing, 20pt))
  block(above: 22pt, ornament(colors.accent, 96pt))
  if data.code != none {
    block(above: 56pt, qr-code(data.code, 96pt))
    block(above: 6pt, note(words.scan))
    if data.printsAddress { block(above: 7pt, note(text(size: 7pt, dir: ltr, data.code.address))) }
  }
})
