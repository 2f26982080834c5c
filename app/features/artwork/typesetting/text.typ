// What every document imports. Begin each with `#show: with-our-fonts`. `serif` and `sans` are for `text(font: ...)`.
#import "text/fonts.typ": is-mirrored, region-of, sans, serif, with-our-fonts, with-regional-font, with-script-font
#import "text/long-words.typ": in-runs, wrappable

#let data = json(bytes(sys.inputs.data))

// For an `inset` or a `stroke`, whose sides Typst knows only as left and right.
#let at-start(value) = if is-mirrored { (right: value) } else { (left: value) }
#let at-end(value) = if is-mirrored { (left: value) } else { (right: value) }
// A `dx` in the direction of reading.
#let onward(length) = if is-mirrored { -length } else { length }

#let has-capitals = sys.inputs.lang not in ("ar", "ja", "ko", "zh")
// A `tracking` for our own words. It would pull Arabic's joined letters apart.
#let letter-spacing(amount) = if has-capitals { amount } else { 0em }
// Our own words in spaced capitals. A script that has none is set a little larger instead.
#let capitals(words, tracking) = if has-capitals { text(tracking: tracking, upper(words)) } else { text(size: 1.2em, words) }

#let letter = regex("[\p{Letter}\u{200E}\u{200F}]")
#let phone-number = regex("^[+(\d][\d ().-]+$")
#let right-to-left = regex("[\p{Arabic}\p{Hebrew}\u{0640}\u{200F}]")

// A name that opens a sentence does not decide its direction.
#let first-letter(words) = {
  let first = words.replace(regex("\u{2068}[^\u{2069}]*\u{2069}"), "").find(letter)
  if first == none { words.find(letter) } else { first }
}

// The direction of the first letter, or none if there is no letter.
#let direction-of(words) = {
  let first = first-letter(words)
  if first == none { none } else if first.contains(right-to-left) { rtl } else { ltr }
}

#let scripts = (
  (font: "arabic", lang: "ar", letters: "\p{scx=Arabic}"),
  (font: "hebrew", lang: "he", letters: "\p{Hebrew}"),
  (font: "devanagari", lang: "hi", letters: "\p{Devanagari}।॥"),
  (font: "thai", lang: "th", letters: "\p{Thai}"),
  (font: "kr", lang: "ko", letters: "\p{Hangul}"),
).map(script => (
  ..script,
  letters: regex("[" + script.letters + "]"),
  // Typst chooses a letter's font by the invisible character before it, such as Persian's half space. If that one were
  // not covered, the letter would be shaped apart from its word.
  covers: regex("[" + script.letters + " \p{Default_Ignorable_Code_Point}]"),
))
#let region-languages = (
  sc: (lang: "zh", region: "CN"),
  tc: (lang: "zh", region: "TW"),
  jp: (lang: "ja"),
  kr: (lang: "ko"),
)

// Sets the direction, language and fonts that `words` call for. Their first letter decides, and with none nothing changes,
// except that a phone number runs left to right.
#let in-language-of(words, body, dir: auto) = {
  let first = first-letter(words)
  if first == none { return if dir == auto and words.contains(phone-number) { text(dir: ltr, body) } else { body } }
  set text(dir: if dir == auto { direction-of(first) } else { dir })
  let script = scripts.find(((letters,)) => first.contains(letters))
  if script != none { body = text(lang: script.lang, with-script-font(script.font, script.covers, body)) }
  let region = region-of(words)
  let is-regional = script == none and region-of(first) != none
  if is-regional { body = text(..region-languages.at(region), body) }
  if region == none { body } else { with-regional-font(region, is-regional, body) }
}

// A short text inside a line, such as a name in one of our sentences. It keeps its own direction and moves nothing
// around it.
#let isolated(words, width: auto) = context {
  let line = words.replace(regex("\s*\n\s*"), " ").trim()
  // The two marks turn it. Given another `dir` than its paragraph's, Typst would put marks of its own around every word.
  "\u{2068}" + in-language-of(line, wrappable(line, width), dir: text.dir) + "\u{2069}"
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

// Typst would break a Korean word, or a name in katakana, between any two syllables.
#let unbroken(words) = words.replace(regex("[\p{Hangul}\p{Katakana}ー]+"), found => found.text.clusters().join("\u{2060}"))

#let name-word = regex("[^\s\p{Han}\p{Hiragana}]+")

// The same as `written`, at the largest size up to `size` at which it fits a box with no word split. A word that would
// need less than `split-below` is split instead.
#let fitted(words, size, width, height, split-below: auto) = context {
  let (size, width, height) = (size, width, height).map(length => length.to-absolute())
  let split-below = if split-below == auto { calc.max(size / 3, calc.min(size, 10pt)) } else { split-below }
  let words = unbroken(words)
  // A web address or a Thai sentence is no reason to shrink the rest.
  let names = words.matches(name-word).filter(found => found.text.clusters().len() <= 30)
  let widest = calc.max(0pt, ..names.map(found => {
    measure(text(size: size, in-language-of(words, in-runs(found.text)))).width
  }))
  // A little less than would just fit, so that rounding cannot split it.
  if widest > width { size = calc.max(size * (width / widest) * 0.99, split-below) }
  let at(size) = block(width: width, text(size: size, written(words, width: width)))
  while size > 4pt and measure(at(size)).height > height { size *= 0.94 }
  at(size)
}
