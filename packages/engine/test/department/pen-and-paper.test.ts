import {
  builtNpc,
  BY_THE_BOOK,
  chanceOf,
  diceIn,
  fieldFor,
  hasLineOfSight,
  judgeBuild,
  npcFrom,
  officers,
  planNpcOrder,
  planSceneOrder,
  planTest,
  rangeBetween,
  readyMadeBuilds,
  STAT_BLOCKS,
} from '@stakeout/rules/department';
import { CM, distance, nearestRoom } from '@stakeout/rules/geometry';
import { describe, expect, it } from 'vitest';
import {
  admitOfficer,
  department,
  readOfficerFile,
  readSession,
  writeOfficerFile,
} from '../../src/department/index.ts';
import { parse } from '../../src/table/index.ts';
import { build } from './briefing-room.ts';

const RULES = { ...BY_THE_BOOK, penAndPaper: true };
const ROLES = { gm: 'gm', host: 'player', guest: 'player', fan: 'spectator' };
const DEAR = build({ attributes: { prowess: 4, intuition: 3, logic: 3 } });

/** The host runs Calloway and the guest Brandt. A die shows 1 unless `faces` names the start of its key. */
class Story {
  control = { calloway: 'host', brandt: 'guest' };
  faces = {};
  events = [];
  policy = 'never';
  ids = {};

  constructor(mode = 'rpg') {
    this.state = department.start({ mode });
  }

  get board() {
    return this.state.board;
  }

  get session() {
    return this.state.session;
  }

  attempt(seat, command) {
    const parsed = parse(department.commands, command);
    if (!parsed.ok) return parsed;
    const holder = (id) => this.control[id];
    const actor = {
      ...this.viewer(seat),
      leads: seat === 'gm' || seat === 'host',
      mayActFor: (id) => seat === 'gm' || (holder(id) ?? 'host') === seat,
    };
    return department.apply(this.state, actor, parsed.value, {
      control: this.control,
      dice: (key) => Object.entries(this.faces).find(([start]) => key.startsWith(start))?.[1] ?? 1,
      newId: (key) => `${key}-${(this.ids[key] = (this.ids[key] ?? 0) + 1)}`,
      standingAnswer: () => this.policy,
    });
  }

  send(seat, type, rest = {}) {
    const applied = this.attempt(seat, { type, ...rest });
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    this.state = applied.state;
    this.events.push(...applied.events);
    return this;
  }

  gm(type, rest) {
    return this.send('gm', type, rest);
  }

  whyNot(seat, type, rest = {}) {
    return this.attempt(seat, { type, ...rest }).reason;
  }

  viewer(seat) {
    const characters = Object.keys(this.control).filter((id) => this.control[id] === seat);
    return { seat, role: ROLES[seat], characters };
  }

  /** All that reaches a player. */
  known(seat = 'host') {
    const lines = this.events.filter(({ audience }) => audience !== 'gm');
    return JSON.stringify([department.view(this.state, this.viewer(seat)), lines]);
  }

  cast(name, changes = {}, block = 'minor-suspect') {
    this.gm('add-npc', { npc: { ...npcFrom(RULES, block, { name, sex: 'male' }), ...changes } });
    return this.session.cast.at(-1).id;
  }

  /** Calloway wins the initiative. */
  toTurns() {
    this.faces['initiative:calloway'] = 6;
    return this.gm('end-npc-phase', { round: this.board.round });
  }

  range(suspect, range, ...from) {
    return this.gm('name-range', { suspect, range, officers: from.length > 0 ? from : ['calloway'] });
  }

  /** Open ground in sight of Calloway, about this far off. */
  spot(cm) {
    const { at } = this.board.models.calloway;
    const fits = (point) =>
      Math.abs(distance(at, point) - cm * CM) < CM && hasLineOfSight(this.board, at, point);
    const inwards = { x: at.x - cm * CM, y: at.y };
    return nearestRoom(fieldFor(this.board), inwards, fits);
  }
}

