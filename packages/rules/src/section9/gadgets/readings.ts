import type { Procedure } from '../../core/index.ts';
import type { FigureId, ZoneId } from '../ids.ts';
import { note, onlyTo, type Witness } from '../narration.ts';
import { perceives } from '../ground/perception.ts';
import { choose, type Choice } from '../rolling/prompts.ts';
import {
  areFoes,
  change,
  changeZone,
  figureOf,
  GM,
  pilotOf,
  zoneOf,
  type Figure,
  type WorldPlay,
} from '../world.ts';
import { isDead } from '../combat/wounds.ts';
import { isCamouflagedFrom } from './sight.ts';

export function spot(play: WorldPlay, looker: FigureId, id: FigureId): void {
  const { spottedBy, zone } = figureOf(play.world, id);
  if (figureOf(play.world, looker).kind === 'agent') changeZone(play, zone, { hidden: false });
  change(play, id, { spottedBy: [...new Set([...spottedBy, looker])] });
}

export function userOnly({ world }: WorldPlay, id: FigureId): Witness {
  return onlyTo(pilotOf(world, figureOf(world, id)).id);
}

export interface Reading {
  readonly instrument: string;
  /** What it can and cannot pick up, to remind the GM. */
  readonly senses: string;
  readonly finds: (figure: Figure) => boolean;
  /** Hidden zones that it can show, even when they are empty. */
  readonly opens?: readonly ZoneId[];
}

/**
 * What is sensed is the GM's call. The GM is asked even when there is nothing to find, or the wait would
 * tell the player that there is.
 */
export function* takeReading(play: WorldPlay, id: FigureId, reading: Reading): Procedure {
  const { instrument, senses, finds, opens = [] } = reading;
  const { world } = play;
  const user = pilotOf(world, figureOf(world, id));
  const isAgent = user.kind === 'agent';
  const unseen = Object.values(world.figures).filter(
    (other) =>
      !other.phantom &&
      !isDead(other) &&
      areFoes(world, user, other) &&
      (isCamouflagedFrom(other, user) || (isAgent && !perceives(world, user.id, other))) &&
      finds(other),
  );
  const findings = [
    ...opens
      .map((zone) => zoneOf(world, { zone }))
      .filter(({ hidden }) => hidden && isAgent)
      .map(({ id: key, name }) => ({
        key,
        text: `a way into ${name}`,
        show: () => changeZone(play, key, { hidden: false }),
      })),
    ...unseen.map((other) => ({
      key: other.id,
      text: `${other.name} in ${zoneOf(world, other).name}`,
      show: () => spot(play, user.id, other.id),
    })),
  ];
  const all = findings.map(({ text }) => text).join(', ');
  const singles = findings.map(({ key, text }): [string, Choice] => [
    `only-${key}`,
    { label: `Only ${text}` },
  ]);
  const { option } = yield* choose({
    id: 'reading',
    of: GM,
    about: id,
    title: `What does ${user.name}’s ${instrument} pick up?`,
    detail: `${senses} Showing someone in a hidden zone shows the zone too.`,
    choices: {
      ...(findings.length > 0 && { all: { label: `Show ${all}` } }),
      ...(findings.length > 1 && Object.fromEntries(singles)),
      nothing: { label: 'Nothing new' },
      unclear: { label: 'The reading is unclear' },
    },
    fallback: findings.length > 0 ? 'all' : 'nothing',
    awaited: { by: user.id, what: `the GM to read your ${instrument}` },
  });
  const shown = findings.filter(({ key }) => option === 'all' || option === `only-${key}`);
  for (const { show } of shown) show();
  const result =
    shown.map(({ text }) => text).join(', ') || (option === 'unclear' ? 'only noise' : 'nothing new');
  note(
    play,
    `${user.name}’s ${instrument} picks up ${result}.`,
    onlyTo(user.id),
    shown.length > 0 ? 'good' : 'plain',
  );
}
