const saysUnknown =
  /\b(?:(?:date |its |it is )?(?:unknown|not known)|(?:im |i am |were |we are )?(?:not (?:really |quite )?(?:sure|certain)|unsure|uncertain)|(?:i |we )?(?:really )?(?:dont|do not|cant|cannot|never) (?:really )?(?:know|knew|remember|recall)|(?:i |we )?(?:have )?no (?:idea|clue|date)|(?:nobody|no one|who) knows|idk|dunno|none|n\/?a)\b(?: when| exactly)*/;

/** Lowercase text without a phrase such as "not sure", which leaves nothing, or a date as in "2010, not sure". */
export function withoutUnknown(text: string): string {
  return text
    .replace(/\s+/g, ' ')
    .replace(/([a-z])['‘’ʼ`]([a-z])/g, '$1$2')
    .replace(new RegExp(`${saysUnknown.source}[.!?]*|^ ?\\?+ ?$`, 'g'), ' ');
}
