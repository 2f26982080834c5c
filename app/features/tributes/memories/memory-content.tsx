import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { Phase } from '~/features/memorials/memorial';
import { LocalDate } from '~/ui/local-date';
import { CandleIcon, FlowerIcon, LoveIcon } from '../candles-and-flowers/offering-icons';
import { MemoryPhotos } from '../memory-media/memory-photos';
import { MemoryRecording } from '../memory-media/memory-recording';
import type { Memory } from './memory';
import { MemoryText } from './memory-text';

interface Props {
  memory: Memory;
  phase: Phase;
  reportPath?: string | undefined;
  /** Whether its photos can be reported from the viewer. */
  canReport: boolean;
}

const reportLabels: Record<Phase, (name: string) => string> = {
  living: (name) => t`Report the story from ${{ personName: name }}`,
  memorial: (name) => t`Report the memory from ${{ personName: name }}`,
};

function offeringIcons(): Record<NonNullable<Memory['offering']>, { label: string; icon: ReactNode }> {
  return {
    candle: { label: t`A candle`, icon: <CandleIcon /> },
    flower: { label: t`A flower`, icon: <FlowerIcon /> },
    love: { label: t`A heart`, icon: <LoveIcon /> },
  };
}

/** A memory's writer, words, recording and photos, a reply, or a dedication's name and line. */
export function MemoryContent({ memory, phase, reportPath, canReport }: Props): ReactNode {
  const { id, name, text, photos, recording, offering, replyTo } = memory;
  const signature = (
    <p className={clsx('flex flex-wrap items-baseline gap-x-3', !offering && !replyTo && 'mb-2')}>
      <bdi className="written font-semibold">{name}</bdi>
      <LocalDate time={memory.createdAt} className="text-sm text-soft" />
      {reportPath && !memory.ownersOnly && !memory.mine && (
        <a
          href={`${reportPath}?memory=${id}`}
          rel="nofollow"
          aria-label={
            offering
              ? t`Report the name ${{ personName: name }}`
              : replyTo
                ? t`Report the reply from ${{ personName: name }}`
                : reportLabels[phase](name)
          }
          className="link-faint -my-3 ms-auto"
        >
          {t({ message: 'Report', comment: 'Verb, on a link: report to the people who run the site' })}
        </a>
      )}
    </p>
  );
  return offering ? (
    <div className="flex items-center gap-3">
      <span role="img" aria-label={offeringIcons()[offering].label} className="-ms-2 shrink-0">
        {offeringIcons()[offering].icon}
      </span>
      <div className="min-w-0 flex-1">
        {signature}
        {text && <MemoryText text={text} />}
      </div>
    </div>
  ) : (
    <>
      {signature}
      {recording && <MemoryRecording item={recording} from={name} />}
      {text && <MemoryText text={text} />}
      {photos && <MemoryPhotos key={photos.length} photos={photos} from={name} canReport={canReport} />}
    </>
  );
}