function fight(changes) {
  const story = new Story().gm('open-story');
  const pike = story.cast('Pike', changes);
  story.gm('bring-on', { id: pike }).gm('start-fight');
  return { story, pike };
}

function onBoard(setting = 'street') {
  const story = new Story().gm('open-story').gm('lay-board', { setting });
  return story.gm('ready', { officers: ['calloway', 'brandt'] });
}

const parts = (roll) => Object.fromEntries(roll.parts.map(({ label, dice }) => [label, dice]));

describe('officers', () => {
  it('[D-RPG-1] have 70 points and 6 Vitality, the ready-made ones too', () => {
    for (const each of Object.values(readyMadeBuilds(RULES)))
      expect(judgeBuild(each, RULES)).toMatchObject({ points: 70, problems: [], profile: { vitality: 6 } });
    const story = new Story().gm('open-story');
    expect(story.board.models.calloway).toMatchObject({ vitality: 6, profile: { intuition: 3 } });
    const over = build({ attributes: { prowess: 4, intuition: 4, logic: 4 } });
    expect(new Story().whyNot('host', 'save-officer', { id: 'officer-a', build: over })).toMatch(
      /limit of 70/,
    );
  });

  it('[D-RPG-1] of more than 50 points stay at pen-and-paper tables', () => {
    const story = new Story('mission');
    expect(story.whyNot('host', 'save-officer', { id: 'officer-a', build: DEAR })).toMatch(/limit of 50/);
    story
      .send('host', 'choose-mode', { mode: 'rpg' })
      .send('host', 'save-officer', { id: 'officer-a', build: DEAR });
    expect(story.whyNot('host', 'choose-mode', { mode: 'mission' })).toMatch(/Vance costs more than 50/);
    const file = readOfficerFile(writeOfficerFile(DEAR, RULES));
    expect(file.penAndPaper).toBe(true);
    expect(admitOfficer(file, RULES).ok).toBe(true);
    expect(admitOfficer(file, BY_THE_BOOK).reason).toMatch(/limit of 50/);
  });
});

