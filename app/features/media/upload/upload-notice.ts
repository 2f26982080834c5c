import { t } from '@lingui/core/macro';
import type { Notice } from '~/lib/notice';
import { truncate } from '~/lib/text';
import { zipNotice } from '../zip/zip-messages';
import type { UploadResult } from '../zip/zip-report';

/** What a form without scripts is told on its next page: what was refused, and what became of each zip. */
export function noticeOfUpload(results: UploadResult[]): Notice | null {
  const notices = results.flatMap(({ zip, refusal }): Required<Notice>[] => {
    if (zip) return [zipNotice(zip)];
    return refusal ? [{ ...refusal, tone: 'error' }] : [];
  });
  const [first] = notices;
  if (!first) return null;
  const zipTitles = new Set(results.flatMap(({ zip }) => (zip ? [zipNotice(zip).title] : [])));
  const sentences = notices.flatMap(({ title, description }) =>
    title !== first.title && zipTitles.has(title)
      ? [
          t({
            message: `${title}.`,
            comment: 'Ends a heading, such as “3 files added from photos.zip”, as a sentence',
          }),
          description,
        ]
      : [description],
  );
  const description = truncate([...new Set(sentences)].join(' ').trim(), 400);
  return {
    title: truncate(first.title, 100),
    ...(description && { description }),
    tone: notices.some(({ tone }) => tone === 'error') ? 'error' : 'success',
  };
}
