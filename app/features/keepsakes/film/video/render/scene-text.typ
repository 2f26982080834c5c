// A scene's `TextColumn`, on a clear page with one point for each unit of the storyboard.
#import "/text.typ": data, sans, serif, unbroken, with-our-fonts, written
#show: with-our-fonts

#set page(width: data.frame.width * 1pt, height: data.frame.height * 1pt, margin: 0pt, fill: none)
// Each line is a box of the same height whatever its script, with its baseline about where a browser puts it.
#set text(top-edge: (data.lineHeight / 2 + 0.34) * 1em, bottom-edge: (0.34 - data.lineHeight / 2) * 1em)
#set par(leading: 0pt, spacing: 0pt)

#let (left: x, top: y, width, height) = data.box
#let column(shrink) = block(width: width * 1pt, for each in data.paragraphs {
  v(each.spaceAbove * shrink * 1pt)
  set text(font: if each.font == "serif" { serif } else { sans }, size: each.size * shrink * 1pt, fill: rgb(each.color))
  block(width: 100%, spacing: 0pt, align(center, written(unbroken(each.text), width: width * 1pt)))
})

#place(left, dx: x * 1pt, dy: y * 1pt, context {
  // The storyboard can only estimate how wide its words are.
  let shrink = 1
  while shrink > 0.3 and measure(column(shrink)).height > height * 1pt + 1pt { shrink *= 0.95 }
  block(height: height * 1pt, align(if data.align == "bottom" { bottom } else { horizon }, column(shrink)))
})
