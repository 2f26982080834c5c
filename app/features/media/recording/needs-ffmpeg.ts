import type { UploadRejection } from '../upload/upload-rejections';

/** Why a site without ffmpeg cannot take a recording. `name` is that of its format. */
export function needsFfmpeg(
  file: string,
  { kind, name, isEdited }: { kind: 'video' | 'audio'; name?: string | undefined; isEdited?: boolean },
): UploadRejection {
  const reason = isEdited
    ? `${file} was edited in a way that this site cannot follow without showing what was cut.`
    : name
      ? `${file} is in ${name}, a format that this site cannot convert, because it runs without the ffmpeg converter.`
      : `${file} is in a format that this site cannot convert, because it runs without the ffmpeg converter.`;
  const advice =
    kind === 'video'
      ? 'Please export it as an MP4 file and add that.'
      : 'Please export it as an MP3 or AAC file and add that.';
  return { code: 'beyond-this-site', title: 'Format not supported', description: `${reason} ${advice}` };
}
