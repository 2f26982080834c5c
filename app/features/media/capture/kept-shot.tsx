import { t } from '@lingui/core/macro';
import { useState, type ReactNode } from 'react';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { useOnMount } from '~/ui/use-on-mount';
import {
  findKeptRecording,
  keepChunk,
  newRecordingId,
  releaseRecording,
  type KeptRecording,
} from '../recording/kept-recordings';

interface Shot {
  keepAndSend: (file: File) => void;
  /** Null unless the device holds one that did not reach the server. */
  unsent: { send: () => void; discard: () => void } | null;
}

/** An iPhone saves no copy of what a page's camera takes, so it is kept on the device until the server has it. */
export function useKeptShot(
  keptAs: string,
  upload: (file: File, onSettled: (isStored: boolean) => void) => void,
): Shot {
  const [kept, setKept] = useState<KeptRecording | null>(null);
  const look = (): void => void findKeptRecording(keptAs).then(setKept);
  useOnMount(look);

  function send({ id, file }: KeptRecording): void {
    const settle = releaseRecording(id);
    upload(file, (isStored) => {
      settle(isStored);
      look();
    });
    look();
  }

  return {
    keepAndSend(file) {
      const id = newRecordingId(keptAs);
      void keepChunk(id, 0, file);
      send({ id, file });
    },
    unsent: kept && {
      send() {
        send(kept);
      },
      discard() {
        releaseRecording(kept.id)(true);
        look();
      },
    },
  };
}

export function KeptShot({ shot: { unsent } }: { shot: Shot }): ReactNode {
  return (
    unsent && (
      <Alert tone="note" title={t`Not on the page yet`}>
        <p>{t`What you added earlier is still on this device.`}</p>
        <form
          className="mt-2 flex flex-wrap gap-2"
          onSubmit={(event) => {
            event.preventDefault();
            unsent.discard();
          }}
        >
          <button type="button" className="button min-h-11" onClick={unsent.send}>
            {t`Add it to the page`}
          </button>
          <ConfirmButton
            className="button-outline min-h-11"
            question={t`Discard this?`}
            detail={t`It will be gone for good.`}
            confirmLabel={t`Yes, discard`}
          >
            {t`Discard`}
          </ConfirmButton>
        </form>
      </Alert>
    )
  );
}
