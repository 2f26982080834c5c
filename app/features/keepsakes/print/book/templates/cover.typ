#import "/text.typ": capitals, fitted, sans

#let cream = rgb("#fffaf0")

#let shown(picture) = image(picture.file, width: picture.width * 1pt, height: picture.height * 1pt)

// The landscape, with `words` in the middle of the dark ground at its foot.
#let on-landscape(art, horizon, words, above: none) = {
  let (width, height) = (art.width * 1pt, art.height * 1pt)
  set block(spacing: 0pt)
  block(width: width, height: height, clip: true, {
    place(shown(art))
    place(block(width: width, height: height * (horizon + 0.04), align(center + alignment.horizon, above)))
    place(dy: height * (horizon + 0.02), block(width: width, height: height * (0.95 - horizon), align(center + alignment.horizon, words)))
  })
}

// Takes what `describeCover` gives.
#let front-cover(cover) = {
  let unit = cover.art.height * 1pt / 700
  let glint = rgb(cover.glint)
  let words = {
    block(text(font: sans, size: 11 * unit, fill: glint, capitals(cover.greeting, 0.2em)))
    v(17 * unit)
    text(fill: cream, fitted(cover.name, 58 * unit, cover.art.width * 0.72pt, 66 * unit))
    if cover.dates != none {
      v(28 * unit)
      block(text(size: 13.5 * unit, fill: glint, cover.dates))
    }
  }
  let photo = if cover.photo != none {
    let mat = 7pt
    let radius(extra) = if cover.arched { (top: cover.photo.width * 0.5pt + extra, bottom: 2pt) } else { 0pt }
    v(22 * unit)
    block(fill: cream, inset: mat, radius: radius(mat), block(clip: true, radius: radius(0pt), shown(cover.photo)))
  }
  on-landscape(cover.art, cover.horizon, words, above: photo)
}
