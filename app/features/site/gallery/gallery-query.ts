import { href } from 'react-router';
import { isAnimalKind, type AnimalKind } from '~/features/memorials/pets/animal-kinds';
import { cleanLine, isBlank } from '~/lib/text';

/** A position in the order of publication. Unlike a page number, it stays valid as memorials are added. */
export interface Cursor {
  publishedAt: string;
  id: string;
}

export interface GalleryQuery {
  search: string;
  kind: AnimalKind | null;
  before: Cursor | null;
}

/** An invalid kind or cursor is ignored, so the visitor still gets the gallery. */
export function readGalleryQuery(parameters: URLSearchParams): GalleryQuery {
  const search = cleanLine(parameters.get('q') ?? '');
  const kind = parameters.get('kind');
  const [, publishedAt, id] =
    /^(\d{4}-\d\d-\d\dT[\d:.]{12}Z)_([\da-f-]{36})$/.exec(parameters.get('before') ?? '') ?? [];
  return {
    search: isBlank(search) ? '' : search,
    kind: isAnimalKind(kind) ? kind : null,
    before: publishedAt && id ? { publishedAt, id } : null,
  };
}

export function galleryPath({ search, kind, before }: Partial<GalleryQuery>): string {
  const parameters = new URLSearchParams({
    ...(search && { q: search }),
    ...(kind && { kind }),
    ...(before && { before: `${before.publishedAt}_${before.id}` }),
  }).toString();
  return parameters ? `${href('/gallery')}?${parameters}` : '/gallery';
}
