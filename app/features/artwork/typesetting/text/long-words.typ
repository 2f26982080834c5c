// Typst lets a word that is wider than its line run over the edge.
#import "fonts.typ": color-emoji

// Chinese, Japanese and Thai have no spaces, and Typst knows where to break them. It does not where a cry is drawn out
// by repeating a small kana or a Thai letter.
#let word-character = "[^\s\p{Han}\p{Thai}[\p{Hiragana}--ぁぃぅぇぉっ]]"
#let repeated-thai = range(0xE01, 0xE47).map(code => str.from-unicode(code) + "{4,}").join("|")
#let any-word = regex(word-character + "{2,}|" + repeated-thai)
#let long-word = regex(word-character + "{12,}|" + repeated-thai)

// The style keeps it apart from the letter before it, which Typst would leave out of the line's width with it.
#let place-to-break = text(kerning: false, "\u{200B}")

#let arabic = regex("^[\p{Arabic}\u{0640}]")

// Arabic letters stay together up to a long word's length, since a break unjoins them. An endless word gets longer
// pieces, since each one costs memory.
#let pieces-of(word) = {
  let clusters = word.clusters()
  let usual = if clusters.len() > 200 { 6 } else { 1 }
  let pieces = ()
  let length = 0
  for cluster in clusters {
    length = if length < (if cluster.contains(arabic) { 12 } else { usual }) { length + 1 } else { 1 }
    pieces.push(if length > 1 { pieces.pop() + cluster } else { cluster })
  }
  pieces
}

// The text, with each match replaced by the content that `change` makes of it.
#let replace-with-content(words, pattern, change, rest: words => [#words]) = {
  let end = 0
  for found in words.matches(pattern) {
    rest(words.slice(end, found.start))
    change(found.text)
    end = found.end
  }
  rest(words.slice(end))
}

// Typst fails when a show rule matches over 512 times in one run of text. An empty space ends the run.
#let in-runs(words) = replace-with-content(words, color-emoji, emoji => [#emoji#h(0pt)])

// Lets a line end anywhere in a word that is wider than `width`. Other words stay whole.
#let wrappable(words, width) = {
  let (pattern, limit) = if width == auto { (long-word, 14em) } else { (any-word, width) }
  replace-with-content(words, pattern, rest: in-runs, word => context {
    let is-too-wide = measure(in-runs(word)).width > limit.to-absolute()
    if is-too-wide { pieces-of(word).map(in-runs).join(place-to-break) } else { in-runs(word) }
  })
}
