import { t } from '@lingui/core/macro';
import type { ReactNode } from 'react';
import { minute } from '~/lib/dates/time';
import { Icon } from '~/ui/icon';
import { useHydrated } from '~/ui/use-hydrated';
import { canShareFile, useShareFile } from './use-share-file';

const type = 'video/mp4';

function notes(): Parameters<typeof useShareFile>[1] {
  return {
    fetching: t`Getting the video ready to send`,
    tapAgain: t`The video is ready to send. Tap the button again.`,
    notShared: t`It could not be sent from here. You can download it instead.`,
    unavailable: t`This video is no longer available. Please reload the page.`,
  };
}

/** Hands the file itself to the phone's share sheet. It is not shown where a browser cannot do that. */
export function ShareVideoButton({ url, fileName }: { url: string; fileName: string }): ReactNode {
  const { note, share } = useShareFile({ url, name: fileName, type, timeout: 10 * minute }, notes());
  if (!useHydrated() || !canShareFile(fileName, type)) return null;
  return (
    <>
      <button type="button" className="button" onClick={() => void share()}>
        <Icon name="share" />
        {t`Share the video`}
      </button>
      <p role="status" className="empty:sr-only">
        {note}
      </p>
    </>
  );
}