describe('a fight without a board', () => {
  it.each([
    ['point-blank', 'none', 2, 2],
    ['short', 'soft', 1, 3],
    ['medium', 'hard', 0, 4],
    // A pistol counts as one band further beyond 20 cm.
    ['long', 'none', 0, 4],
  ])('[D-RPG-1] prices a shot at %s range with %s cover', (range, cover, bonus, dodge) => {
    const { story, pike } = fight();
    story.range(pike, range).gm('name-cover', { model: pike, cover }).toTurns();
    const { check } = planSceneOrder(story.board, { type: 'shoot', target: pike });
    // Prowess 3, Ranged Attack 3 and the Edge, against Prowess 2.
    expect([diceIn(check.roll).dice, diceIn(check.against).dice]).toEqual([8 + bonus, dodge]);
  });

  it('[D-RPG-1] refuses what the named range rules out', () => {
    const { story, pike } = fight();
    story.range(pike, 'extreme').toTurns();
    const order = { officer: 'calloway', target: pike };
    expect(story.whyNot('host', 'shoot', order)).toMatch(/Out of range/);
    expect(story.whyNot('host', 'grapple', order)).toBe('Too far, at Extreme range');
    expect(story.whyNot('host', 'move', { officer: 'calloway', to: { x: 1, y: 1 } })).toMatch(/no board/);
    const other = story.cast('Wren');
    story.gm('bring-on', { id: other }).range(other, 'contact').range(pike, 'short');
    expect(story.whyNot('host', 'shoot', order)).toBe('Cannot fire while in base contact');
  });

  it('[D-RPG-1] stuns a suspect out, spending Fate and the turn’s action', () => {
    const { story, pike } = fight();
    story.toTurns().faces['attack:calloway'] = 4;
    story.send('host', 'shoot', { officer: 'calloway', target: pike, extraDice: 1 });
    expect(story.board.models[pike]).toMatchObject({ vitality: 0, condition: 'knocked-out' });
    expect(story.board.models.calloway.fate).toBe(1);
    expect(story.board.turn.acted).toBe(true);
  });

  it('[D-RPG-1] grapples from Point Blank, ganging up with a friend', () => {
    const { story, pike } = fight();
    story.gm('npc-order', { id: pike, order: { type: 'subroutine', subroutine: 'hostile' } });
    story.range(pike, 'point-blank').range(pike, 'contact', 'brandt').toTurns();
    expect(
      parts(planSceneOrder(story.board, { type: 'grapple', target: pike }).check.roll)['Ganging up'],
    ).toBe(1);
    story.faces['attack:calloway'] = 4;
    story.send('host', 'grapple', { officer: 'calloway', target: pike });
    expect(story.board.models[pike].condition).toBe('restrained');
    expect(rangeBetween(story.board, pike, 'calloway')).toBe('contact');
  });

  it('[D-RPG-1] asks the player for Fate when an NPC fires, and the wound outlasts the scene', () => {
    const { story, pike } = fight();
    Object.assign(story, { policy: 'ask', faces: { [`attack:${pike}`]: 4 } });
    story.gm('name-cover', { model: 'calloway', cover: 'hard' });
    story.gm('npc-order', { id: pike, order: { type: 'shoot', target: 'calloway' } });
    const answer = (option) =>
      story.send('host', 'answer', { ticket: story.state.paused.prompts[0].ticket, option });
    expect(parts(story.state.paused.prompts[0].body.check.roll)['Hard cover']).toBe(2);
    expect(story.whyNot('gm', 'end-scene')).toBe('Waiting for Calloway to answer.');
    story.gm('award-iap', { points: 2, reason: '' });
    answer('1');
    answer('0');
    // DN4, and 1 more for a margin of 3.
    expect(story.board.models.calloway).toMatchObject({ vitality: 1, fate: 1, iap: 2 });
    story.gm('end-scene').gm('lay-board');
    expect(story.board.models.calloway).toMatchObject({ vitality: 1, fate: 2, iap: 2 });
    story.gm('end-scene').gm('gm-override', { override: { what: 'budget', value: 40 } });
    story
      .gm('close-story')
      .send('host', 'buy-item', { officer: 'calloway', item: 'med-kit' })
      .gm('open-story');
    expect([story.board.models.calloway.vitality, story.board.budget, story.session.iap]).toEqual([1, 38, 2]);
  });

  it('[D-RPG-1] ends when every officer is down, and Vitality gets one up again', () => {
    const { story, pike } = fight({ weapons: ['assault-rifle'] });
    story.faces[`attack:${pike}`] = 6;
    for (const target of ['calloway', 'brandt'])
      story.gm('npc-order', { id: pike, order: { type: 'shoot', target } });
    expect(story.session.scene.value).toBe('story');
    expect(story.whyNot('gm', 'start-fight')).toMatch(/Every officer is down/);
    story.gm('gm-override', { override: { what: 'vitality', model: 'brandt', value: 2 } }).gm('start-fight');
    expect(story.board.models.brandt).toMatchObject({ condition: 'standing', vitality: 2 });
  });
});

