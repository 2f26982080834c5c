import { t } from '@lingui/core/macro';
import type { UploadRejection } from '../upload/upload-rejections';

/** Why a site without ffmpeg cannot take a recording. `name` is that of its format. */
export function needsFfmpeg(
  file: string,
  { kind, name, isEdited }: { kind: 'video' | 'audio'; name?: string | undefined; isEdited?: boolean },
): UploadRejection {
  const reason = isEdited
    ? t`${{ fileName: file }} was edited in a way that this site cannot follow without showing what was cut.`
    : name
      ? t`${{ fileName: file }} is in ${{ format: name }}, a format that this site cannot convert, because it runs without the ffmpeg converter.`
      : t`${{ fileName: file }} is in a format that this site cannot convert, because it runs without the ffmpeg converter.`;
  const advice =
    kind === 'video'
      ? t`Please export it as an MP4 file and add that.`
      : t`Please export it as an MP3 or AAC file and add that.`;
  return { code: 'beyond-this-site', title: t`Format not supported`, description: `${reason} ${advice}` };
}
