import type { MediaItem } from '~/features/media/media-item';
import type { FilmContent } from '../film-content';
import { filmFormats, type FilmFormat } from '../film-format';
import { candlesScene, closingScene, titleScene, wordsScene } from './card-scenes';
import { fitMusic, lengthForMusic } from './fit-music';
import { emsOf } from './fit-text';
import { pictureScene } from './picture-scene';
import { dissolve, type Scene, type SceneLook, type Storyboard } from './storyboard';

/** A scene, and the seconds from its start to the next one's. A clip has a `most`, since it cannot be drawn out. */
interface Shot {
  look: SceneLook;
  seconds: number;
  most?: number;
}

const pictureSeconds = 4;

export function buildStoryboard(content: FilmContent): Storyboard {
  const { format, language, music } = content;
  const shots = listShots(content);
  const natural = sum(shots.map(({ seconds }) => seconds));
  const { longest } = filmFormats[format];
  const duration = lengthForMusic(music, Math.min(natural, longest), longest);

  // A longer film draws out only what has no `most`. A shorter one takes from every scene alike.
  const fixed = duration > natural ? sum(shots.map(({ most }) => most ?? 0)) : 0;
  const pace = (duration - fixed) / (natural - fixed);
  let next = 0;
  const scenes = shots.map(({ look, seconds, most = Infinity }): Scene => {
    const start = next;
    next += Math.min(most, seconds * pace);
    return { ...look, start: rounded(start), end: rounded(Math.min(duration, next + dissolve)) };
  });
  return { format, language, duration, scenes, music: fitMusic(music, duration, scenes) };
}

/** The title, the pictures with the words spread among them, the candles and the last card. */
function listShots(content: FilmContent): Shot[] {
  const { format, pet, words, pictures, quotes, candles, mainPhoto } = content;
  const passages = [{ text: words.lines, name: '' }, ...quotes].filter(({ text }) => text !== '');
  const middle = pictures.map((item) => pictureShot(item, format));
  // From the last, so that the places of the earlier ones stay as counted.
  for (const [at, { text, name }] of [...passages.entries()].reverse()) {
    const place = Math.ceil((pictures.length * (at + 0.6)) / (passages.length + 0.6));
    middle.splice(place, 0, {
      look: wordsScene(text, name, pet.theme, format),
      seconds: readingTime(text + name),
    });
  }
  const names = candles.names.map(({ name }) => name).join(' ');
  return [
    { look: titleScene(pet, words.opening, format), seconds: 4 },
    ...middle,
    ...(candles.count > 0 ? [{ look: candlesScene(content), seconds: Math.min(8, readingTime(names)) }] : []),
    { look: closingScene(pet, mainPhoto, words.closing, format), seconds: 6 },
  ];
}

function pictureShot(item: MediaItem, format: FilmFormat): Shot {
  const look = pictureScene(item, format);
  if (!item.recording) return { look, seconds: pictureSeconds };
  const playing = item.recording.durationMs / 1000 - dissolve;
  const seconds = Math.max(2.5, Math.min(playing, filmFormats[format].longestClip));
  return { look, seconds, most: seconds };
}

/** About 230 words a minute, after a moment for the dissolve. */
function readingTime(text: string): number {
  return Math.min(13, Math.max(4.5, 1.5 + emsOf(text) / 11));
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0);
}

function rounded(seconds: number): number {
  return Math.round(seconds * 1000) / 1000;
}