describe('called tests', () => {
  const terms = { reason: '', dice: 0 };

  it('[D-RPG-1] wait for their players in any order, with Fate', () => {
    const story = new Story().gm('open-story');
    story.gm('call-test', { ...terms, of: ['calloway', 'brandt'], ability: 'logic', against: { tn: 3 } });
    const [first, second] = story.session.tests;
    expect(chanceOf(planTest(story.board, first).check)).toBeCloseTo(5 / 36);
    expect(story.whyNot('host', 'roll-test', { id: second.id, extraDice: 0 })).toBe(
      'Brandt is not your officer.',
    );
    expect(story.whyNot('guest', 'roll-test', { id: second.id, extraDice: 3 })).toMatch(/At most 2 Fate/);
    story.faces.task = 4;
    story.send('guest', 'roll-test', { id: second.id, extraDice: 1 });
    expect(story.events.at(-1).event).toMatchObject({ goals: 3, result: 'passed' });
    story.send('host', 'roll-test', { id: first.id, extraDice: 0 });
    expect(story.events.at(-1).event).toMatchObject({ goals: 2, result: 'failed' });
    expect(story.whyNot('host', 'roll-test', { id: first.id, extraDice: 0 })).toMatch(/no longer open/);
    expect(story.board.models.brandt.fate).toBe(1);
    expect(story.gm('new-scene', { title: 'The docks' }).board.models.brandt.fate).toBe(2);
  });

  it('[D-RPG-1] go to the opponent on a tie, and lapse when the opponent leaves', () => {
    const story = new Story().gm('open-story');
    const npc = story.cast('Pike');
    const call = {
      ...terms,
      of: ['calloway', 'brandt'],
      ability: 'logic',
      against: { npc, ability: 'logic' },
    };
    expect(story.whyNot('gm', 'call-test', call)).toMatch(/in the scene/);
    story.gm('bring-on', { id: npc }).gm('call-test', call).faces.task = 4;
    story.send('host', 'roll-test', { id: story.session.tests[0].id, extraDice: 0 });
    expect(story.events.at(-1).event).toMatchObject({ goals: 2, result: 'loses' });
    expect(story.gm('take-off', { id: npc }).session.tests).toEqual([]);
  });

  it('[D-RPG-3] refer an exceeded threshold to the GM', () => {
    const story = new Story().gm('open-story');
    story.gm('call-test', {
      ...terms,
      of: ['calloway'],
      ability: 'intimidate',
      against: { tn: 2, threshold: 3 },
    });
    story.faces.intimidate = 4;
    story.send('host', 'roll-test', { id: story.session.tests[0].id, extraDice: 0 });
    expect(story.session).toMatchObject({ iap: 0, referrals: [{ points: 3 }] });
  });
});

describe('the cast', () => {
  it('[D-RPG-2] is unseen until brought on, and a hidden NPC stays so', () => {
    const [plain, plotted] = [onBoard(), onBoard()];
    for (const story of [plain, plotted]) story.cast('Pike');
    const lurker = plotted.cast('Lurker', { humanity: 'fabricant' });
    plotted.cast('Offstage');
    plotted.gm('bring-on', { id: lurker, at: plotted.spot(20), hidden: true });
    plotted.gm('npc-order', { id: lurker, order: { type: 'move', to: plotted.spot(16) } });
    plotted.gm('npc-order', { id: lurker, order: { type: 'subroutine', subroutine: 'hostile' } });
    const { id, wounds: _, ...npc } = plotted.session.cast[0];
    plotted.gm('edit-npc', { id, npc: { ...npc, humanity: 'fabricant' } });
    const at = plain.spot(8);
    for (const story of [plain, plotted]) story.gm('bring-on', { id, at }).toTurns();
    for (const seat of ['host', 'fan']) expect(plotted.known(seat)).toBe(plain.known(seat));
    expect(plotted.known()).toContain('Pike');
    expect(readSession(department.view(plotted.state, plotted.viewer('gm')).docs).cast).toHaveLength(3);
    expect(plotted.gm('end-scene').known()).not.toMatch(/Lurker|Offstage/);
  });

  it('[D-RPG-2] takes prime suspects, officers’ builds and edits, and remembers wounds', () => {
    const story = new Story().gm('open-story');
    const nick = story.cast('', {}, 'nick');
    story.gm('add-npc', { npc: builtNpc(RULES, DEAR) });
    const { id, wounds: _, ...vance } = story.session.cast[1];
    story.gm('bring-on', { id: nick }).gm('bring-on', { id });
    expect(story.board.models[nick]).toMatchObject({
      name: 'Nick',
      profile: STAT_BLOCKS.nick,
      humanity: 'fabricant',
    });
    story.gm('gm-override', { override: { what: 'vitality', model: id, value: 4 } });
    story.gm('edit-npc', {
      id,
      npc: { ...vance, name: 'Mr Vance', weapons: ['shotgun'], humanity: 'fabricant', known: true },
    });
    story.gm('take-off', { id }).gm('bring-on', { id });
    expect(story.board.models[id]).toMatchObject({
      name: 'Mr Vance',
      weapon: 'shotgun',
      vitality: 4,
      profile: { prowess: 5 },
    });
    expect(story.whyNot('gm', 'remove-npc', { id })).toMatch(/out of the scene first/);
  });

  it('[D-RPG-2] includes hired backup, which only the GM runs', () => {
    const story = new Story().send('host', 'hire-backup', { officer: 'calloway', kind: 'state-police' });
    story.gm('open-story').gm('start-fight').toTurns();
    const [{ id, name }] = story.session.cast;
    story.send('host', 'end-turn', { officer: 'calloway' }).send('guest', 'end-turn', { officer: 'brandt' });
    expect(story.board.turn.officer).toBe(id);
    expect(story.whyNot('host', 'end-turn', { officer: id })).toBe(`The GM runs ${name}.`);
    story.gm('deed', { officer: id, deed: 'drop' });
    expect(story.board.models[id].prone).toBe(true);
    expect(story.gm('take-off', { id }).board.round).toBe(2);
    expect(officers(story.gm('end-scene').board)).toHaveLength(2);
  });
});

