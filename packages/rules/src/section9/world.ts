import type { Draft } from 'immer';
import { lookUpOwn, must, type Play } from '../core/index.ts';
import type { WeaponId } from './combat/armory.ts';
import { FRESH_ARMS, type Arms } from './arms/state.ts';
import type { Location, Wounds } from './combat/body.ts';
import type { Section9Event } from './events.ts';
import type { FigureId, ZoneId } from './ids.ts';
import type { Die } from './rolling/dice.ts';
import { FRESH_KIT, type Kit } from './gadgets/kit.ts';
import { PLAIN_HOUSE, type House } from './house.ts';
import { NO_ASSETS, type Assets } from './psyche/assets.ts';
import type { Synthesis } from './psyche/gauge.ts';
import { PLAIN_SHEET, type Sheet } from './sheets.ts';

export interface Cover {
  readonly id: string;
  readonly name: string;
  readonly armor: number;
  /** Conceals the whole body rather than part of it. */
  readonly full: boolean;
  readonly shields: readonly Location[];
}

export const HAZARDS = {
  'small-flames': 'Small flames: 1 each round',
  blaze: 'Large blaze: D4 each round',
  inferno: 'Inferno: D6 each round',
  gas: 'Toxic gas',
  airless: 'No air',
  alarm: 'Alarm on entry',
} as const;
export type Hazard = keyof typeof HAZARDS;

export interface Zone {
  readonly id: ZoneId;
  readonly name: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly difficult: boolean;
  readonly dark: boolean;
  /** Added to the Difficulty of shots at anyone here: 0, 2 or 4. */
  readonly concealment: number;
  readonly covers: readonly Cover[];
  readonly hazard: Hazard | null;
  /** A trap: players learn of the hazard when it strikes. */
  readonly hazardHidden: boolean;
  readonly hidden: boolean;
  readonly smokeRounds: number;
  readonly gasRounds: number;
}

/** R25: a link passes movement, sight and sound separately. */
export interface Link {
  readonly id: string;
  readonly name: string;
  readonly a: ZoneId;
  readonly b: ZoneId;
  readonly move: boolean;
  readonly sight: boolean;
  readonly sound: boolean;
  /** How many zones' height it is to jump down from `a` to `b`. */
  readonly drop: number;
}

export interface Readied {
  readonly trigger:
    | { readonly when: 'enters'; readonly zone: ZoneId }
    | { readonly when: 'acts'; readonly figure: FigureId }
    | { readonly when: 'described'; readonly text: string };
  /** The attack on whoever sets it off. With none, the owner is handed an action to use as they like. */
  readonly weapon: WeaponId | null;
}

export interface Figure {
  readonly id: FigureId;
  readonly kind: 'agent' | 'npc' | 'device';
  /** What the table calls them. An NPC's true name is a secret. */
  readonly name: string;
  readonly zone: ZoneId;
  /** Those with one cluster are in close combat range (R25). A cover's id is a cluster. */
  readonly cluster: string | null;
  readonly inCover: boolean;
  readonly sheet: Sheet;
  /** In a player's view: the sheet and the wounds are stand-ins for what is not known. */
  readonly veiled: boolean;
  readonly weapons: readonly WeaponId[];
  readonly jammedWeapons: readonly WeaponId[];
  readonly assets: Assets;
  readonly arms: Arms;
  readonly kit: Kit;
  readonly wounds: Wounds;
  readonly fate: 'up' | 'unconscious' | 'dead';
  readonly bleeding: { readonly failures: number; readonly stopped: boolean; readonly shruggedOff: boolean };
  readonly whispers: number;
  readonly synthesis: Synthesis | null;
  /** Points spent on something that teammates must not learn of. They see them go when the scene ends. */
  readonly secretlySpent: number;
  readonly closed: boolean;
  readonly jamming: boolean;
  readonly jammed: boolean;
  readonly hidden: boolean;
  readonly spottedBy: readonly FigureId[];
  /** A forgery, which exists only in this victim's senses. */
  readonly phantom: { readonly hacker: FigureId; readonly victim: FigureId } | null;
  readonly unaware: boolean;
  readonly helpless: boolean;
  readonly fast: boolean;
  readonly dazedRounds: number;
  readonly dodged: boolean;
  readonly dived: boolean;
  /** Thrown out of a puppet, and able to do nothing until their next turn. */
  readonly reeling: boolean;
  readonly losesTurn: 'dive' | 'flash' | 'hack' | null;
  readonly aim: { readonly target: FigureId; readonly round: number } | null;
  readonly readied: Readied | null;
  /** Consecutive turns begun in the zone's hazard, and in grenade gas. */
  readonly exposure: { readonly hazard: number; readonly gas: number };
  readonly retry: { readonly target: FigureId; readonly round: number } | null;
  readonly puppetOf: FigureId | null;
  readonly offersAccessTo: readonly FigureId[];
  /** The agent to whom a device relays what it hears. */
  readonly feedsTo: FigureId | null;
  /** A device that works the locked doors of its zone (H12). */
  readonly isLock: boolean;
  /** NPCs of one group share an initiative roll. */
  readonly group: string;
  readonly trueName: string;
  /** What a hacker would find. */
  readonly data: string;
  readonly gmNotes: string;
  /** The owner's, which teammates do not get. */
  readonly notes: string;
}

