import { createElement, type ReactNode } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { loveSvg } from '~/features/artwork/love-scene';
import { portraitSvg } from '~/features/artwork/portrait';
import { closingSvg, lightsSvg, sceneSvg } from '~/features/artwork/scene';
import { animalKindOf } from '~/features/memorials/pets/pet-types';
import type { Memory } from '~/features/tributes/memories/memory';
import type { ExportedDedication, ExportedFilm, ExportedMemory, ExportHead } from '../export/export-format';
import type { Piece, ZipPlan } from '../export/zip-plan.server';
import {
  buildOfflineView,
  offlineDedications,
  offlineMemories,
  offlineScenes,
} from './build-offline-view.server';
import { lightsPath, OfflineDedications } from './offline-lights';
import { closingPath, OfflinePage, portraitPath, scenePath } from './offline-page';
import { offlineStyles } from './offline-styles.server';
import type { OfflineScene } from './offline-view';
import { OfflineMemories } from './offline-wall';
import { fillSlots } from './slot';

/** More than the landscape has room to name. */
const latestDedicationsKept = 20;

/** `index.html` and the artwork and fonts that it needs. Its two long lists arrive in pages, oldest first. */
export class OfflineFiles {
  private readonly wall: Piece[] = [];
  private readonly lights: Piece[] = [];
  private memoryCount = 0;
  private dedicationCount = 0;
  private latestDedications: Memory[] = [];
  private filmScenes: OfflineScene[] = [];

  constructor(
    private readonly zip: ZipPlan,
    private readonly head: ExportHead,
  ) {}

  async addMemories(page: ExportedMemory[]): Promise<void> {
    const memories = offlineMemories(this.head, page, this.memoryCount);
    this.memoryCount += memories.length;
    await this.prepend(this.wall, createElement(OfflineMemories, { memories }));
  }

  async addDedications(page: ExportedDedication[]): Promise<void> {
    const dedications = offlineDedications(this.head, page, this.dedicationCount);
    this.dedicationCount += dedications.length;
    const known = [...dedications, ...this.latestDedications];
    const quoted = known.find(({ text }) => text);
    this.latestDedications = known.filter((one, place) => place < latestDedicationsKept || one === quoted);
    await this.prepend(
      this.lights,
      createElement(OfflineDedications, { dedications, phase: this.head.pet.phase }),
    );
  }

  addFilm(film: ExportedFilm | null): void {
    this.filmScenes = offlineScenes(this.head, film);
  }

  /** `folder` is that of memorial.json. */
  async finish(folder: string, siteName: string): Promise<void> {
    const { zip, memoryCount, dedicationCount, latestDedications, filmScenes } = this;
    const view = {
      ...buildOfflineView(this.head),
      memoryCount,
      dedicationCount,
      latestDedications,
      filmScenes,
    };
    const { species, theme, phase } = view.pet;
    const { css, fonts } = await offlineStyles();
    const html = `<!doctype html>${renderToStaticMarkup(createElement(OfflinePage, { view, siteName }))}`;
    await zip.add(
      `${folder}index.html`,
      fillSlots(html, { styles: [css], memories: this.wall, dedications: this.lights }),
    );
    await zip.add(folder + scenePath, [sceneSvg(theme)]);
    await zip.add(folder + lightsPath, [
      phase === 'living' ? loveSvg(animalKindOf(species), theme) : lightsSvg(theme),
    ]);
    await zip.add(folder + closingPath, [closingSvg(theme)]);
    await zip.add(folder + portraitPath, [portraitSvg(animalKindOf(species), theme)]);
    for (const { path, content } of fonts) await zip.add(folder + path, [content]);
  }

  private async prepend(list: Piece[], items: ReactNode): Promise<void> {
    // Each rendering numbers its `useId` values from the start.
    const identifierPrefix = `part${this.wall.length + this.lights.length}`;
    list.unshift(await this.zip.keep(renderToStaticMarkup(items, { identifierPrefix })));
  }
}
