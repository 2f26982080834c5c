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
  limits: string;
  accept: string;
  disabled?: boolean;
  onFiles: (files: File[]) => void;
}

export function FileDrop({ action, label, limits, accept, disabled = false, onFiles }: Props): ReactNode {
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
          'relative flex flex-col items-center gap-2 rounded-card border-2 border-dashed px-5 py-7 text-center outline-offset-2 outline-accent focus-inside:outline-3',
          isDragActive ? 'border-accent bg-tint' : 'border-field bg-paper',
        )}
      >
        <Icon name="photo" className="size-10 text-accent" />
        <label htmlFor={id} className={clsx('button', disabled && 'opacity-55')}>
          {label}
        </label>
        <input
          id={id}
          type="file"
          name="photos"
          multiple
          required
          accept={accept}
          disabled={disabled}
          aria-describedby={`${id}-limits`}
          onClick={allowWakeLock}
          className="peer absolute inset-0 size-full cursor-pointer opacity-0 disabled:cursor-not-allowed"
          onChange={(event) => {
            take(event.currentTarget);
          }}
        />
        <p className="text-soft max-sm:hidden">or drag and drop them here</p>
        <p id={`${id}-limits`} className="text-sm text-soft">
          {limits}
        </p>
        {/* It appears once files are chosen. If scripts are running, they have taken the files by then. */}
        <button className="button relative hidden peer-valid:inline-flex">Upload the chosen files</button>
      </div>
    </form>
  );
}
