import { describe, expect, it } from 'vitest';
import { range, seededRandom } from '../../src/core/index.ts';
import {
  advanced,
  allowanceOf,
  BLANK_AGENT,
  catalogOf,
  coursesOf,
  D10,
  D12,
  D20,
  D4,
  D6,
  D8,
  drawAll,
  firstDay,
  judgeAgent,
  loadoutCost,
  PARTS,
  PLAIN_HOUSE,
  randomAgent,
  READY_MADE_AGENTS,
  SETBACKS,
  sheet,
  skillPoints,
  trainingsOf,
} from '../../src/section9/index.ts';

const flaws = (...kinds) => kinds.map((kind) => ({ kind, detail: '', isPrivate: false }));
const build = (changes) => ({ ...BLANK_AGENT, name: 'Sato', setbacks: flaws('crude'), ...changes });
const faults = (changes, score = 12) =>
  judgeAgent(PLAIN_HOUSE, build(changes), score)
    .map(({ reason }) => reason)
    .join(' ');
const born = (changes) => firstDay(PLAIN_HOUSE, build(changes));
const items = (...ids) => ids.map((id) => ({ id }));
const particular = (kind, subject, rank = 1) => ({ kind, subject, rank, isPrivate: false });

describe('building an agent', () => {
  it.each(READY_MADE_AGENTS)('[S-CHAR-1] $name is legal, with every Skill point spent', (agent) => {
    const { spent, total } = skillPoints(PLAIN_HOUSE, agent);
    expect([judgeAgent(PLAIN_HOUSE, agent, 12), spent]).toEqual([[], total]);
  });

  it('[S-CHAR-1] needs a surname, and starts unhurt with the table’s Ghost-Whispers and a D6 and a D4 Aspect', () => {
    expect(faults({ name: ' ' })).toMatch(/surname/);
    expect(faults({ aspects: ['Duty', 'duty'] })).toMatch(/two different Aspects/);
    expect(born({ aspects: ['Duty', 'Family'] })).toMatchObject({
      whispers: 4,
      synthesis: {
        aspects: [
          { name: 'Duty', permanent: 1, temporary: 1 },
          { name: 'Family', permanent: 1, temporary: 0 },
        ],
      },
    });
    expect(firstDay({ ...PLAIN_HOUSE, startingWhispers: 6 }, build()).whispers).toBe(6);
  });

  it('[S-CHAR-2] EX-01: Barrier is 6, and takes part in the one swap', () => {
    expect(born({}).sheet.barrier).toBe(6);
    expect(born({ lowered: 'barrier', raised: 'muscle' }).sheet).toMatchObject({
      barrier: 4,
      traits: { muscle: D8, hacking: D6 },
    });
    expect(born({ lowered: 'muscle', raised: 'barrier' }).sheet).toMatchObject({
      barrier: 8,
      traits: { muscle: D4 },
    });
    expect(faults({ raised: 'muscle' })).toMatch(/both, or neither/);
    expect(faults({ raised: 'muscle', lowered: 'muscle' })).toMatch(/two different Traits/);
  });

  it.each([
    [12, 'eyes', ['crude']],
    [15, null, ['crude']],
    [14, 'eyes', ['crude', 'huge']],
    [14, 'eyes', ['enemy']],
    [19, null, ['crude', 'enemy']],
  ])('[S-CHAR-3] has %i Skill points with part %s and Setbacks %j', (total, part, kinds) => {
    const contacts = (count) => range(1, count).map((n) => particular('contact', `Friend ${n}`));
    expect(faults({ part, setbacks: flaws(...kinds), particulars: contacts(total) })).toBe('');
    expect(faults({ part, setbacks: flaws(...kinds), particulars: contacts(total + 1) })).toMatch(
      `there are ${total}`,
    );
  });

  it('[S-CHAR-3] [S-SKILL-3] keeps ranks within 3 and each Specialty’s maximum, once for each subject', () => {
    expect(faults({ skills: { medic: 4 } })).toBe('Medic starts at rank 3 at most.');
    expect(faults({ particulars: [particular('expertise', 'Music', 4)] })).toMatch(/rank 3 at most/);
    expect(faults({ specialties: { nimble: 3 } })).toBe('Nimble stops at rank 2.');
    expect(faults({ particulars: [particular('academic', 'Law'), particular('academic', 'law')] })).toMatch(
      /twice/,
    );
    expect(faults({ skills: { 'house-skill-chess': 1 } })).toMatch(/no Skill/);
  });

  it('[S-CHAR-4] takes one Setback or two', () => {
    expect(faults({ setbacks: [] })).toMatch(/Pick a Setback/);
    expect(faults({ setbacks: flaws('crude', 'huge', 'debt') })).toMatch(/one Setback, or two/);
    expect(faults({ setbacks: flaws('enemy', 'enemy') })).toMatch(/different/);
    expect(faults({ setbacks: flaws('custom') })).toMatch(/Name your own/);
  });

  it('[S-CHAR-5] takes any one part but a body', () => {
    expect(born({ part: 'life-like-head' }).sheet).toMatchObject({
      cyber: { head: 'life-like' },
      traits: { presence: D8 },
    });
    expect(faults({ part: 'armored-torso' })).toMatch(/full cyborg body/);
  });

  it('[S-CHAR-6] spends 12 Requisition, or the score of the team that it joins', () => {
    const loadout = items('anti-tank-rifle', 'pistol');
    expect(faults({ loadout })).toBe('Pistol costs 2, with 1 Requisition left.');
    expect(faults({ loadout }, 14)).toBe('');
  });

  it('draws random agents that are legal, repeatable, and between them use everything', () => {
    const agents = range(1, 500).map((seed) => randomAgent(seededRandom(seed), PLAIN_HOUSE, 16));
    expect(agents.flatMap((agent) => judgeAgent(PLAIN_HOUSE, agent, 16))).toEqual([]);
    expect(randomAgent(seededRandom(1), PLAIN_HOUSE, 16)).toEqual(agents[0]);
    const used = agents.flatMap((agent) => [
      agent.part,
      ...agent.setbacks.map(({ kind }) => kind),
      ...[...agent.loadout, ...trainingsOf(PLAIN_HOUSE, agent)].map(({ id }) => id),
    ]);
    const all = [
      ...catalogOf(PLAIN_HOUSE),
      ...coursesOf(PLAIN_HOUSE),
      ...PARTS.filter(({ kind }) => kind !== 'body'),
    ];
    expect([...all.map(({ id }) => id), ...Object.keys(SETBACKS)].filter((id) => !used.includes(id))).toEqual(
      [],
    );
  });
});