describe('a board', () => {
  it('[D-RPG-2] waits for the GM, who moves and attacks by hand or lets the tables act', () => {
    const story = onBoard();
    const [pike, wren] = [story.cast('Pike'), story.cast('Wren')];
    story.gm('bring-on', { id: pike, at: story.spot(18) }).gm('bring-on', { id: wren, at: story.spot(24) });
    const start = story.board.models[pike].at;
    story.gm('npc-order', { id: pike, order: { type: 'move', to: story.spot(6) } });
    expect(distance(start, story.board.models[pike].at) / CM).toBeCloseTo(6, 0);
    const shot = { type: 'shoot', target: 'calloway' };
    expect(diceIn(planNpcOrder(story.board, pike, shot).check.roll).dice).toBe(4);
    story.faces[`attack:${pike}`] = 4;
    story.gm('npc-order', { id: pike, order: shot }).gm('roll-npc-tables');
    expect(story.board.models.calloway).toMatchObject({ vitality: 1, hidden: false });
    const rolled = story.events.filter(({ event }) => event.type === 'activation');
    expect(rolled.map(({ event }) => event.who.name)).toEqual(['Wren']);
    expect(story.whyNot('host', 'end-turn', { officer: 'calloway' })).toBe('It is the NPCs’ turn.');
    story.toTurns();
    expect(story.whyNot('gm', 'npc-order', { id: pike, order: shot })).toMatch(/NPC phase/);
    story.gm('npc-order', { id: pike, order: { type: 'surrender' } }).gm('end-scene');
    expect(story.board.models[pike].condition).toBe('surrendered');
  });

  it.each(['street', 'club'])('[D-RPG-2] of a %s has room for a large team on every edge', (setting) => {
    const story = new Story();
    for (const id of ['amadi', 'okafor', 'reyes', 'sato']) story.control[id] = 'host';
    for (let hired = 0; hired < 8; hired += 1)
      story.send('host', 'hire-backup', { officer: 'sato', kind: 'state-police' });
    story.gm('open-story').gm('lay-board', { setting });
    for (const edge of [1, 2, 3, 4]) {
      story.faces = { 'deploy-edge': edge, city: 7 * edge };
      expect(new Set(officers(story.gm('reroll-board').board).map(({ at }) => `${at.x} ${at.y}`)).size).toBe(
        14,
      );
    }
  });
});

