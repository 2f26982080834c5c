/** An item of one of the named lists, or with `list` null, the rest of the document. Neither is parsed yet. */
export interface JsonPart {
  list: string | null;
  text: string;
}

export class JsonPartTooLongError extends Error {}

/** Room for a list's name with every letter escaped. */
const maxKeyLength = 100;

/**
 * Cuts a JSON object into parts that `JSON.parse` can take one at a time: each item of the outermost object's named
 * lists, and last the object itself with those lists empty. The document is valid only if every part is.
 */
export async function* splitJson(
  chunks: AsyncIterable<string> | Iterable<string>,
  lists: readonly string[],
  maxPartLength: number,
): AsyncGenerator<JsonPart[]> {
  const splitter = new Splitter(lists, maxPartLength);
  for await (const chunk of chunks) yield splitter.itemsEndingIn(chunk);
  yield [{ list: null, text: splitter.rest }];
}

class Splitter {
  rest = '';
  private item = '';
  private list: string | null = null;
  private isAfterComma = false;
  private depth = 0;
  private isInString = false;
  private isEscaped = false;
  /** The latest string of the outermost object, as written. */
  private key = '';

  constructor(
    private readonly lists: readonly string[],
    private readonly maxPartLength: number,
  ) {}

  itemsEndingIn(chunk: string): JsonPart[] {
    const items: JsonPart[] = [];
    let from = 0;
    for (let at = 0; at < chunk.length; at++) {
      const character = chunk.charAt(at);
      if (this.isInString) this.continueString(character);
      else if (character === '"') {
        this.isInString = true;
        this.key = '';
      } else if (character === '{' || character === '[') {
        this.depth += 1;
        if (this.depth !== 2 || character !== '[') continue;
        this.append(chunk.slice(from, at + 1));
        from = at + 1;
        this.beginList();
      } else if (character === ',' || character === ']' || character === '}') {
        if (this.list !== null && this.depth === 2) {
          this.append(chunk.slice(from, at));
          from = character === ',' ? at + 1 : at;
          items.push(...this.endItem(character === ','));
        }
        if (character !== ',') this.depth -= 1;
      }
    }
    this.append(chunk.slice(from));
    return items;
  }

  private continueString(character: string): void {
    this.isInString = this.isEscaped || character !== '"';
    this.isEscaped = !this.isEscaped && character === '\\';
    if (this.isInString && this.depth === 1 && this.key.length < maxKeyLength) this.key += character;
  }

  private beginList(): void {
    const name = this.key.replace(/\\u([\da-f]{4})/gi, (_escape, code: string) =>
      String.fromCharCode(parseInt(code, 16)),
    );
    this.list = this.lists.includes(name) ? name : null;
    this.isAfterComma = false;
  }

  private endItem(isComma: boolean): JsonPart[] {
    const { list, item: text } = this;
    const isEmptyList = !isComma && !this.isAfterComma && /^[ \t\r\n]*$/.test(text);
    this.item = '';
    this.isAfterComma = isComma;
    if (!isComma) this.list = null;
    return isEmptyList ? [] : [{ list, text }];
  }

  private append(text: string): void {
    const part = this.list === null ? (this.rest += text) : (this.item += text);
    if (part.length > this.maxPartLength) throw new JsonPartTooLongError();
  }
}
