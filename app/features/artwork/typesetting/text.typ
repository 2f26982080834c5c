// What every document imports. Begin each with `#show: with-our-fonts`. `serif` and `sans` are for `text(font: ...)`.
#import "fonts.typ": region-of, sans, serif, with-our-fonts, with-regional-font

#let data = json(bytes(sys.inputs.data))

#let letter = regex("[\p{Letter}\u{200E}\u{200F}]")
#let right-to-left = regex("[\p{Arabic}\p{Hebrew}\u{0640}\u{200F}]")

// The direction of the first letter, or none if there is no letter.
#let direction-of(words) = {
  let first = words.find(letter)
  if first == none { none } else if first.contains(right-to-left) { rtl } else { ltr }
}

#let script-languages = (ar: "Arabic", he: "Hebrew", hi: "Devanagari", th: "Thai").pairs().map(
  ((lang, script)) => (lang: lang, letters: regex("\p{" + script + "}")),
)
#let region-languages = (sc: (lang: "zh", region: "CN"), tc: (lang: "zh", region: "TW"), jp: (lang: "ja"), kr: (lang: "ko"))

// Sets the direction, language and regional font that `words` call for, and changes nothing that they do not show.
#let in-language-of(words, body) = {
  let dir = direction-of(words)
  if dir == none { return body }
  let first = words.find(letter)
  let script = script-languages.find(((letters,)) => first.contains(letters))
  let region = region-of(words)
  let is-regional = region-of(first) != none
  set text(dir: dir)
  set text(lang: script.lang) if script != none
  set text(..region-languages.at(region)) if is-regional
  if region == none { body } else { with-regional-font(region, is-regional and region != "kr", body) }
}

// Chinese, Japanese and Thai have no spaces, and Typst knows where to break them.
#let word-character = "[^\s\p{Han}\p{Thai}[\p{Hiragana}\p{Katakana}--ぁぃぅぇぉっァィゥェォッ]]"
#let any-word = regex(word-character + "{2,}")
#let long-word = regex(word-character + "{12,}")

// Lets a line end anywhere in a word that is wider than `width`. Other words stay whole.
#let wrappable(words, width) = {
  let end = 0
  for found in words.matches(if width == auto { long-word } else { any-word }) {
    words.slice(end, found.start)
    context {
      let limit = if width == auto { 14em } else { width }
      let is-too-wide = measure(found.text).width > limit.to-absolute()
      if is-too-wide { found.text.clusters().join("\u{200B}") } else { found.text }
    }
    end = found.end
  }
  [#words.slice(end)]
}

// A short text inside a line, such as a name in one of our sentences. It keeps its own direction and moves nothing
// around it.
#let isolated(words, width: auto) = {
  let line = words.replace(regex("\s*\n\s*"), " ").trim()
  "\u{2068}" + in-language-of(line, wrappable(line, width)) + "\u{2069}"
}

// A person's text, as paragraphs, each in its own language and direction. Its line breaks are kept. In a column
// narrower than 14em, give the `width`, so that shorter words can wrap too.
#let written(words, width: auto) = {
  let paragraph(words) = in-language-of(words, words.split("\n").map(line => {
    let turns = direction-of(line) not in (none, direction-of(words))
    if turns { isolated(line, width: width) } else { wrappable(line, width) }
  }).join(linebreak()))
  words.trim().split(regex("\n\s*\n")).map(paragraph).join(parbreak())
}

// The same, at the largest size up to `size` at which it fits a box with no word split. A word that would need less
// than `split-below` is split instead.
#let fitted(words, size, width, height, split-below: auto) = context {
  let (size, width, height) = (size, width, height).map(length => length.to-absolute())
  let split-below = if split-below == auto { size / 3 } else { split-below }
  // Typst would break a Korean word between any two syllables.
  let words = words.replace(regex("\p{Hangul}+"), found => found.text.clusters().join("\u{2060}"))
  let widest = calc.max(0pt, ..words.matches(any-word).map(found => {
    measure(text(size: size, in-language-of(words, found.text))).width
  }))
  // A little less than would just fit, so that rounding cannot split it.
  if widest > width { size = calc.max(size * (width / widest) * 0.99, split-below) }
  let at(size) = block(width: width, text(size: size, written(words, width: width)))
  while size > 4pt and measure(at(size)).height > height { size *= 0.94 }
  at(size)
}