describe('Internal Affairs', () => {
  it.each([
    [true, 1],
    [false, 0],
  ])('[D-RPG-3] charges for unjustified force only if the GM says so: %s', (award, iap) => {
    const { story, pike } = fight();
    story.toTurns().send('host', 'shoot', { officer: 'calloway', target: pike });
    expect([story.session.iap, story.board.models.calloway.iap]).toEqual([0, 0]);
    expect(story.known()).not.toContain('neither Hostile');
    story.gm('judge-referral', { id: story.session.referrals[0].id, award });
    expect(story.session).toMatchObject({ iap, referrals: [] });
    expect(story.known().includes('neither Hostile')).toBe(award);
  });

  it('[D-RPG-3] announces each threshold as the team’s total crosses it', () => {
    const story = new Story().gm('open-story');
    const crossed = (points) => {
      story.events = [];
      story.gm('award-iap', { points, reason: 'Loose talk' });
      return story.events
        .filter(({ event }) => event.type === 'heading')
        .map(({ event }) => /\d+/.exec(event.text)[0]);
    };
    expect([crossed(4), crossed(1), crossed(1), crossed(4), crossed(-9)]).toEqual([
      [],
      ['5'],
      [],
      ['7', '10'],
      [],
    ]);
    story.gm('set-thresholds', { thresholds: [{ iap: 2, consequence: 'Desk duty.' }] });
    expect(crossed(1)).toEqual(['2']);
    expect(story.known()).toContain('Desk duty.');
    expect(story.whyNot('gm', 'award-iap', { points: -3, reason: '' })).toMatch(/from 0/);
  });
});

describe('the GM’s controls', () => {
  it('[D-RPG-2] are refused to the host, the players and onlookers', () => {
    const { story, pike: id } = fight();
    const { id: _, wounds: __, ...npc } = story.session.cast[0];
    const commands = {
      'open-story': {},
      'close-story': {},
      'new-scene': { title: '' },
      'start-fight': {},
      'lay-board': {},
      'reroll-board': {},
      'end-scene': {},
      'add-npc': { npc },
      'edit-npc': { id, npc },
      'remove-npc': { id },
      'bring-on': { id },
      'take-off': { id },
      'npc-order': { id, order: { type: 'surrender' } },
      'roll-npc-tables': {},
      'end-npc-phase': { round: 1 },
      'name-range': { suspect: id, officers: ['brandt'], range: 'short' },
      'name-cover': { model: id, cover: 'hard' },
      'call-test': { of: ['brandt'], ability: 'logic', reason: '', dice: 0, against: { tn: 1 } },
      'cancel-test': { id },
      'award-iap': { points: 1, reason: '' },
      'judge-referral': { id, award: false },
      'set-thresholds': { thresholds: [] },
      'gm-override': { override: { what: 'budget', value: 1 } },
    };
    for (const seat of ['host', 'guest', 'fan'])
      for (const [type, rest] of Object.entries(commands))
        expect([type, story.whyNot(seat, type, rest)]).toEqual([type, 'Only the GM can do that.']);
    expect(story.whyNot('host', 'choose-mode', { mode: 'mission' })).toBe('A fight is under way.');
  });

  it('override numbers in an ordinary mission too', () => {
    const story = new Story('mission').gm('start-mission');
    const set = (override) => story.gm('gm-override', { override });
    set({ what: 'iap', model: 'brandt', value: 2 });
    set({ what: 'vitality', model: 'brandt', value: 1 });
    set({ what: 'place', value: 3 });
    expect(story.board).toMatchObject({
      models: { brandt: { iap: 2, vitality: 1 } },
      evidence: { place: 3 },
    });
    expect(() => set({ what: 'vitality', model: 'brandt', value: 4 })).toThrow(/at most 3 Vitality/);
    expect(story.whyNot('gm', 'start-fight')).toBe('This is not a pen-and-paper game.');
  });
});
