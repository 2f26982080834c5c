const readableAttributes =
  /\s(?:alt|title|placeholder|content|label|aria-(?:label|description|roledescription|valuetext))="([^"]*)"/g;

/** All that a person could read or hear of a document: its text, title, meta tags, labels, and what its links would send. */
export function readableWords({ body, text }) {
  const attributes = [...body.matchAll(readableAttributes)].map(([, value]) => value);
  const messages = [
    ...body.matchAll(/href="((?:mailto:|sms:|https:\/\/(?:wa\.me|twitter\.com))[^"]*)"/g),
  ].map(([, url]) => decodeURIComponent(url));
  return [text, ...attributes, ...messages].join(' | ');
}
