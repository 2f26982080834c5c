import { useState, type MouseEvent, type ReactNode } from 'react';
import { focusOnceShown } from '~/lib/browser/focus-once-shown';
import { FieldError } from '~/ui/field';
import { fetchOlderPage } from '../live/refetch-older-pages';
import { addOlderPage, watchForLeaving } from '../tribute-store';
import type { MemoryList } from './memory';

interface Props {
  memorialId: string;
  list: MemoryList;
  label: string;
  older: string | null;
}

export function OlderLink({ memorialId, list, label, older }: Props): ReactNode {
  const [problem, setProblem] = useState<string>();
  if (!older) return null;

  async function load(event: MouseEvent, before: string): Promise<void> {
    event.preventDefault();
    const hasLeft = watchForLeaving();
    const reply = await fetchOlderPage(memorialId, list, before);
    setProblem(reply.ok ? undefined : reply.message);
    if (!reply.ok || hasLeft()) return;
    addOlderPage(list, reply.data);
    focusOnceShown(`memory-${reply.data.memories[0]?.id ?? ''}`);
  }

  return (
    <div className="flex flex-col items-center print:hidden">
      <a
        href={list === 'wall' ? `?before=${older}#wall` : `?namesBefore=${older}#everyone`}
        rel="nofollow"
        className="button-outline"
        onClick={(event) => void load(event, older)}
      >
        {label}
      </a>
      {problem && <FieldError>{problem}</FieldError>}
    </div>
  );
}