describe('a load-out', () => {
  const draw = (wanted, specialties = {}, score = 12) =>
    drawAll(allowanceOf(PLAIN_HOUSE, { specialties }, score), wanted);
  const on = (host, ...ids) => [{ id: host }, ...ids.map((id) => ({ id, on: host }))];

  it('[S-GEAR-1] EX-53: the book’s example costs 10 by the cards', () => {
    const wanted = [
      ...on('submachine-gun', 'holographic-sight'),
      ...items('ballistic-vest', 'combat-helmet', 'flash-bang'),
    ];
    expect(wanted.map((item) => loadoutCost(PLAIN_HOUSE, [item]))).toEqual([5, 1, 2, 1, 1]);
    expect(loadoutCost(PLAIN_HOUSE, draw(wanted).loadout)).toBe(10);
  });

  it('[S-GEAR-3] [S-SKILL-12] holds one Bulky item, or two and 2 more points for a Pack-Mule', () => {
    const heavy = items('breaching-hammer', 'light-machine-gun', 'pistol', 'pistol');
    expect(draw(heavy).problems).toEqual(['Light Machine Gun is Bulky, and you can carry one Bulky item.']);
    expect(draw(heavy, { 'pack-mule': 1 }).problems).toEqual([]);
    expect(draw([...heavy, { id: 'deployable-cover' }], { 'pack-mule': 1 }, 30).problems[0]).toMatch(
      /two Bulky/,
    );
  });

  it('[S-GEAR-11] takes only attachments that fit something carried, one to a slot', () => {
    expect(draw(on('pistol', 'bipod')).problems[0]).toMatch(/does not fit/);
    expect(draw(on('rifle', 'laser-sight', 'telescopic-sight')).problems[0]).toMatch(/one sight/);
    expect(draw([{ id: 'silencer', on: 'pistol' }]).problems[0]).toMatch(/something to go on/);
    expect(draw(on('rifle', 'laser-sight', 'silencer').toReversed()).problems).toEqual([]);
  });
});

describe('an advancement', () => {
  const advance = (before, plan) =>
    advanced(PLAIN_HOUSE, sheet(before), { trait: null, raise: [], learn: null, ease: null, ...plan });
  const learn = (id, subject = '') => ({ id, subject, isPrivate: false });
  const skills = { medic: 3, pistols: 1, pilot: 6 };

  it('[S-CHAR-8] EX-63, EX-64: a Trait rises one step, and Barrier by 2 up to 20', () => {
    expect(advance({}, { trait: 'awareness' }).sheet.traits.awareness).toBe(D8);
    expect([6, 12].map((barrier) => advance({ barrier }, { trait: 'barrier' }).sheet.barrier)).toEqual([
      8, 14,
    ]);
    expect(advance({ barrier: 20 }, { trait: 'barrier' }).reason).toBe('Barrier stops at 20.');
  });

  it.each([
    [{}, D8],
    [{ head: 'armored' }, D8],
    [{ 'left-leg': 'life-like' }, D12],
    [{ torso: 'armored' }, D20],
  ])('[S-CHAR-8] with cyber-parts %j, Muscle and Reflexes stop at step %i', (cyber, cap) => {
    for (const trait of ['muscle', 'reflexes']) {
      expect(advance({ cyber, traits: { [trait]: cap - 1 } }, { trait }).sheet.traits[trait]).toBe(cap);
      expect(advance({ cyber, traits: { [trait]: cap } }, { trait }).reason).toMatch(/stops at/);
    }
    expect(advance({ cyber, traits: { hacking: D8 } }, { trait: 'hacking' }).sheet.traits.hacking).toBe(D10);
  });

  it('[S-CHAR-9] raises two Skills, and then a third or a new one', () => {
    const particulars = [particular('contact', 'Jack')];
    expect(
      advance({ skills, particulars }, { raise: ['medic', 'pistols', 'contact:jack'] }).sheet,
    ).toMatchObject({
      skills: { medic: 4, pistols: 2 },
      particulars: [{ rank: 2 }],
    });
    expect(
      advance({ skills }, { raise: ['medic', 'pistols'], learn: learn('tough') }).sheet.specialties,
    ).toEqual({ tough: 1 });
  });

  it.each([
    [{ raise: ['medic', 'medic'] }, /different/],
    [{ raise: ['pilot'] }, /stops at rank 6/],
    [{ raise: ['driver'] }, /that the agent has/],
    [{ raise: ['medic', 'pistols', 'alert'], learn: learn('driver') }, /choose one/],
    [{ learn: learn('medic') }, /not new/],
    [{ learn: learn('contact') }, /who or what/],
    [{ ease: { place: 0, to: null } }, /keeps one Setback/],
  ])('[S-CHAR-9] refuses %j', (plan, reason) => {
    expect(advance({ skills, specialties: { alert: 1 }, setbacks: flaws('crude') }, plan).reason).toMatch(
      reason,
    );
  });
});
