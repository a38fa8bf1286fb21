import { refuse, type Refusal } from '../../core/index.ts';
import type { Channel } from '../events.ts';
import type { FigureId } from '../ids.ts';
import { areCabled, isOnWireless } from './intrusions.ts';
import { narrate, type Eye } from '../narration.ts';
import { infiltratorsOf } from '../ground/perception.ts';
import { countGraphemes, countWords, MOST_GRAPHEMES, MOST_WORDS } from './words.ts';
import {
  agents,
  changeTurn,
  figureOf,
  findFigure,
  pilotOf,
  puppetRunBy,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { isConscious } from '../combat/wounds.ts';
import { isInEarshot } from '../ground/zones.ts';

export interface Utterance {
  /** With none, it is the GM as Dispatch, who is off the map. */
  readonly as?: FigureId;
  readonly channel: Channel;
  /** One addressee, for brain-to-brain or a cable. With none, brain-to-brain goes to the team. */
  readonly to?: FigureId;
  readonly text: string;
}

export const DISPATCH = 'Dispatch';

/** R50. An NPC is not held to it, which would show its mode. */
export function isWordLimited({ round, house }: World, speaker: Figure): boolean {
  return (
    house.options.speechLimit !== 'off' && round > 0 && speaker.kind === 'agent' && !isOnWireless(speaker)
  );
}

export function wordLimitProblem(text: string): Refusal | undefined {
  if (countWords(text) > MOST_WORDS)
    return refuse(`Over gunfire you get ${MOST_WORDS} words, and that is ${countWords(text)}.`);
  return countGraphemes(text) > MOST_GRAPHEMES
    ? refuse(`Over gunfire you get ${MOST_GRAPHEMES} characters.`)
    : undefined;
}

/** Why this figure cannot use this channel at all, whatever the words. */
export function channelProblem(world: World, speaker: Figure, channel: Channel): Refusal | undefined {
  if (!isConscious(speaker) || speaker.helpless || world.turns[speaker.id]?.lost)
    return refuse(`${speaker.name} cannot speak now.`);
  if (channel === 'feed') return speaker.kind === 'device' ? undefined : refuse('Only a device has a feed.');
  if (channel === 'brain')
    return speaker.closed ? refuse('Closed Mode shuts off brain-to-brain.') : undefined;
  if (puppetRunBy(world, speaker)) return refuse(`${speaker.name}’s body cannot move.`);
  if (channel === 'wired')
    return world.cables.some((ends) => ends.includes(speaker.id))
      ? undefined
      : refuse('No cable is plugged in.');
  return undefined;
}

export function turnToSpeakProblem(world: World, speaker: Figure): Refusal | undefined {
  const turn = world.turns[speaker.id];
  if (!turn) return refuse('Without brain-to-brain, you speak only on your own turn.', 'not-now');
  return turn.spoke ? refuse('You have had your few words this turn.', 'not-now') : undefined;
}

/** Judged on what the speaker knows. */
export function utteranceProblem(world: World, { as, channel, to, text }: Utterance): Refusal | undefined {
  if (to !== undefined && !findFigure(world, to)) return refuse('No such listener is in view.');
  if (as === undefined)
    return channel === 'brain' ? undefined : refuse(`${DISPATCH} speaks only brain-to-brain.`);
  const speaker = figureOf(world, as);
  const problem = channelProblem(world, speaker, channel);
  if (problem) return problem;
  if (channel === 'wired' && to !== undefined && !areCabled(world, as, to))
    return refuse('No cable runs to them.');
  return channel === 'speech' &&
    isWordLimited(world, speaker) &&
    world.house.options.speechLimit === 'enforce'
    ? (turnToSpeakProblem(world, speaker) ?? wordLimitProblem(text))
    : undefined;
}

function isListening(figure: Figure): boolean {
  return isConscious(figure) && !figure.phantom;
}

function addresseesOf(world: World, { as, channel, to }: Omit<Utterance, 'text'>): Figure[] {
  const everyone = Object.values(world.figures).filter(({ id }) => id !== as);
  if (channel === 'brain')
    return to === undefined ? agents(world).filter(({ id }) => id !== as) : [figureOf(world, to)];
  const speaker = figureOf(world, as ?? '');
  if (channel === 'speech') return everyone.filter(({ zone }) => isInEarshot(world, speaker.zone, zone));
  if (channel === 'wired')
    return everyone.filter(({ id }) => areCabled(world, speaker.id, id) && (to ?? id) === id);
  return everyone.filter(({ id }) => id === speaker.feedsTo);
}

/** Who receives it directly. The composer shows this, worked out on the speaker's own view. */
export function listenersOf(world: World, utterance: Omit<Utterance, 'text'>): Figure[] {
  const { as, channel } = utterance;
  const isWireless = channel === 'brain' || channel === 'feed';
  const speaker = as === undefined ? undefined : figureOf(world, as);
  const canSend = !isWireless || !speaker || isOnWireless(speaker);
  return addresseesOf(world, utterance)
    .filter((figure) => canSend && isListening(figure) && (!isWireless || isOnWireless(figure)))
    .filter(({ id }) => !speaker?.phantom || id === speaker.phantom.victim);
}

interface Overhearing {
  readonly by: FigureId;
  readonly channel: Channel;
  readonly note: string;
}

/** Taps hear speech and wireless, never a cable (R53). A bug relays the speech that reaches it. */
function eavesdroppers(
  world: World,
  { as, channel }: Utterance,
  listeners: readonly Figure[],
): Overhearing[] {
  if (channel === 'wired') return [];
  const speaker = as === undefined ? undefined : figureOf(world, as);
  const isSent = channel === 'speech' || !speaker || isOnWireless(speaker);
  const tapped = channel === 'feed' ? [] : listeners;
  const taps = [...(speaker && isSent ? [speaker] : []), ...tapped].flatMap((end) =>
    infiltratorsOf(world, end.id).map((by) => ({ by, channel, note: `overheard through ${end.name}` })),
  );
  const bugs = speaker && channel === 'speech' ? relaysOf(world, speaker, listeners) : [];
  return [...taps, ...bugs].filter(({ by }) => !speaker?.phantom || by === speaker.phantom.hacker);
}

/** Closed Mode does not stop nanomachines, which have a transmitter of their own. A laser needs no wireless. */
function relaysOf(world: World, speaker: Figure, listeners: readonly Figure[]): Overhearing[] {
  const feeds = [speaker, ...listeners].flatMap((source): Overhearing[] => {
    const isBug = source !== speaker && isOnWireless(source);
    const owners = [isBug ? source.feedsTo : null, source.jammed ? null : source.kit.interceptedBy];
    return owners
      .flatMap((id) => (id === null ? [] : (findFigure(world, id) ?? [])))
      .filter((owner) => isOnWireless(owner) && isListening(owner))
      .map(({ id }) => ({ by: id, channel: 'feed', note: `relayed by ${source.name}` }));
  });
  const lasers = Object.values(world.figures)
    .filter((figure) => figure.kit.listening?.to === speaker.zone && isListening(figure))
    .map(({ id }): Overhearing => ({ by: id, channel: 'feed', note: 'by laser microphone' }));
  return [...feeds, ...lasers];
}

function audienceNote(channel: Channel, isDirect: boolean): string {
  return channel === 'brain' ? (isDirect ? 'to you alone' : 'to the team') : '';
}

/** Recipients are fixed now, so nobody who reopens a link or wakes up later gets a backlog. */
export function utter(play: WorldPlay, utterance: Utterance): void {
  const { world } = play;
  const { as, channel, to, text } = utterance;
  const speaker = as === undefined ? undefined : figureOf(world, as);
  const listeners = listenersOf(world, utterance);
  const overheard = eavesdroppers(world, utterance, listeners);
  // Only a teammate's silence is reported, since an NPC's, at either end, would show its mode.
  const missed =
    channel === 'brain'
      ? addresseesOf(world, utterance).filter(
          (figure) => figure.kind === 'agent' && !(isListening(figure) && isOnWireless(figure)),
        )
      : [];
  const names = (figures: readonly Figure[]): string => figures.map(({ name }) => name).join(', ');
  const sent = to === undefined ? audienceNote(channel, false) : `to ${figureOf(world, to).name}`;
  const failure =
    speaker?.jammed && channel === 'brain'
      ? 'not delivered'
      : missed.length > 0
        ? `not delivered to ${names(missed)}`
        : '';
  if (speaker && channel === 'speech' && isWordLimited(world, speaker))
    changeTurn(play, speaker.id, { spoke: true });

  const noteFor = ({ gm, agent }: Eye): Pick<Overhearing, 'channel' | 'note'> | undefined => {
    const taps = overheard.map(({ by }) => figureOf(world, by));
    if (gm)
      return {
        channel,
        note: [`heard by ${names(listeners) || 'nobody'}`, taps.length > 0 && `tapped by ${names(taps)}`]
          .filter(Boolean)
          .join('; '),
      };
    if (speaker && agent === pilotOf(world, speaker).id)
      return { channel, note: [sent, failure].filter(Boolean).join('; ') };
    if (speaker && agent === speaker.id) return { channel, note: sent };
    return listeners.some(({ id }) => id === agent)
      ? { channel, note: audienceNote(channel, to !== undefined) }
      : overheard.find(({ by }) => by === agent);
  };
  narrate(play, (eye) => {
    const heard = noteFor(eye);
    const name = speaker ? (eye.sees(speaker.id) || channel === 'feed' ? speaker.name : 'A voice') : DISPATCH;
    return heard && { type: 'message', channel: heard.channel, name, text, note: heard.note };
  });
}

/** A device's own report to its owner. */
export function relay(play: WorldPlay, device: FigureId, text: string): void {
  utter(play, { as: device, channel: 'feed', text });
}

/** The victim gets exactly what a true message would have been. */
export function forge(
  play: WorldPlay,
  hacker: FigureId,
  victim: FigureId,
  { name, channel: claimed, text }: { name: string; channel: Channel | 'direct'; text: string },
): void {
  const channel = claimed === 'direct' ? 'brain' : claimed;
  const target = figureOf(play.world, victim);
  narrate(play, ({ gm, agent }) => {
    if (gm || agent === hacker)
      return {
        type: 'message',
        channel,
        name,
        text,
        note: `forged by ${figureOf(play.world, hacker).name}, for ${target.name} alone`,
        ...(gm && { secret: true }),
      };
    return agent === victim && isConscious(target)
      ? { type: 'message', channel, name, text, note: audienceNote(channel, claimed === 'direct') }
      : undefined;
  });
}
