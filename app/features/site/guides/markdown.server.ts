import { Renderer, Marked, type MarkedToken, type Token } from 'marked';
import { ContentError } from '~/platform/content-folder.server';
import type { Prose } from './guide';
import type { Html } from './guide-view';

const markdown = new Marked({ walkTokens: assertSafeToken });

export function proseAsHtml(prose: Prose): Html {
  return { html: markdown.parseInline(prose, { async: false }) };
}

export function proseAsText(prose: Prose): string {
  return plainTextOf(new markdown.Lexer().inlineTokens(prose));
}

/** The headings below a page's title. */
export function headingsOf(text: string): string[] {
  return (markdown.lexer(text) as MarkedToken[])
    .slice(1)
    .flatMap((token) => (token.type === 'heading' ? plainTextOf(token.tokens) : []));
}

/** A whole page, whose first line is its title. A translation takes its ids from `originalHeadings`. */
export function readMarkdownPage(
  text: string,
  originalHeadings: string[] = [],
): { title: string; html: string } {
  const [first, ...rest] = (markdown.lexer(text) as MarkedToken[]).filter(({ type }) => type !== 'space');
  if (first?.type !== 'heading' || first.depth !== 1 || !first.text) {
    throw new ContentError('it must begin with a title, such as "# Privacy".');
  }
  if (rest.length === 0) throw new ContentError('it has no text below its title.');
  void markdown.walkTokens(rest, assertSafeToken);
  return {
    title: plainTextOf(first.tokens),
    html: markdown.parser(rest, { renderer: rendererWithHeadingIds(originalHeadings) }),
  };
}

/** Gives each heading an id, so that a link can lead to it. A repeated one is numbered. */
function rendererWithHeadingIds(originalHeadings: string[]): Renderer {
  const renderer = new Renderer();
  // The page around the text has these.
  const taken = new Set(['', 'main', 'announcer']);
  let index = 0;
  renderer.heading = ({ tokens, depth }) => {
    const anchor = anchorOf(originalHeadings[index++] ?? plainTextOf(tokens));
    let id = anchor;
    for (let number = 1; taken.has(id); number++) id = `${anchor}-${number}`;
    taken.add(id);
    return `<h${depth} id="${id}">${renderer.parser.parseInline(tokens)}</h${depth}>\n`;
  };
  return renderer;
}

export function anchorOf(heading: string): string {
  return (
    heading
      .toLowerCase()
      .replace(/['’]/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  ).join('-');
}

/** Marked passes HTML and any kind of link through, and what it returns goes into the page as it is. */
function assertSafeToken(anyToken: Token): void {
  const token = anyToken as MarkedToken;
  const excerpt = token.raw.trim().slice(0, 60);
  if (token.type === 'html') throw new ContentError(`HTML is not allowed: ${excerpt}`);
  if (token.type === 'image') throw new ContentError(`images are not allowed: ${excerpt}`);
  if (token.type === 'link' && !/^(https?:\/\/|mailto:|tel:|sms:|\/|#)/i.test(token.href)) {
    throw new ContentError(
      `a link must start with https://, http://, mailto:, tel:, sms:, / or #: ${excerpt}`,
    );
  }
}

function plainTextOf(tokens: Token[]): string {
  return (tokens as MarkedToken[])
    .map((token) => {
      if ('tokens' in token && token.tokens) return plainTextOf(token.tokens);
      return 'text' in token ? token.text : ' ';
    })
    .join('');
}
