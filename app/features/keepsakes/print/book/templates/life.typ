// What the owners wrote.

#import "/text.typ": at-end, at-start, is-mirrored, onward, written
#import "/parts.typ": ornament
#import "/style.typ": *

#let tribute(words) = page(background: wash, foreground: page-number, {
  set align(center)
  v(1fr)
  // It has no title on its page, but the contents list it.
  place(hide(heading(data.words.tribute)))
  block(below: 30pt, ornament(colors.accent, 96pt))
  let size = text-size * if words.clusters().len() < 300 { 1.5 } else { 1.15 }
  block(width: 92%, text(size: size, style: "italic", written(words)))
  v(1.3fr)
})

// A capital three lines deep. Only alphabets that have capitals take one, and only a paragraph that can wrap around it.
#let with-drop-cap(paragraph) = context {
  let opening = paragraph.match(regex("^\p{Lu}\p{M}*"))
  if is-mirrored or opening == none or paragraph.contains(regex("[\p{Arabic}\p{Hebrew}]")) { return written(paragraph) }
  let three-lines = measure(block[x \ x \ x]).height
  let capital = text(size: three-lines / 0.7, fill: colors.accent, opening.text)
  let beside = text-width - measure(capital).width - 7pt
  let words = paragraph.slice(opening.end).split(" ")
  let height(count) = measure(written(words.slice(0, count).join(" ")), width: beside).height
  let count = 1
  while count < words.len() and height(count + 1) <= three-lines + 1pt { count += 1 }
  if calc.abs(height(count) - three-lines) > 1pt { return written(paragraph) }
  let lines = grid(columns: (1fr, beside), block(capital), written(words.slice(0, count).join(" ").trim()))
  if count == words.len() { return block(lines) }
  block(below: par.leading, sticky: true, lines)
  written(words.slice(count).join(" "))
}

#let story(paragraphs) = {
  block(width: 100%, with-drop-cap(paragraphs.first()))
  for paragraph in paragraphs.slice(1) { block(width: 100%, written(paragraph)) }
  // Placed, so that it can never begin a page by itself.
  place(center, dy: 22pt, paw-mark)
}

#let details(all) = for (label, text: words) in all {
  block(below: sheet.height * 0.042, together(align(center, {
    block(below: 10pt, text(font: sans, size: 0.82em, fill: colors.accent, written(label)))
    text(size: 1.08em, written(words))
  })))
}

#let milestones(events) = for (index, event) in events.enumerate() {
  let dot = place(dx: onward(-22pt - 3pt), dy: 1.5pt, circle(radius: 3pt, fill: colors.accent))
  let thread = if index < events.len() - 1 { at-start(0.6pt + colors.line) }
  block(spacing: 0pt, breakable: false, grid(
    columns: (32%, 1fr),
    pad(..at-end(22pt), top: 0.5pt, align(end, text(style: "italic", fill: colors.accent, event.label))),
    block(width: 100%, stroke: thread, inset: (..at-start(22pt), bottom: sheet.height * 0.042), {
      dot
      block(width: 100%, below: 9pt, align(if is-mirrored { right } else { left }, written(event.title)))
      note(event.date)
    }),
  ))
}
