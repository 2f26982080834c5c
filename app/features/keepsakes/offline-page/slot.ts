type SlotName = 'styles' | 'memories' | 'dedications';

/**
 * Props that leave an element's content to be filled in after rendering. React escapes `<` in text and in attributes,
 * so no one's words can look like a slot.
 */
export function slot(name: SlotName): { dangerouslySetInnerHTML: { __html: string } } {
  return { dangerouslySetInnerHTML: { __html: `<!--slot:${name}-->` } };
}

export function fillSlots<Piece>(html: string, content: Record<SlotName, Piece[]>): (string | Piece)[] {
  return html
    .split(/<!--slot:(\w+)-->/)
    .flatMap((part, index): (string | Piece)[] => (index % 2 ? content[part as SlotName] : [part]));
}
