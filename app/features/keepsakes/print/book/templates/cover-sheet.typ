// The cover by itself: its front, or the whole sheet that a print shop wraps around the pages.

#import "/text.typ": data, fitted, with-our-fonts
#import "/parts.typ": ornament
#import "/cover.typ": cream, front-cover, on-landscape

#show: with-our-fonts

#let (front, wrap) = data
#let (width, height) = (front.art.width * 1pt, front.art.height * 1pt)
#set document(title: front.name)

#if wrap == none {
  page(width: width, height: height, margin: 0pt, front-cover(front))
} else {
  let spine = wrap.spine * 1pt
  page(width: 2 * (width - wrap.bleed * 1pt) + spine, height: height, margin: 0pt, {
    place(start, on-landscape(wrap.art, front.horizon, {
      text(fill: cream, fitted(wrap.words, 17pt, width * 0.6, 46pt))
      v(18pt)
      ornament(rgb(front.glint), 96pt)
    }))
    place(end, front-cover(front))
    // Like a cloth spine, the band reaches around both folds, so it does not show if they fall a little off.
    place(center + horizon, rect(width: spine + 56pt, height: 102%, fill: rgb(front.ground)))
    // Shops ask for a clear 1/16 inch on each side of a spine's words.
    let room = spine - 9pt
    if room >= 7pt {
      let name = fitted(front.name, calc.min(15pt, room), height * 0.8, room)
      place(center + horizon, rotate(90deg, reflow: true, align(center, text(fill: cream, name))))
    }
  })
}
