import { deterministicUuid } from '~/lib/deterministic-uuid.server';

// Every row that an import writes has an id that follows from the request, so sending it again doubles nothing.

/** The wall orders memories of the same instant by id, so theirs rise with `number`. Other ids do not reveal it. */
export function memoryId(memorialId: string, writtenAt: string, number: number): string {
  const id = deterministicUuid([memorialId, writtenAt]);
  const start = parseInt(id.slice(-7), 16);
  return id.slice(0, -8) + (start + number).toString(16).padStart(8, '0');
}
