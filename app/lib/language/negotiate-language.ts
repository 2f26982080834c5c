import type { Language } from './languages';

/** The first language in an `Accept-Language` header that is offered. A region does not matter: "pt-PT" gets "pt-BR". */
export function negotiateLanguage(header: string, offered: readonly Language[]): Language | undefined {
  const wanted = header
    .toLowerCase()
    .split(',', 30)
    .map((entry) => ({
      tag: entry.split(';')[0]?.trim() ?? '',
      weight: Number(/;\s*q=([\d.]+)/.exec(entry)?.[1] ?? 1),
    }))
    .filter(({ weight }) => weight > 0)
    .sort((one, other) => other.weight - one.weight);

  for (const { tag } of wanted) {
    const found =
      offered.find((language) => language.toLowerCase() === tag) ??
      offered.find((language) => language.split('-')[0] === tag.split('-')[0]);
    if (found) return found;
  }
  return undefined;
}
