import { t } from '@lingui/core/macro';
import clsx from 'clsx';
import { useId, type ReactNode } from 'react';
import { useDropzone } from 'react-dropzone';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { Icon } from '~/ui/icon';
import { useOnMount } from '~/ui/use-on-mount';

interface Props {
  /** Where the form goes without scripts. */
  action: string;
  label: string;
  /** Without it, there is only a button, which still takes dropped files. */
  limits: string | null;
  /** The id of where the limits are stated, when they are not here. */
  describedBy?: string;
  accept: string;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDrop({
  action,
  label,
  limits,
  describedBy,
  accept,
  disabled = false,
  onFiles,
}: Props): ReactNode {
  const id = useId();
  // No filter by type here: browsers often give HEIC none, and the server goes by content.
  const { getRootProps, isDragActive } = useDropzone({
    onDrop: (files) => {
      onFiles(files);
    },
    noClick: true,
    noKeyboard: true,
  });

  function take(input: HTMLInputElement | null): void {
    if (!input?.files?.length) return;
    onFiles([...input.files]);
    input.value = '';
  }
  useOnMount(() => {
    take(document.getElementById(id) as HTMLInputElement | null);
  });

  return (
    <form method="post" action={action} encType="multipart/form-data" className="grid gap-3">
      <div
        {...getRootProps()}
        className={clsx(
          'relative flex flex-col items-center gap-2 text-center outline-offset-2 outline-accent focus-inside:outline-3',
          limits ? 'rounded-card border-2 border-dashed px-5 py-7' : 'mx-auto rounded-3xl',
          isDragActive ? 'border-accent bg-tint ring-2 ring-accent' : 'border-field bg-paper',
        )}
      >
        {limits && <Icon name="photo" className="size-10 text-accent" />}
        <label
          htmlFor={id}
          className={clsx(limits ? 'button' : 'button-outline px-5', disabled && 'opacity-55')}
        >
          {!limits && <Icon name="plus" />}
          <span>{label}</span>
        </label>
        <input
          id={id}
          type="file"
          name="photos"
          multiple
          required
          accept={accept}
          disabled={disabled}
          aria-describedby={limits ? `${id}-limits` : describedBy}
          onClick={allowWakeLock}
          className="peer absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
          onChange={(event) => {
            take(event.currentTarget);
          }}
        />
        {limits && (
          <>
            <p className="text-soft max-sm:hidden">
              {t({ message: `or drag and drop them here`, comment: 'Under a button that chooses files' })}
            </p>
            <p id={`${id}-limits`} className="text-sm text-soft">
              {limits}
            </p>
          </>
        )}
        {/* It appears once files are chosen. If scripts are running, they have taken the files by then. */}
        <button className="button relative hidden peer-valid:inline-flex">{t`Upload the chosen files`}</button>
      </div>
    </form>
  );
}
