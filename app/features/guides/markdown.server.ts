import { Marked, type MarkedToken, type Token } from 'marked';
import { ContentFault } from '~/platform/content-folder.server';
import type { Prose } from './guide';
import type { Html } from './guide-view';

const markdown = new Marked({ walkTokens: refuseUnsafe });

export function proseAsHtml(prose: Prose): Html {
  return { html: markdown.parseInline(prose, { async: false }) };
}

export function proseAsText(prose: Prose): string {
  return wordsOf(new markdown.Lexer().inlineTokens(prose));
}

/** A whole page, whose first line is its title. */
export function readMarkdownPage(text: string): { title: string; html: string } {
  const [first, ...rest] = (markdown.lexer(text) as MarkedToken[]).filter(({ type }) => type !== 'space');
  if (first?.type !== 'heading' || first.depth !== 1 || !first.text) {
    throw new ContentFault('it must begin with a title, such as "# Privacy".');
  }
  if (rest.length === 0) throw new ContentFault('it has no text below its title.');
  void markdown.walkTokens(rest, refuseUnsafe);
  return { title: wordsOf(first.tokens), html: markdown.parser(rest) };
}

/** Marked passes HTML and any kind of link through, and what it returns goes into the page as it is. */
function refuseUnsafe(anyToken: Token): void {
  const token = anyToken as MarkedToken;
  const excerpt = token.raw.trim().slice(0, 60);
  if (token.type === 'html') throw new ContentFault(`HTML is not allowed: ${excerpt}`);
  if (token.type === 'image') throw new ContentFault(`images are not allowed: ${excerpt}`);
  if (token.type === 'link' && !/^(https?:\/\/|mailto:|tel:|sms:|\/|#)/i.test(token.href)) {
    throw new ContentFault(
      `a link must start with https://, http://, mailto:, tel:, sms:, / or #: ${excerpt}`,
    );
  }
}

function wordsOf(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if ('tokens' in token && token.tokens) return wordsOf(token.tokens);
      return 'text' in token ? token.text : ' ';
    })
    .join('');
}
