// Always one page: the calendar takes the room that it needs, and the notes what is left.
#import "/parts.typ": drawing
#import "/text.typ": at-start, data, fitted, isolated, sans, serif, with-our-fonts, written

#let (ink, soft, rule) = (luma(25), luma(80), 0.5pt + luma(150))
#let margin = 40pt
#let (width, height) = (data.paper.width * 1pt - 2 * margin, data.paper.height * 1pt - 2 * margin)
#let is-alone = data.people.len() <= 1

#set document(title: data.title)
#set page(width: data.paper.width * 1pt, height: data.paper.height * 1pt, margin: margin)
#show: with-our-fonts
#set text(font: sans, size: 9.5pt, fill: ink)
#set par(leading: 0.5em, spacing: 0.5em)
#set block(spacing: 0pt)

#let mark(mood, side) = {
  let parts = if mood == none { "<circle cx='12' cy='12' r='1.6'/>" } else {
    data.moods.at(mood).parts.map(part => "<path d='" + part.path + "' fill='" + part.fill + "'/>").join()
  }
  let outlined = "<g stroke='#191919' stroke-width='1.3' stroke-linecap='round' stroke-linejoin='round'>" + parts + "</g>"
  box(baseline: side / 2 - 0.33em, drawing("0 0 24 24", outlined, width: side, height: side))
}
#let check = box(drawing("0 0 12 10", "<path d='M1 5.5l3.2 3.2L11 1.2' fill='none' stroke='#191919' stroke-width='1.5'/>", width: 0.75em))
#let strong-text(body) = text(weight: "bold", body)

#let header = grid(
  columns: (1fr, auto),
  align: (start + bottom, end + bottom),
  row-gutter: 9pt,
  column-gutter: 16pt,
  text(font: serif, fitted(data.name, 26pt, width - 170pt, 40pt)),
  text(font: serif, size: 13pt, data.heading),
  text(size: 11pt, data.facts.map(isolated).join([ #h(3pt)·#h(3pt) ])),
  text(size: 11pt, data.period),
)

#let day-cell(day) = {
  let side = if is-alone { 19pt } else { 13pt }
  block(text(size: 8.5pt, fill: if day.isInPeriod { ink } else { luma(150) }, day.label))
  v(3pt)
  for one in day.marks {
    block(inset: (y: 0.5pt), grid(
      columns: (auto, auto, 1fr),
      align: horizon,
      if not is-alone { box(width: 12pt, text(size: 7.5pt, strong-text(one.initial))) },
      block(height: side, mark(one.mood, side)),
      pad(..at-start(3pt), text(size: 8pt, par(leading: 2.5pt, one.letters.join(" ")))),
    ))
  }
}

#let week-rows() = grid(
  columns: (1fr,) * 7,
  inset: 4pt,
  stroke: (_, row) => if row > 0 { rule },
  ..data.weekdays.map(name => text(size: 8.5pt, fill: soft, name)),
  ..data.days.map(day => grid(columns: (0pt, 1fr), block(height: 34pt), day-cell(day))),
)

// For many people: one row of marks each.
#let person-rows() = {
  let (side, name-width) = (11pt, 76pt)
  let row(person) = (
    grid.cell(align: start + horizon, text(fitted(person.name, 8.5pt, name-width - 4pt, side))),
    ..data.days.map(day => {
      let one = day.marks.find(one => one.initial == person.initial)
      block(height: side, if one != none { mark(one.mood, side) })
    }),
  )
  grid(
    columns: (name-width,) + (1fr,) * data.days.len(),
    align: center + horizon,
    inset: (y: 1pt),
    stroke: (column, row) => (bottom: if row > 0 { rule }, left: if calc.rem(column, 7) == 1 { rule }),
    [],
    ..data.weeks.map(label => grid.cell(colspan: 7, align: start, inset: 3pt, text(size: 8.5pt, label))),
    [],
    ..data.days.map(day => pad(y: 2pt, text(size: 7pt, fill: soft, day.number))),
    ..data.people.map(row).flatten(),
  )
}

