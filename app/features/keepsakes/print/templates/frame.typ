#import "/parts.typ": paper-colors, portrait-panel, qr-code
#import "/text.typ": data, with-our-fonts

#let colors = paper-colors(data.colors)
#let (width, height) = (data.paper.width * 1pt, data.paper.height * 1pt)
// Wide enough for a frame's lip.
#let margin = 40pt

#set document(title: data.title)
#set page(width: width, height: height, margin: margin)
#show: with-our-fonts

#portrait-panel(data.portrait, colors, width - 2 * margin, height - 2 * margin, foot: if data.code != none {
  block(fill: white, radius: 4pt, inset: (x: 2pt, top: 2pt, bottom: 7pt), stroke: 0.4pt + colors.accent, {
    set align(center)
    block(qr-code(data.code, 72pt))
    block(width: 60pt, par(leading: 3pt, text(size: 7pt, fill: colors.soft, data.scanCaption)))
  })
})
