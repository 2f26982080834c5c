import { useRef, useState } from 'react';
import { memorialPath } from '~/features/memorials/memorial-path';
import { postJson } from '~/lib/browser/fetch-json';

export interface Stars {
  /** What the owner has asked for, including what is still on its way. */
  starred: ReadonlySet<string>;
  /** Why a picture's last change was not saved, by its id. */
  problems: ReadonlyMap<string, string>;
  isSaving: boolean;
  set: (mediaId: string, starred: boolean) => void;
  /** Resolves when nothing is on its way, to whether all of it was saved. */
  settled: () => Promise<boolean>;
}

/** Shows each tap at once. A picture has one request out at a time, so its last tap is the last to arrive. */
export function useStars(memorialId: string, initial: string[]): Stars {
  const [starred, setStarred] = useState<ReadonlySet<string>>(new Set(initial));
  const [problems, setProblems] = useState<ReadonlyMap<string, string>>(new Map());
  const [isSaving, setIsSaving] = useState(false);
  const wanted = useRef(new Map<string, boolean>());
  const saving = useRef(new Map<string, Promise<boolean>>());

  function show(mediaId: string, isStarred: boolean): void {
    setStarred((ids) => new Set([...ids].filter((id) => id !== mediaId).concat(isStarred ? mediaId : [])));
  }

  async function save(mediaId: string, saved: boolean): Promise<boolean> {
    const next = wanted.current.get(mediaId) ?? saved;
    if (next === saved) return true;
    const form = new URLSearchParams({ intent: next ? 'star' : 'unstar', photo: mediaId });
    const reply = await postJson(memorialPath(memorialId, 'photos'), form, { keepalive: true });
    if (reply.ok) return save(mediaId, next);
    show(mediaId, saved);
    setProblems((known) => new Map(known).set(mediaId, reply.message));
    return false;
  }

  return {
    starred,
    problems,
    isSaving,
    set(mediaId, isStarred) {
      show(mediaId, isStarred);
      setProblems((known) => new Map([...known].filter(([id]) => id !== mediaId)));
      wanted.current.set(mediaId, isStarred);
      if (saving.current.has(mediaId)) return;
      setIsSaving(true);
      saving.current.set(
        mediaId,
        save(mediaId, !isStarred).finally(() => {
          saving.current.delete(mediaId);
          setIsSaving(saving.current.size > 0);
        }),
      );
    },
    async settled() {
      while (saving.current.size > 0)
        if ((await Promise.all(saving.current.values())).includes(false)) return false;
      return true;
    },
  };
}
