import { t } from '@lingui/core/macro';
import { useRef, type ReactNode } from 'react';
import { allowWakeLock } from '~/lib/browser/wake-lock';
import { Icon, type IconName } from '~/ui/icon';
import { useOnMount } from '~/ui/use-on-mount';

interface Props {
  /** Where the form goes without scripts. */
  action: string;
  label: string;
  describedBy: string;
  accept: string;
  /** With these, a phone opens its camera in place of its files. */
  facing?: 'user' | 'environment';
  icon?: IconName;
  onFile: (file: File) => void;
}

export function CaptureInput({ action, label, describedBy, accept, facing, icon, onFile }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);

  function take(): void {
    const file = input.current?.files?.[0];
    if (!file || !input.current) return;
    onFile(file);
    input.current.value = '';
  }
  useOnMount(take);

  return (
    <form
      method="post"
      action={action}
      encType="multipart/form-data"
      className="relative flex flex-wrap gap-2 rounded-3xl outline-offset-2 outline-accent focus-inside:outline-3"
    >
      <span aria-hidden="true" className={facing ? 'button-outline px-4' : 'button-quiet px-2 text-sm'}>
        {icon && <Icon name={icon} />}
        {label}
      </span>
      <input
        ref={input}
        type="file"
        name="photos"
        required
        accept={accept}
        capture={facing}
        aria-label={label}
        aria-describedby={describedBy}
        onClick={allowWakeLock}
        onChange={take}
        className="peer absolute inset-0 size-full cursor-pointer opacity-0"
      />
      {/* It appears once there is a file. If scripts are running, they have taken it by then. */}
      <button className="button relative hidden peer-valid:inline-flex">{t`Add it to the page`}</button>
    </form>
  );
}