#let calendar(with-ticks) = {
  if with-ticks { week-rows() } else { person-rows() }
  v(9pt)
  let items(all) = par(leading: 4.5pt, all.join([#h(9pt, weak: true) ]))
  let has-unmarked = data.days.any(day => day.marks.any(one => one.mood == none))
  items(
    data.moods.pairs().map(((mood, about)) => box[#mark(mood, 14pt) #about.label])
      + if has-unmarked { (box[#mark(none, 14pt) #data.words.noMark],) } else { () },
  )
  if not with-ticks { return }
  v(6pt)
  let row(title, all) = if all.len() > 0 { (text(fill: soft, title), items(all)) } else { () }
  let keyed(key, words) = [#if key != none [#strong-text(key)~]#isolated(words)]
  grid(
    columns: (auto, 1fr),
    column-gutter: 9pt,
    row-gutter: 7pt,
    ..row(data.words.markedBy, data.people.map(one => keyed(if not is-alone { one.initial }, one.name))),
    ..row(data.words.ticked, data.tickKey.map(one => keyed(one.letter, one.label))),
  )
}

#let entry-block(entry, with-ticks, size, column) = block(width: column, inset: (bottom: size * 0.95), {
  set text(size: size)
  let mood = if entry.mood != none [ · #data.moods.at(entry.mood).label]
  block(inset: (bottom: 0.5em))[#strong-text(entry.date) #text(fill: soft)[· #isolated(entry.name)#mood]]
  if entry.hasNote { block(width: 100%, written(entry.words.note)) }
  if entry.words.cut != none { block(inset: (top: 0.5em), text(fill: soft, entry.words.cut)) }
  if not with-ticks and entry.words.ticks.len() > 0 {
    block(inset: (top: if entry.hasNote { 0.5em } else { 0pt }), entry.words.ticks.map(label => [#check~#isolated(label)]).join([#h(4pt) ]))
  }
})

// Fills two columns in order, and stops at the first entry that fits in neither.
#let fill-columns(entries, with-ticks, size, column, room) = {
  let (filled, used, count) = (((), ()), 0pt, 0)
  let at = 0
  for entry in entries {
    if entry.words == none { break }
    let body = entry-block(entry, with-ticks, size, column)
    let needed = measure(body).height
    if used + needed > room and at == 0 { (at, used) = (1, 0pt) }
    if used + needed > room { break }
    filled.at(at).push(body)
    (used, count) = (used + needed, count + 1)
  }
  (filled: filled, count: count)
}

#let notes(with-ticks, room) = {
  let entries = data.entries.filter(entry => entry.hasNote or not with-ticks)
  if entries.len() == 0 { return }
  let (gutter, title-height, notice-height) = (18pt, 22pt, 14pt)
  let result = none
  for size in (10pt, 9pt, 8pt) {
    result = fill-columns(entries, with-ticks, size, (width - gutter) / 2, room - title-height - notice-height)
    if result.count == entries.len() { break }
  }
  block(height: title-height, text(font: serif, size: 13pt, data.words.notes))
  grid(columns: (1fr, 1fr), column-gutter: gutter, ..result.filled.map(bodies => bodies.join()))
  if result.count < entries.len() {
    place(bottom, dy: -4pt, strong-text(entries.at(result.count).leftOut.at(if with-ticks { "notes" } else { "all" })))
  }
}

#context {
  // Where a calendar with letters would leave the notes too little room, ticks are written out among the notes instead.
  let with-ticks = data.tickKey != none and measure(calendar(true), width: width).height < height * 0.6
  let upper = block(width: width, { header; v(10pt); line(length: 100%, stroke: 0.9pt + ink); v(6pt); calendar(with-ticks); v(18pt) })
  let footer = block(width: width, inset: (top: 6pt), text(size: 8pt, {
    block(width: 100%, stroke: (top: rule), inset: (y: 6pt))[#strong-text(data.words.vetSignsTitle) #h(5pt) #data.words.vetSigns.join([ · ])]
    text(fill: soft, data.words.footer.join(" "))
  }))
  let (taken, foot) = (measure(upper).height, measure(footer).height)
  // Placed, so that nothing can flow on to a second page.
  place(top, upper)
  place(top, dy: taken, block(width: width, height: calc.max(0pt, height - taken - foot), notes(with-ticks, height - taken - foot)))
  place(bottom, footer)
}
