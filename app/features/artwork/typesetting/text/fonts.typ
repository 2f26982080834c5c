// Which font draws which character. Documents get these through text.typ.

#let is-mirrored = sys.inputs.direction == "rtl"
#let family = json(bytes(sys.inputs.families))
#let regions = json(bytes(sys.inputs.regions)).map(((id, foreign)) => (
  id: id,
  foreign: if foreign != "" { regex("[" + foreign + "]") },
))

// Both lists hold every font, so they draw the same characters. Typst opens a font only when those before it fall short.
#let font-list(..first) = (
  ..first.pos(),
  "extended", "arabic", "hebrew", "devanagari", "thai", "symbols", "dingbats",
  ..regions.map(region => region.id),
  ..family.keys().filter(id => id != "emoji"),
  "emoji",
).dedup().map(id => family.at(id))

#let serif = font-list("serif")
#let sans = font-list("sans")

// What a phone shows in color. Text fonts have plain forms of many of these, and would otherwise come first.
#let color-emoji = {
  let attached = "\u{FE0F}\u{20E3}\p{Emoji_Modifier}"
  let start = "[\p{Emoji_Presentation}[\p{Emoji}&&\u{1F300}-\u{1FAFF}]]|\p{Emoji}[" + attached + "]"
  let rest = "[" + attached + "\p{Regional_Indicator}\u{E0020}-\u{E007F}]|\u{200D}\p{Emoji}"
  regex("(?:(?:" + start + ")(?:" + rest + ")*)+")
}

#let with-our-fonts(body) = {
  set text(font: serif, fallback: false, hyphenate: false, lang: sys.inputs.lang, dir: if is-mirrored { rtl } else { ltr })
  // Typst would space out a date such as 2024年3月.
  set text(cjk-latin-spacing: none)
  show color-emoji: set text(font: font-list("emoji"))
  body
}

#let hangul = regex("\p{Hangul}")
#let regional = regex("[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")

// "sc", "tc", "jp" or "kr", or none for text in other scripts. A tie goes to the document's own region.
#let region-of(words) = if words.contains(regional) {
  let possible = regions.filter(((id,)) => id != "kr" or words.contains(hangul))
  possible.sorted(key: ((foreign,)) => if foreign == none { 0 } else { words.matches(foreign).len() }).first().id
}

// Puts fonts before the current ones, so that `serif` or `sans` still draws whatever they do not.
#let with-fonts-first(choose, body) = context {
  let current = if type(text.font) == array { text.font } else { (text.font,) }
  set text(font: (..choose(current.first()), ..current))
  body
}

// A script's font also draws its spaces. A change of font at every word would make a PDF several times as large.
#let with-script-font(id, letters, body) = with-fonts-first(_ => ((name: family.at(id), covers: letters),), body)

// Puts the region's font before the other three. Chinese and Japanese also have their own quotation marks, dashes and
// ellipses, which a paragraph in those languages gets.
#let with-regional-font(region, own-punctuation, body) = with-fonts-first(first => {
  if own-punctuation and type(first) == str {
    ((name: first, covers: "latin-in-cjk"), (name: family.extended, covers: "latin-in-cjk"), family.at(region))
  } else {
    (first, family.extended, family.at(region))
  }
}, body)
