import { careerOf, planStationAction } from '@stakeout/rules/department';
import { caseworkOf, department } from '../../../src/department/index.ts';
import { applyCommand } from '../../../src/table/index.ts';
import { build } from '../briefing-room.ts';
import { surroundings } from '../missions/call-out.ts';
import { briefing, suspect } from '../skirmish.ts';

export const [ANN, BO] = ['officer-ann', 'officer-bo'];
export const prisoner = (changes = {}) =>
  suspect({ condition: 'restrained', name: 'Sam', humanity: 'human', ...changes });
export const DOWN = { condition: 'knocked-out', vitality: 0 };

/** 2 in every attribute, with nothing that counts at the station. */
const PLAIN = {
  trainings: [{ id: 'pacification', perks: ['ranged-attack', 'ranged-dodge'], pitfall: 'question' }],
  skills: { question: 1 },
};

/** An open case, in which the host runs Ann and the guest Bo. Only Nick's effects leave the station alone. */
export function openCase({ prime = 'nick', ann = {}, bo = {}, options = {}, file = {} } = {}) {
  const table = briefing()
    .send('host', { type: 'choose-mode', mode: 'campaign' })
    .send('host', { type: 'choose-prime', prime })
    .send('host', { type: 'set-options', options });
  for (const [id, name, seat, changes] of [
    [ANN, 'Ann', 'host', ann],
    [BO, 'Bo', 'guest', bo],
  ]) {
    table.send(seat, { type: 'save-officer', id, build: build({ name, ...PLAIN, ...changes }) });
    table.send(seat, { type: 'assign', character: id, seat });
  }
  table.send('host', { type: 'open-case' });
  Object.defineProperties(table, {
    file: { get: () => table.view('guest').briefing.file },
    step: { get: () => table.view('guest').step },
  });
  return Object.assign(table, METHODS).rigCase(file);
}

const METHODS = {
  rigCase({ evidence = {}, ...changes }) {
    const file = { ...this.file, ...changes, evidence: { ...this.file.evidence, ...evidence } };
    return this.rig({ briefing: { ...this.state.world.briefing, file } });
  },

  career(officer = ANN) {
    return careerOf(this.file, officer);
  },

  rigCareer(officer, changes) {
    return this.rigCase({
      careers: { ...this.file.careers, [officer]: { ...this.career(officer), ...changes } },
    });
  },

  record(officer = ANN) {
    return caseworkOf(this.view('host').briefing).records.find(({ id }) => id === officer);
  },

  setOut(mission = 'the-murder-sweep') {
    if (this.step === 'chooseMission') this.send('host', { type: 'take-mission', mission });
    return this.seeded({ type: 'start-mission' });
  },

  seeded(command) {
    const applied = applyCommand(department, this.state, 'host', command, surroundings(1));
    if (!applied.ok) throw new Error(`Refused: ${applied.reason}`);
    this.state = applied.state;
    return this;
  },

  /** Skips the play of a mission: it ends as described, and the report is filed. */
  comeBack({ mission, ann = {}, bo = {}, cast = {}, evidence = {}, board = {} } = {}, script = {}) {
    if (this.step !== 'mission') this.setOut(mission);
    const team = Object.values(this.models).filter(({ side }) => side === 'police');
    const models = Object.fromEntries([
      ...team.map((model) => [model.id, { ...model, ...{ [ANN]: ann, [BO]: bo }[model.id] }]),
      ...Object.entries(cast).map(([id, model]) => [id, { ...model, id }]),
    ]);
    this.rig({
      board: {
        ...this.board,
        models,
        ending: 'completed',
        evidence: { ...this.board.evidence, ...evidence },
        ...board,
      },
      stage: { value: 'debrief', context: { deploying: [] } },
    });
    return this.send('host', { type: 'file-report' }, script);
  },

  planned(action, officer = ANN) {
    return planStationAction(caseworkOf(this.view('host').briefing), officer, action);
  },

  act(action, script = {}, { officer = ANN, dice } = {}) {
    const { price = 0 } = this.planned(action, officer);
    return this.send(
      this.state.control[officer],
      { type: 'station-action', officer, action, price, ...(dice && { dice }) },
      script,
    );
  },

  leaveStation(script = {}) {
    return this.send(
      'ref',
      { type: 'station-done', officers: this.view('host').working, done: true },
      script,
    );
  },

  nextTurn(script) {
    return this.leaveStation(script).send('guest', { type: 'next-turn' });
  },
};
