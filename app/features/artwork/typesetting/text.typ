// What every document imports.

#let data = json(bytes(sys.inputs.data))

// Values for `text(font: ...)`.
#let serif = ("Lora",)
#let sans = ("Lora",)

// Begin each document with `#show: with-our-fonts`.
#let with-our-fonts(body) = {
  set text(font: serif)
  body
}

// A person's text, as paragraphs in its own language and direction. Its line breaks are kept.
#let written(words) = words

// The same, at the largest size up to `size` at which it fits a box.
#let fitted(words, size, width, height) = context {
  let at(size) = block(width: width, text(size: size, written(words)))
  let size = size
  while size > 6pt and measure(at(size)).height > height { size *= 0.94 }
  at(size)
}
