import { sortBy } from '../core/index.ts';
import type { AttackKind, Section9Event, Tone } from './events.ts';
import type { FigureId } from './ids.ts';
import { perceives } from './ground/perception.ts';
import { agents, findFigure, type World, type WorldPlay } from './world.ts';

/** One point of view: the GM's, an agent's, or an onlooker's. */
export interface Eye {
  readonly gm: boolean;
  readonly agent: FigureId | undefined;
  readonly sees: (id: FigureId) => boolean;
  /** Whether it may see that figure's dice, Armor and hit points. */
  readonly knows: (id: FigureId) => boolean;
  readonly name: (id: FigureId) => string;
}

function eyeOf(world: World, gm: boolean, agent?: FigureId): Eye {
  const sees = (id: FigureId): boolean => {
    const figure = findFigure(world, id);
    return figure !== undefined && (gm || perceives(world, agent, figure));
  };
  const knows = (id: FigureId): boolean => {
    const figure = findFigure(world, id);
    return (
      gm ||
      (agent !== undefined &&
        (figure?.kind === 'agent' || figure?.puppetOf === agent || figure?.arms.side === 'agents'))
    );
  };
  return {
    gm,
    agent,
    sees,
    knows,
    name: (id) => (sees(id) ? (findFigure(world, id)?.name ?? '') : 'Someone'),
  };
}

/**
 * Tells each point of view its own version of an event, or nothing. Every player's lines travel in their
 * own stream, so none can be recognised as private. Someone who runs several agents gets the fullest version.
 */
export function narrate(play: WorldPlay, version: (eye: Eye) => Section9Event | undefined): void {
  const { world } = play;
  const told = agents(world).flatMap(({ id }) => {
    const event = version(eyeOf(world, false, id));
    return event ? [{ id, event }] : [];
  });
  const [forGm, forOnlookers] = [version(eyeOf(world, true)), version(eyeOf(world, false))];
  if (forGm) play.emit('gm', told.length === 0 && !forOnlookers ? { ...forGm, secret: true } : forGm);
  const fullestFirst = sortBy(told, ({ event }) => -JSON.stringify(event).length);
  for (const [index, { id, event }] of fullestFirst.entries()) {
    play.emit({ characters: [id], unless: fullestFirst.slice(0, index).map((earlier) => earlier.id) }, event);
  }
  if (!forOnlookers) return;
  // Someone whose agent is not on the map yet is an onlooker too.
  play.emit({ unless: agents(world).map(({ id }) => id), onlookers: true }, forOnlookers);
}

export type Witness = (eye: Eye) => boolean;

export const GM_ONLY: Witness = ({ gm }) => gm;

export function onlyTo(...ids: readonly FigureId[]): Witness {
  return ({ gm, agent }) => gm || (agent !== undefined && ids.includes(agent));
}

export function whoSees(...ids: readonly FigureId[]): Witness {
  return ({ sees }) => ids.some(sees);
}

export function heading(play: WorldPlay, text: string): void {
  narrate(play, () => ({ type: 'heading', text }));
}

type Words = string | ((eye: Eye) => string);

function sentence(eye: Eye, id: FigureId, words: Words): string {
  return `${eye.name(id)} ${typeof words === 'string' ? words : words(eye)}`;
}

/** Logs "<name> <words>" as the start of something new. */
export function announce(
  play: WorldPlay,
  id: FigureId,
  words: Words,
  witness = whoSees(id),
  target?: FigureId,
  attack?: AttackKind,
): void {
  narrate(play, (eye) => {
    const aim = target !== undefined && eye.sees(id) && eye.sees(target) && { aim: { from: id, to: target } };
    return witness(eye)
      ? { type: 'action', text: sentence(eye, id, words), ...aim, ...(attack && { attack }) }
      : undefined;
  });
}

/** Logs "<name> <words>" as a consequence. */
export function tell(
  play: WorldPlay,
  id: FigureId,
  words: Words,
  tone: Tone = 'plain',
  witness = whoSees(id),
): void {
  narrate(play, (eye) =>
    witness(eye) ? { type: 'outcome', text: sentence(eye, id, words), tone } : undefined,
  );
}

export function note(
  play: WorldPlay,
  text: string,
  witness: Witness = () => true,
  tone: Tone = 'plain',
): void {
  narrate(play, (eye) => (witness(eye) ? { type: 'outcome', text, tone } : undefined));
}
