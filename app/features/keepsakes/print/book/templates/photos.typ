// The pages that `photoPages` has laid out.

#import "/text.typ": fitted, is-mirrored, written
#import "/style.typ": *

#let caption-of(caption) = {
  let (width, height) = (caption.width * 1pt, caption.height * 1pt)
  set par(leading: 0.62em)
  set block(spacing: 6.5pt)
  let date = if caption.date != "" { block(note(text(size: 7.5pt, caption.date))) }
  if caption.style == "label" {
    let words = if caption.text != "" { block(text(size: 9pt, style: "italic", written(caption.text))) }
    if words != none or date != none { block(fill: white, inset: (x: 9pt, y: 7pt), align(if is-mirrored { right } else { left }, words + date)) }
  } else {
    if caption.text != "" {
      text(style: "italic", fitted(caption.text, 9pt, width, height - if date == none { 0pt } else { 12pt }))
    }
    if caption.style == "below" { align(starting-side(caption.text), date) } else { date }
  }
}

#let photo-page(plan) = page(margin: 0pt, background: if plan.chapter != none { wash }, foreground: if not plan.isFull { page-number }, context {
  let is-left = is-left-page()
  // A full page is mirrored, to keep its photo on the outer edge. Any other only moves, to keep its order.
  let put(box, body) = {
    let x = box.x * 1pt
    if calc.even(here().page()) { x = if plan.isFull { sheet.width - x - box.width * 1pt } else { x + margin.outside - margin.inside } }
    if is-mirrored { x = sheet.width - x - box.width * 1pt }
    place(left, dx: x, dy: box.y * 1pt, block(width: box.width * 1pt, height: box.height * 1pt, align(start, body)))
  }
  if plan.chapter != none {
    let (x, y, width) = (margin.inside, margin.top, sheet.width - margin.inside - margin.outside)
    let room = (x: x.pt(), y: y.pt(), width: width.pt(), height: calc.min(..plan.photos.map(photo => photo.y)) - y.pt() - 10)
    put(room, align(horizon, title(plan.chapter.title, under: plan.chapter.years)))
  }
  for photo in plan.photos { put(photo, picture(photo)) }
  for (caption,) in plan.photos {
    let outward = if is-left { left } else { right }
    let placing = (below: start + top, centered: center + top, beside: outward + bottom, label: outward + bottom)
    put(caption, align(placing.at(caption.style), caption-of(caption)))
  }
})
