const phrases = [
  '(date |its |it is )?(unknown|not known)',
  '(im |i am |were |we are )?(not (really |quite )?(sure|certain)|unsure|uncertain)',
  '(i |we )?(really )?(dont|do not|cant|cannot|never) (really )?(know|knew|remember|recall)',
  '(i |we )?(have )?no (idea|clue|date)',
  '(nobody|no one|who) knows',
  'idk|dunno|none|n/?a',
];
const saysUnknown = new RegExp(
  `(^|[ ,(])(${phrases.join('|')})( when| exactly)*(?![\\p{L}\\p{M}])[.!?)]*|^ ?\\?+ ?$`,
  'gu',
);

/**
 * Takes a phrase such as "not sure" out of lowercase text with no apostrophes. That leaves nothing, or a date as in
 * "2010, not sure".
 */
export function withoutUnknown(text: string): string {
  return text.replace(/\s+/g, ' ').replace(saysUnknown, ' ');
}
