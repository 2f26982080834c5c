import { t } from '@lingui/core/macro';
import {
  useEffect,
  useEffectEvent,
  useImperativeHandle,
  useRef,
  useState,
  type ReactNode,
  type Ref,
} from 'react';
import { currentLanguage } from '~/lib/language/current-language';
import { spokenLocale } from '~/lib/language/spoken-locale';
import { FieldError } from './field';
import { Icon } from './icon';
import { useHydrated } from './use-hydrated';
import { useWakeLock } from './use-wake-lock';
import {
  applyDictation,
  initialDictationState,
  withoutRevisedPhrases,
  type HeardPhrase,
} from './dictated-text';

interface Recognition {
  continuous: boolean;
  interimResults: boolean;
  lang: string;
  onresult: ((event: { results: ArrayLike<ArrayLike<HeardPhrase>> }) => void) | null;
  onerror: ((event: { error: string }) => void) | null;
  onend: (() => void) | null;
  start(): void;
  stop(): void;
}

function failures(): Record<string, string> {
  return {
    'not-allowed': t`Your browser did not allow the microphone. You can allow it in its settings, or type instead.`,
    'audio-capture': t`We could not find a microphone.`,
    'no-speech': t`We did not hear anything. Please try again.`,
    network: t`Dictation needs a connection, and it dropped. Your words so far are kept.`,
  };
}

/** How long a browser is given to deliver its last words. */
const lastWordsMs = 3000;

export interface DictationHandle {
  /** Stops listening, and resolves once the last words have reached `onChange`. None come after that. */
  end: () => Promise<void>;
}

interface Props {
  text: string;
  onChange: (text: string) => void;
  ref?: Ref<DictationHandle>;
}

export function Dictation({ text, onChange, ref }: Props): ReactNode {
  const Speech = useHydrated() ? speechRecognition() : undefined;
  const [session, setSession] = useState<Recognition>();
  const [recording, setRecording] = useState(false);
  const [failure, setFailure] = useState<string>();
  useWakeLock(recording);
  const dictated = useRef(initialDictationState);
  const ended = useRef<Promise<void>>(null);

  useImperativeHandle(ref, () => ({
    async end() {
      if (!session) return;
      session.stop();
      await Promise.race([ended.current, new Promise((resolve) => setTimeout(resolve, lastWordsMs))]);
      setSession(undefined);
      setRecording(false);
    },
  }));

  // Results can come faster than renders, so the newest text is kept here.
  const newest = useRef(text);
  useEffect(() => {
    newest.current = text;
  }, [text]);
  const applyPhrases = useEffectEvent((phrases: string[]) => {
    const next = applyDictation(newest.current, dictated.current, phrases);
    dictated.current = next.dictated;
    newest.current = next.tribute;
    onChange(next.tribute);
  });

  // The listeners stay attached after Stop Recording, because the last words arrive after it.
  useEffect(() => {
    if (!session) return;
    dictated.current = initialDictationState;
    let markEnded: () => void;
    ended.current = new Promise((resolve) => (markEnded = resolve));
    Object.assign<Recognition, Partial<Recognition>>(session, {
      continuous: true,
      interimResults: true,
      lang: spokenLocale(currentLanguage(), navigator.languages),
      onresult: ({ results }) => {
        applyPhrases(withoutRevisedPhrases(Array.from(results, (result) => result[0] ?? { transcript: '' })));
      },
      onerror: ({ error }) => {
        setRecording(false);
        if (error !== 'aborted')
          setFailure(failures()[error] ?? t`Dictation stopped. Your words so far are kept.`);
      },
      onend: () => {
        markEnded();
        setRecording(false);
      },
    }).start();
    return () => {
      Object.assign(session, { onresult: null, onerror: null, onend: null }).stop();
    };
  }, [session]);

  if (!Speech) return null;
  return (
    <div>
      <div className="flex flex-wrap items-center gap-x-4 gap-y-2">
        <button
          type="button"
          className={recording ? 'button' : 'button-outline'}
          onClick={() => {
            setFailure(undefined);
            setRecording(!recording);
            if (recording) session?.stop();
            else setSession(new Speech());
          }}
        >
          <Icon name="microphone" />
          <span key={String(recording)}>
            {recording
              ? t({ message: 'Stop Recording', comment: 'Button that ends dictation' })
              : t({ message: 'Dictate', comment: 'Button that turns speech into text' })}
          </span>
        </button>
        <p className="min-w-52 flex-1 text-sm text-soft">
          {t`Your browser may send the sound to its maker to turn it into words.`}
        </p>
      </div>
      {failure && <FieldError>{failure}</FieldError>}
    </div>
  );
}

function speechRecognition(): (new () => Recognition) | undefined {
  const browser = window as Partial<
    Record<'SpeechRecognition' | 'webkitSpeechRecognition', new () => Recognition>
  >;
  return browser.SpeechRecognition ?? browser.webkitSpeechRecognition;
}
