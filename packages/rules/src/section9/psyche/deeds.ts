import { must, refuse, type Procedure } from '../../core/index.ts';
import type { Tone } from '../events.ts';
import type { FigureId } from '../ids.ts';
import { simply, type Deed, type DeedField } from '../plans.ts';
import { onlyTo, tell } from '../narration.ts';
import { choose, type Choice } from '../rolling/prompts.ts';
import type { Particular } from '../sheets.ts';
import {
  agents,
  change,
  figureOf,
  findFigure,
  GM,
  type Figure,
  type World,
  type WorldPlay,
} from '../world.ts';
import { guiseName, type Guise } from './assets.ts';
import { edgeBox } from './forms.ts';
import { TEAM } from './invoke.ts';
import { takeOwnTest } from './rulings.ts';

const LONGEST_SUBJECT = 80;
const MOST_GUISES = 8;
const FLUENT = ['Japanese', 'English', 'Russian', 'Korean'];
const PASSING = ['Mandarin', 'Spanish', 'German', 'Tagalog'];

type Values = Readonly<Record<string, string>>;

/** A deed that waits on the GM, beside the rest of play. */
function request(
  deed: Omit<Deed, 'plan' | 'cost'>,
  resolve: (play: WorldPlay, values: Values) => Procedure,
): Deed {
  return {
    ...deed,
    cost: 'main',
    plan: (values) =>
      (values.subject?.length ?? 0) > LONGEST_SUBJECT
        ? refuse(`That takes at most ${LONGEST_SUBJECT} characters`)
        : {
            ok: true,
            title: deed.name,
            detail: `${deed.note}. The GM is asked.`,
            cost: 'main',
            detached: true,
            resolve: (play) => resolve(play, values),
          },
  };
}

/** The first choice is our suggestion. */
function* askGm(
  figure: Figure,
  title: string,
  detail: string,
  choices: Record<string, Choice>,
): Procedure<string> {
  const awaited = { by: figure.id, what: 'the GM’s answer' };
  const fallback = must(Object.keys(choices)[0]);
  const question = {
    id: `request-${figure.id}`,
    of: GM,
    about: figure.id,
    detail,
    choices,
    fallback,
    awaited,
  };
  return (yield* choose({ ...question, title: `${figure.name} ${title}` })).option;
}

function report(play: WorldPlay, id: FigureId, words: string, tone: Tone, isPrivate = false): void {
  tell(play, id, words, tone, isPrivate ? onlyTo(id) : TEAM);
}

function contactDeed(figure: Figure, { subject, isPrivate }: Particular, index: number): Deed {
  const [id, fields] = [`contact-${index}`, [{ key: 'favor', label: 'The favor' }]];
  return request(
    { id, name: `Call ${subject}`, note: 'Ask your Contact for a favor', fields },
    function* (play, { favor = '' }) {
      const ruling = yield* askGm(figure, `asks ${subject} for a favor`, favor, {
        helps: { label: 'They help', detail: 'Suggested, if it puts them in no danger' },
        test: { label: 'It takes a Presence Test', detail: 'For something hard or dangerous' },
        owes: { label: 'They help, for a favor in return' },
        no: { label: 'It is beyond them' },
      });
      const test = {
        figure: figure.id,
        trait: 'presence',
        about: 'Asking a favor',
        ticked: ['persuasive', edgeBox({ id })],
      } as const;
      const helps = ruling === 'test' ? yield* takeOwnTest(play, test) : ruling !== 'no';
      const words = helps
        ? `has ${subject}’s help${ruling === 'owes' ? ', and owes a favor' : ''}`
        : `gets no help from ${subject}`;
      report(play, figure.id, `${words}: ${favor}`, helps ? 'good' : 'bad', isPrivate);
    },
  );
}

const CRAFTS = {
  disguise: {
    name: 'Make a disguise',
    note: 'Or camouflage: re-roll Tests that rest on it',
    label: 'As what',
  },
  mask: { name: 'Make a mask', note: 'Upgrade and re-roll an impersonation', label: 'Whose face' },
  forgery: { name: 'Forge a document', note: 'Showing it Upgrades a Test', label: 'Document' },
} as const;

function craftDeed(world: World, figure: Figure, kind: Guise['kind']): Deed {
  const { name, note, label } = CRAFTS[kind];
  const others = agents(world).filter(({ id, zone }) => id !== figure.id && zone === figure.zone);
  const fields: DeedField[] = [
    {
      key: 'for',
      label: 'For',
      picks: 'figure',
      options: [figure, ...others].map((each) => [each.id, each.name]),
    },
    { key: 'subject', label },
  ];
  return request({ id: kind, name, note, fields }, function* (play, { for: wearerId = '', subject = '' }) {
    const guise = { kind, subject: subject.trim() };
    const ruling = yield* askGm(figure, `wants to ${name.toLowerCase()}`, guise.subject, {
      made: {
        label: 'It is made',
        detail: `Suggested, if they have ${kind === 'forgery' ? 'an original to copy' : 'materials and something to go by'}`,
      },
      ...(kind === 'forgery' && {
        test: { label: 'It takes a Deceptive Test', detail: 'With nothing to copy' },
      }),
      no: { label: 'They lack what it takes' },
    });
    const test = {
      figure: figure.id,
      trait: 'presence',
      about: `Forging ${guise.subject}`,
      ticked: ['deceptive'],
    } as const;
    const isMade = ruling === 'test' ? yield* takeOwnTest(play, test) : ruling === 'made';
    const wearer = findFigure(play.world, wearerId);
    if (!isMade || !wearer) return report(play, figure.id, `fails to make it: ${guiseName(guise)}.`, 'bad');
    // One disguise or mask is worn at a time.
    const kept = wearer.assets.guises.filter((old) => kind === 'forgery' || old.kind === 'forgery');
    change(play, wearer.id, { assets: { ...wearer.assets, guises: [...kept, guise].slice(-MOST_GUISES) } });
    return report(play, wearer.id, `now has: ${guiseName(guise)}.`, 'good');
  });
}