export const TIERS = [
  'botched',
  'narrow-failure',
  'read-only',
  'infiltration',
  'puppet',
  'ghost-line',
] as const;
export type Tier = (typeof TIERS)[number];

export interface Intrusion {
  readonly hacker: FigureId;
  readonly victim: FigureId;
  readonly tier: Tier;
  readonly wired: boolean;
  /** It got past Closed Mode, so being closed does not end it. */
  readonly pastClosed: boolean;
  readonly froze: boolean;
  /** Whom the victim cannot see. */
  readonly masks: readonly FigureId[];
  /** Kept until the victim has had their chance to buy a re-roll (R56). No player is sent it. */
  readonly contest: {
    readonly dice: readonly Die[];
    readonly result: number;
    readonly barrier: number;
  } | null;
}

export interface Turn {
  readonly move: boolean;
  readonly main: boolean;
  readonly zonesCrossed: number;
  readonly lost: boolean;
  /** Handed out by a readied trigger, in the middle of someone else's turn. */
  readonly interrupting: boolean;
  readonly spoke: boolean;
  readonly over: boolean;
}

export interface InitiativeSlot {
  readonly figure: FigureId;
  readonly score: number;
}

export interface World {
  readonly house: House;
  readonly title: string;
  /** The prepared scene that the map came from, if any. No view holds it. */
  readonly source?: string;
  readonly zones: Readonly<Record<ZoneId, Zone>>;
  readonly links: Readonly<Record<string, Link>>;
  readonly figures: Readonly<Record<FigureId, Figure>>;
  /** 0 outside an action scene. */
  readonly round: number;
  readonly initiative: readonly InitiativeSlot[];
  /** More than one is open while a hidden NPC or an interrupter acts (H3). */
  readonly turns: Readonly<Record<FigureId, Turn>>;
  readonly intrusions: readonly Intrusion[];
  readonly cables: readonly (readonly [FigureId, FigureId])[];
}

export const EMPTY_WORLD: World = {
  house: PLAIN_HOUSE,
  title: '',
  zones: {},
  links: {},
  figures: {},
  round: 0,
  initiative: [],
  turns: {},
  intrusions: [],
  cables: [],
};

export type WorldPlay = Play<World, Section9Event>;

export function newFigure(basics: Pick<Figure, 'id' | 'kind' | 'name' | 'zone'> & Partial<Figure>): Figure {
  return {
    cluster: null,
    inCover: false,
    sheet: PLAIN_SHEET,
    veiled: false,
    weapons: [],
    jammedWeapons: [],
    assets: NO_ASSETS,
    arms: FRESH_ARMS,
    kit: FRESH_KIT,
    wounds: {},
    fate: 'up',
    bleeding: { failures: 0, stopped: false, shruggedOff: false },
    whispers: 0,
    synthesis: null,
    secretlySpent: 0,
    closed: false,
    jamming: false,
    jammed: false,
    hidden: false,
    spottedBy: [],
    phantom: null,
    unaware: false,
    helpless: false,
    fast: false,
    dazedRounds: 0,
    dodged: false,
    dived: false,
    reeling: false,
    losesTurn: null,
    aim: null,
    readied: null,
    exposure: { hazard: 0, gas: 0 },
    retry: null,
    puppetOf: null,
    offersAccessTo: [],
    feedsTo: null,
    isLock: false,
    group: '',
    trueName: '',
    data: '',
    gmNotes: '',
    notes: '',
    ...basics,
  };
}

