// The inside: the note, the signed lines, room to sign by hand, and who it is from. Call these in a context.

#import "/parts.typ": ornament
#import "/text.typ": fitted, sans, written

#let height-of(body, width) = measure(block(width: width, body)).height

// Typst remembers every layout that it tries, so the first size is guessed from this. A line's two ends waste some room.
#let length-of(card) = (
  card.note.clusters().len() + card.lines.map(line => (line.text + line.name).clusters().len() + 50).sum(default: 0)
)

#let sender(from, colors, width) = if from.name != "" {
  if from.logo == none {
    block(text(size: 9.5pt, style: "italic", fill: colors.soft, from.label))
  } else {
    let natural = measure(image(from.logo))
    block(image(from.logo, height: calc.min(36pt, 130pt * (natural.height / natural.width))))
  }
  v(8pt)
  block(text(fill: colors.accent, fitted(from.name, 13pt, width, 26pt)))
  if from.contact != "" {
    v(7pt)
    block(text(font: sans, fill: colors.soft, fitted(from.contact, 9.5pt, width, 22pt)))
  }
}

// Small type is set closer, and only a note that needs the room gives up its line breaks.
#let passages(card, colors, size, width) = {
  let is-tight = size < 9pt
  let gap = if is-tight { 0.9 * size } else { 1.4 * size }
  let passage(body) = block(width: width, inset: (y: gap / 2), {
    set text(size: size)
    set par(leading: if is-tight { 0.5em } else { 0.75em }, spacing: gap)
    body
  })
  let is-joined = size < 7pt or card.note.split("\n").len() > 32
  let note = if is-joined { card.note.replace(regex("\s*\n\s*"), " ") } else { card.note }
  let signed(line) = passage({
    set text(size: if is-tight { size } else { 0.92 * size })
    if line.text != "" { block(written(line.text)) + v(0.55em) }
    block(text(font: sans, fill: colors.accent, weight: "semibold", written(line.name)))
  })
  (passage(written(note)), ..card.lines.map(signed))
}

// None if the words would have to be small.
#let message-on-one-panel(card, colors, width, height) = {
  let width = width - 16pt
  let from = sender(card.from, colors, width)
  for (size, longest) in ((12.5pt, 380), (10.5pt, 640)) {
    if length-of(card) > longest { continue }
    let words = block(ornament(colors.accent, 96pt)) + v(12pt) + passages(card, colors, size, width).join()
    let room-to-sign = height - 24pt - height-of(words, width) - height-of(from, width)
    if room-to-sign >= 48pt {
      return block(width: width, words + v(if card.note == "" { room-to-sign } else { calc.min(room-to-sign, 84pt) }) + from)
    }
  }
}

// The note is on the left. Signed lines join it there only when that lets the type be larger.
#let message-on-two-panels(card, colors, width, height) = {
  let from = sender(card.from, colors, width)
  let turn-over = block(inset: (top: 8pt), text(font: sans, size: 9pt, fill: colors.soft, card.invitation.turnOver))
  let left-room = height - height-of(turn-over, width)
  let right-room = height - height-of(from, width)
  let size = calc.min(12pt, 470pt / calc.sqrt(length-of(card) + 1))
  while true {
    let room-to-sign = if size < 9pt { 24pt } else { 48pt }
    let all = passages(card, colors, size, if size < 9pt { width } else { width - 16pt })
    let heights = all.map(passage => height-of(passage, width))
    let total(..range) = heights.slice(..range).sum(default: 0pt)
    let split = range(1, all.len() + 1).find(split => total(split) + room-to-sign <= right-room)
    if total(0, split) <= left-room or size < 3pt {
      return (
        block(height: left-room, align(horizon, all.slice(0, split).join())) + turn-over,
        all.slice(split).join() + v(calc.min(right-room - total(split), 84pt)) + from,
      )
    }
    size *= calc.clamp(calc.sqrt((left-room + right-room - room-to-sign) / total(0)), 0.75, 0.93)
  }
}