function discardDeed({ id, assets }: Figure, guise: Guise, index: number): Deed {
  const name = `Discard: ${guiseName(guise)}`;
  const plan: Deed['plan'] = () =>
    simply(name, 'free', (play) => {
      change(play, id, {
        assets: { ...figureOf(play.world, id).assets, guises: assets.guises.toSpliced(index, 1) },
      });
      report(play, id, `discards: ${guiseName(guise)}.`, 'plain');
    });
  return { id: `discard-${index}`, name, note: 'It helps no more', cost: 'free', plan };
}

function languageDeed(figure: Figure): Deed {
  const fields: DeedField[] = [
    {
      key: 'language',
      label: 'Language',
      options: [...FLUENT, ...PASSING, 'another language'].map((each) => [each, each]),
    },
    { key: 'what', label: 'To do what' },
  ];
  return request(
    { id: 'multilingual', name: 'Use a language', note: 'Read, overhear or speak it', fields },
    function* (play, { language = '', what = '' }) {
      const [yes, test] = [{ label: 'They manage it' }, { label: 'It takes an Awareness Test' }];
      const ruling = yield* askGm(figure, `uses ${language}`, what, {
        ...(FLUENT.includes(language)
          ? { yes: { ...yes, detail: 'Suggested: they are fluent' }, test }
          : { test: { ...test, detail: 'Suggested: they know a little at most' }, yes }),
        no: { label: 'It is beyond them' },
      });
      const manages =
        ruling === 'test'
          ? yield* takeOwnTest(play, { figure: figure.id, trait: 'awareness', about: language, ticked: [] })
          : ruling === 'yes';
      report(
        play,
        figure.id,
        `${manages ? 'manages' : 'is lost'} in ${language}: ${what}`,
        manages ? 'good' : 'bad',
      );
    },
  );
}

interface Property {
  readonly id: string;
  readonly name: string;
  readonly note: string;
  readonly asks: string;
  readonly granted: string;
  readonly loss: string;
  readonly isPrivate: boolean;
}

/** A Safe House or a vehicle: there for the asking, until it is lost for the rest of the mission. */
function propertyDeed(figure: Figure, { id, name, note, asks, granted, loss, isPrivate }: Property): Deed {
  const deed = request({ id, name, note }, function* (play) {
    const ruling = yield* askGm(figure, asks, `${note}.`, {
      yes: { label: 'It is there', detail: 'Suggested, unless the story has ruled it out' },
      no: { label: 'It is out of reach for now' },
      lost: { label: `It has been ${loss}`, detail: 'It is replaced after the mission' },
    });
    const { assets } = figureOf(play.world, figure.id);
    if (ruling === 'lost') change(play, figure.id, { assets: { ...assets, lost: [...assets.lost, id] } });
    const words =
      ruling === 'yes'
        ? granted
        : `${asks}, but it ${ruling === 'lost' ? `has been ${loss}` : 'is out of reach'}.`;
    report(play, figure.id, words, ruling === 'yes' ? 'good' : 'bad', isPrivate);
  });
  const gone = refuse(`It has been ${loss}, and is replaced after the mission`);
  return figure.assets.lost.includes(id) ? { ...deed, plan: () => gone } : deed;
}

const VEHICLE: Property = {
  id: 'own-vehicle',
  name: 'Fetch your own vehicle',
  note: 'A civilian car or motorcycle, never far away',
  asks: 'goes for their own vehicle',
  granted: 'has their own vehicle at hand, with no link to Section 9.',
  loss: 'wrecked',
  isPrivate: false,
};

function safeHouse({ subject, isPrivate }: Particular): Property {
  return {
    id: `safe-house:${subject}`,
    name: `Lie low at ${subject}`,
    note: 'An untraceable Safe House, with food, medicine and clothes',
    asks: `makes for ${subject}`,
    granted: `lies low at ${subject}, with food, medicine and clothes.`,
    loss: 'discovered',
    isPrivate,
  };
}

/** Skills & Setbacks: Specialty Skills. What takes more than three seconds is not offered in an action scene. */
export function skillDeeds(world: World, figure: Figure): Deed[] {
  if (figure.kind !== 'agent' || figure.puppetOf !== null) return [];
  const { specialties, particulars } = figure.sheet;
  const disguises = specialties['disguise-artist'] ?? 0;
  const slow = [
    ...particulars.map((each, index) => each.kind === 'contact' && contactDeed(figure, each, index)),
    ...particulars.map((each) => each.kind === 'safe-house' && propertyDeed(figure, safeHouse(each))),
    disguises > 0 && craftDeed(world, figure, 'disguise'),
    disguises > 1 && craftDeed(world, figure, 'mask'),
    'forger' in specialties && craftDeed(world, figure, 'forgery'),
  ];
  return [
    ...(world.round === 0 ? slow : []),
    'multilingual' in specialties && languageDeed(figure),
    'vehicle-owner' in specialties && propertyDeed(figure, VEHICLE),
    ...figure.assets.guises.map((guise, index) => discardDeed(figure, guise, index)),
  ].filter((deed) => deed !== false);
}