export function newZone(
  basics: Pick<Zone, 'id' | 'name' | 'x' | 'y' | 'width' | 'height'> & Partial<Zone>,
): Zone {
  return {
    difficult: false,
    dark: false,
    concealment: 0,
    covers: [],
    hazard: null,
    hazardHidden: false,
    hidden: false,
    smokeRounds: 0,
    gasRounds: 0,
    ...basics,
  };
}

export function findFigure({ figures }: World, id: FigureId): Figure | undefined {
  return lookUpOwn(figures, id);
}

export function figureOf(world: World, id: FigureId): Figure {
  return must(findFigure(world, id), `figure ${id}`);
}

export function zoneOf({ zones }: World, { zone }: Pick<Figure, 'zone'>): Zone {
  return must(zones[zone], `zone ${zone}`);
}

export function agents({ figures }: World): Figure[] {
  return Object.values(figures).filter(({ kind }) => kind === 'agent');
}

/** Everyone who is really there and can be hurt. */
export function people({ figures }: World): Figure[] {
  return Object.values(figures).filter(({ kind, phantom }) => kind !== 'device' && !phantom);
}

export function inCloseCombat(a: Figure, b: Figure): boolean {
  return a.id === b.id || (a.cluster !== null && a.cluster === b.cluster && a.zone === b.zone);
}

export function coverBeside(world: World, figure: Figure): Cover | undefined {
  return zoneOf(world, figure).covers.find(({ id }) => id === figure.cluster);
}

export function isInside({ arms: { piloting } }: Figure): boolean {
  return piloting !== null && !piloting.remote;
}

export function isParked({ arms: { vehicle } }: Figure): boolean {
  return vehicle !== null && vehicle.pilot === null && !vehicle.ai;
}

/** Whether bullets and blasts can reach and harm it. */
export function isExposed(figure: Figure): boolean {
  return (figure.kind !== 'device' || figure.arms.chassis !== null) && !isInside(figure);
}

/** R65: a vehicle and its pilot share one place in the turn order. */
export function takesTurns(figure: Figure): boolean {
  return figure.kind !== 'device' && !isParked(figure) && figure.arms.piloting === null;
}

/** Whose mind is in this body, or at the controls of this vehicle. */
export function pilotOf(world: World, figure: Figure): Figure {
  if (figure.puppetOf !== null) return findFigure(world, figure.puppetOf) ?? figure;
  const crew = findFigure(world, figure.arms.vehicle?.pilot ?? '');
  // A pilot whose body has been taken by someone unknown no longer drives.
  return crew && crew.puppetOf !== 'unknown' ? pilotOf(world, crew) : figure;
}

export function puppetRunBy({ figures }: World, { id }: Figure): Figure | undefined {
  return Object.values(figures).find(({ puppetOf }) => puppetOf === id);
}

export const GM = 'gm';

/** Who decides for this body: an agent's player, or the GM. */
export function deciderFor(world: World, figure: Figure): string {
  const pilot = pilotOf(world, figure);
  return pilot.kind === 'agent' ? pilot.id : GM;
}

export function sideOf(world: World, figure: Figure): 'agents' | 'foes' {
  const { kind, arms } = pilotOf(world, figure);
  return kind === 'agent' ? 'agents' : (arms.side ?? 'foes');
}

export function areFoes(world: World, a: Figure, b: Figure): boolean {
  return sideOf(world, a) !== sideOf(world, b) && !isParked(a) && !isParked(b);
}

/** A parked vehicle is on nobody's side. */
export function isOnSideOf(world: World, figure: Figure, other: Figure): boolean {
  return !isParked(other) && sideOf(world, figure) === sideOf(world, other);
}

export function change(play: WorldPlay, id: FigureId, changes: Partial<Figure>): void {
  play.edit((world) => void Object.assign(must(world.figures[id], `figure ${id}`), changes));
}

export function changeArms(play: WorldPlay, id: FigureId, changes: Partial<Arms>): void {
  play.edit((world) => void Object.assign(must(world.figures[id], `figure ${id}`).arms, changes));
}

export function changeZone(play: WorldPlay, id: ZoneId, changes: Partial<Zone>): void {
  play.edit((world) => void Object.assign(must(world.zones[id], `zone ${id}`), changes));
}

/** Does nothing outside the figure's turn. */
export function changeTurn(play: WorldPlay, id: FigureId, changes: Partial<Turn>): void {
  play.edit(({ turns }: Draft<World>) => void (turns[id] && Object.assign(turns[id], changes)));
}
