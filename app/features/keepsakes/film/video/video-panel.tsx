import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router';
import { formatBytes } from '~/features/media/limits';
import { ShareVideoButton } from '~/features/media/viewer/share-video-button';
import { Alert } from '~/ui/alert';
import { ConfirmButton } from '~/ui/confirm-button';
import { ProgressBar } from '~/ui/progress-bar';
import { useHydrated } from '~/ui/use-hydrated';
import type { FilmFormat } from '../film-format';
import { filmPath, filmVideoStatusPath } from '../film-paths';
import { useVideoStatus, type VideoIntent } from './use-video-status';
import { videoFileName } from './video-file-name';
import type { VideoProblem, VideoStatus } from './video-status';

interface Props {
  memorialId: string;
  petName: string;
  format: FilmFormat;
  status: VideoStatus;
  hasUnsavedWords: boolean;
}

function purposes(): Record<FilmFormat, string> {
  return {
    tall: t`Make this film into a video, to keep or to send in a message. It takes about a minute.`,
    wide: t`Make this film into a video, to keep or to play on a television. It takes several minutes.`,
  };
}

function problems(): Record<VideoProblem, string> {
  return {
    error: t`The video could not be made. Please try again.`,
    memory: t`The video could not be made, because the computer that runs this site did not have enough memory. A film without clips needs less.`,
    disk: t`The video could not be made, because this site has run out of space. Please try again later.`,
    allowance: t`The video could not be kept, because your storage is full. Remove a recording or another video, and then try again.`,
    changed: t`Something in the film changed while the video was being made. Please make it again.`,
    withdrawn: t`The video was removed, because something in it has since been changed, hidden or deleted. You can make a new one.`,
  };
}

function cautions(): Record<'owners' | 'those-with-the-link', string> {
  return {
    owners: t`This page is private, but whoever has the file can see what is in it, and pass it on.`,
    'those-with-the-link': t`This page is not public, but whoever has the file can see what is in it, and pass it on.`,
  };
}

export function VideoPanel({
  memorialId,
  petName,
  format,
  status: loaded,
  hasUnsavedWords,
}: Props): ReactNode {
  const { status, error, send } = useVideoStatus(memorialId, format, loaded);
  const { hasFfmpeg, percent, isMakingOutdated, problem, ready } = status;
  const isMaking = percent !== null;
  const hydrated = useHydrated();
  const { search } = useLocation();

  const summary = useRef<HTMLParagraphElement>(null);

  const form = (intent: VideoIntent, button: ReactNode): ReactNode => (
    <form
      key={intent}
      method="post"
      action={filmVideoStatusPath(memorialId)}
      onSubmit={(event) => {
        event.preventDefault();
        // The button is about to go, and the keyboard would lose its place.
        summary.current?.focus({ preventScroll: true });
        send(intent);
      }}
    >
      <input type="hidden" name="format" value={format} />
      <input type="hidden" name="intent" value={intent} />
      {button}
    </form>
  );

  return (
    <section
      id="video"
      aria-labelledby="video-title"
      className="card flex scroll-mt-24 flex-col gap-4 p-5 sm:p-6"
    >
      <h2 id="video-title" className="text-2xl">
        {t`Send it or keep it`}
      </h2>
      <p ref={summary} role="status" tabIndex={-1} className="outline-none">
        {summaryOf(status, format)}
      </p>
      {problem && <Alert tone={problem === 'withdrawn' ? 'note' : 'error'}>{problems()[problem]}</Alert>}
      {hasUnsavedWords && hasFfmpeg && (
        <Alert tone="note">
          <p>{t`Your changes to the words are not saved yet, so the video leaves them out.`}</p>
          <Link to={{ search, hash: '#words' }} className="link inline-flex min-h-11 items-center">
            {t`Go to the words`}
          </Link>
        </Alert>
      )}
      {isMaking && (
        <>
          <ProgressBar label={t`Making the video`} percent={percent} />
          <p aria-hidden="true" className="-mt-2 text-sm text-soft">{t`${percent}% done`}</p>
          {/* Away from where the first button was, so that a second tap does not stop it. */}
          <div className="flex flex-wrap justify-end gap-3">
            {!hydrated && (
              <a
                href={`${filmPath(memorialId)}?format=${format}&at=${percent}#video`}
                className="button-outline"
              >
                {t`See how far it is`}
              </a>
            )}
            {isMakingOutdated && form('make', <button className="button">{t`Start again`}</button>)}
            {form('stop', <button className="button-quiet">{t`Stop making it`}</button>)}
          </div>
        </>
      )}
      {!isMaking &&
        hasFfmpeg &&
        (!ready || (ready.isOutdated && !ready.differsOnlyInCandles)) &&
        form('make', <button className="button">{t`Make the video`}</button>)}
      {error && <Alert>{error}</Alert>}
      {ready && !isMaking && (
        <>
          {ready.isWithheld && (
            <Alert tone="note">
              {t`This video still holds something that was taken out of the film, so visitors cannot download it.`}
            </Alert>
          )}
          {ready.meantFor && <p className="text-soft">{cautions()[ready.meantFor]}</p>}
          <div className="grid grid-cols-1 gap-3">
            <ShareVideoButton key={ready.url} url={ready.url} fileName={videoFileName(petName, format)} />
            <a
              href={`${ready.url}?download`}
              download
              aria-describedby="video-size"
              className="button-outline"
            >
              {t`Download the video`}
            </a>
          </div>
          <div className="-my-2 flex flex-wrap items-center justify-between gap-x-3">
            <span id="video-size" className="text-soft">{t`MP4, ${{ size: formatBytes(ready.bytes) }}`}</span>

            {form(
              'remove',
              <ConfirmButton
                className="button-quiet"
                question={t`Remove this video?`}
                detail={t`The film stays as it is. Copies that were already sent or downloaded stay too.`}
                confirmLabel={t({ message: 'Remove it', context: 'video' })}
              >
                {t`Remove`}
              </ConfirmButton>,
            )}
          </div>
          {ready.differsOnlyInCandles && (
            <div className="flex flex-wrap items-center justify-between gap-x-3">
              <p className="text-sm text-soft">{t`Only the candles have changed since it was made.`}</p>
              {hasFfmpeg && form('make', <button className="button-quiet -mx-3">{t`Make it again`}</button>)}
            </div>
          )}
        </>
      )}
    </section>
  );
}

function summaryOf({ hasFfmpeg, percent, isMakingOutdated, ready }: VideoStatus, format: FilmFormat): string {
  if (isMakingOutdated)
    return t`The video is being made, but without your latest changes to the film. Start again to include them.`;
  if (percent !== null)
    return t`The video is being made. You can leave this page and come back for it. If you change the film, you will need to make the video again.`;
  if (ready?.isOutdated && !ready.differsOnlyInCandles)
    return hasFfmpeg
      ? t`The video is ready, but the film has changed since it was made. Make the video again to bring it up to date.`
      : t`The video is ready, but the film has changed since it was made. This site cannot make another, because it lacks a program called ffmpeg.`;
  if (ready) return t`The video is ready.`;
  return hasFfmpeg
    ? purposes()[format]
    : t`This site cannot make the film into a video file, because it lacks a program called ffmpeg. Whoever runs the site can install it. The film still plays here.`;
}
