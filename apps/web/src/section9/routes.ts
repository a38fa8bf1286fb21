import {
  agents,
  areCabled,
  channelProblem,
  countGraphemes,
  countWords,
  DISPATCH,
  isWordLimited,
  listenersOf,
  MOST_GRAPHEMES,
  MOST_WORDS,
  turnToSpeakProblem,
  wordLimitProblem,
  type Channel,
  type Figure,
  type World,
} from '@stakeout/rules/section9';
import type { Route } from '../shell/feeds/Composer.tsx';
import { listOf } from '../shell/ui/words.ts';
import type { Scene } from './scene.ts';

/** R50: in Normal Mode a long speech only draws a warning. */
const LONG_SPEECH = 300;

function wordMeter(text: string, isEnforced: boolean): ReturnType<NonNullable<Route['meter']>> {
  const isLong = countGraphemes(text) > MOST_GRAPHEMES && countWords(text) <= MOST_WORDS;
  const label = isLong
    ? `${countGraphemes(text)} of ${MOST_GRAPHEMES} letters`
    : `${countWords(text)} of ${MOST_WORDS} words`;
  return { label, over: isEnforced && wordLimitProblem(text) !== undefined };
}

function route(
  world: World,
  speaker: Figure | undefined,
  channel: Channel,
  label: string,
  placeholder: string,
  to?: Figure,
): Route {
  const utterance = { as: speaker?.id, channel, to: to?.id };
  const isLimited = speaker !== undefined && channel === 'speech' && isWordLimited(world, speaker);
  const { speechLimit } = world.house.options;
  const isEnforced = speechLimit === 'enforce';
  const hearers = listenersOf(world, utterance)
    .filter(({ kind }) => kind !== 'device')
    .map(({ name }) => name);
  const nobody =
    speaker?.jammed && channel === 'brain'
      ? 'Jammed: it will not get through.'
      : 'Nobody that you know of will hear.';
  return {
    id: `${speaker?.id} ${channel} ${to?.id}`,
    label,
    placeholder,
    command: (text) => ({ type: 'say', text, ...utterance }),
    hint: hearers.length > 0 ? `${listOf(hearers)} will hear.` : nobody,
    blocked: speaker && channelProblem(world, speaker, channel)?.reason,
    waiting: isLimited && isEnforced && turnToSpeakProblem(world, speaker) !== undefined,
    meter: isLimited
      ? (text) => wordMeter(text, isEnforced)
      : (text) =>
          speechLimit !== 'off' && world.round > 0 && channel !== 'wired' && text.length > LONG_SPEECH
            ? { label: 'Long, for three seconds', over: false }
            : undefined,
  };
}

function routesOf(world: World, speaker: Figure | undefined, named: boolean): Route[] {
  const as = named ? `${speaker?.name ?? DISPATCH}: ` : '';
  const others = Object.values(world.figures).filter(({ id }) => id !== speaker?.id);
  const cabled = others.filter(({ id }) => speaker && areCabled(world, speaker.id, id));
  return [
    ...(speaker ? [route(world, speaker, 'speech', `${as}Speech`, `Say aloud as ${speaker.name}`)] : []),
    ...(speaker?.kind === 'device' ? [route(world, speaker, 'feed', `${as}Feed`, 'Send to its owner')] : []),
    route(world, speaker, 'brain', `${as}Team net`, 'Brain-to-brain, to all'),
    ...agents(world)
      .filter(({ id }) => id !== speaker?.id)
      .map((to) =>
        route(world, speaker, 'brain', `${as}Net to ${to.name}`, `Brain-to-brain, to ${to.name}`, to),
      ),
    ...cabled.map((to) =>
      route(world, speaker, 'wired', `${as}Cable to ${to.name}`, `Down the cable to ${to.name}`, to),
    ),
  ];
}

/** A player speaks as their agents and puppets; the GM as Dispatch, or as whoever is selected. */
export function routesFor({ world, figures, isGm, runs }: Scene, featured: Figure | undefined): Route[] {
  const speakers = isGm
    ? [undefined, ...(featured && runs(featured) ? [featured] : [])]
    : figures.filter(runs);
  return speakers.flatMap((speaker) => routesOf(world, speaker, isGm || speakers.length > 1));
}
